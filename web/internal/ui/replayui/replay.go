// Package replayui shows a match move by move, with or without the computer's review.
package replayui

import (
	"context"
	"fmt"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// Match is what a replay is of.
type Match struct {
	// Transcript has the names as they are to be shown.
	Transcript transcript.Transcript
	// Verdicts are on all its turns, or nil unless this is its review.
	Verdicts []review.Verdict
	// Own is the visitor's seat, or else the first.
	Own  cube.Seat
	Back ui.Link
	// Ending is how the last game ended, if that was by a player's time running out.
	Ending model.OnlineEnding
	// Actions are the buttons under the moves.
	Actions templ.Component
}

// replayView is where in a replay the visitor is. Numbers out of range are the nearest.
type replayView struct {
	// Game counts from 1. Move 0 is its start, and the one after its last turn its result.
	Game, Move int
	Flipped    bool
	// Better shows the best play in place of the one made, in a review.
	Better bool
}

// replay is one game of a transcript, laid out to be stepped through.
type replay struct {
	Match
	replayView
	game    transcript.Game
	view    board.View
	moments []moment
}

// moment is what is shown at one move.
type moment struct {
	move   int
	scene  board.Scene
	pieces match.Pieces
	score  [2]int64
	// turn is nil at the start and at the result.
	turn *transcript.Turn
	// better says that it is the play that should have been made.
	better bool
}

// A page carries this many moves either side of the one shown, for a script to show
// at once. Beyond them its links load another page.
const reach = 150

func newReplay(ctx context.Context, of Match) replay {
	address, _ := url.ParseRequestURI(ui.VisitOf(ctx).URI) // the server has read it
	query, games := address.Query(), of.Transcript.Games
	game, _ := strconv.Atoi(query.Get("game"))
	move, _ := strconv.Atoi(query.Get("move"))
	v := replayView{Game: min(max(game, 1), len(games)), Move: move, Flipped: query.Has("flip"), Better: query.Has("better")}
	r := replay{Match: of, game: games[v.Game-1], view: board.View{Setup: of.Transcript.Setup, Bottom: lo.Ternary(v.Flipped, of.Own.Other(), of.Own)}}

	hasCube := of.Transcript.Rules.Cube && of.Transcript.Length != 1 && !r.game.Crawford
	now := moment{scene: r.view.Begin(r.game.Start), pieces: r.game.Start, score: r.game.Score}
	if hasCube {
		now.scene.Cube.Value = r.game.Cube
	}
	r.moments = append(r.moments, now)
	for _, turn := range r.game.Turns {
		now.move++
		now.scene, now.pieces, now.turn = now.scene.Then(turn.After, turn.Seat, turn.Steps), turn.After, &turn
		if now.scene.Dice = turn.Dice; hasCube || turn.Cube > 1 {
			now.scene.Cube = board.Cube{Value: turn.Cube, Owner: turn.Owner, Owned: turn.Owned, Offered: turn.Type == match.Double}
		}
		r.moments = append(r.moments, now)
	}
	end := moment{move: now.move + 1, scene: now.scene.Then(now.pieces, now.scene.Mover, nil), pieces: now.pieces, score: r.game.ScoreAfter()}
	end.scene.Cube = now.scene.Cube
	r.moments = append(r.moments, end)

	v.Move = min(max(v.Move, 0), r.last())
	r.replayView = v
	return r
}

func (r replay) last() int { return len(r.moments) - 1 }

// shown is the moment that the visitor has asked for.
func (r replay) shown() moment {
	if better, exists := r.better(r.Move); exists && r.Better {
		return better
	}
	return r.moments[r.Move]
}

// nearby are the moments that the page carries, by their addresses.
func (r replay) nearby(yield func(string, moment) bool) {
	for move := max(r.Move-reach, 0); move <= min(r.Move+reach, r.last()); move++ {
		better, exists := r.better(move)
		if !yield(r.at(r.Game, move), r.moments[move]) || exists && !yield(r.at(r.Game, move)+"&better", better) {
			return
		}
	}
}

// at is the address of a move. Stepping past either end of a game leads into the next.
func (r replay) at(game, move int) string {
	games := r.Transcript.Games
	switch {
	case game != r.Game:
	case move < 0 && game > 1:
		game, move = game-1, len(games[game-2].Turns)+1
	case move > r.last() && game < len(games):
		game, move = game+1, 0
	default:
		move = min(max(move, 0), r.last())
	}
	address := fmt.Sprintf("?game=%d&move=%d", game, move)
	if r.Flipped {
		address += "&flip"
	}
	return address
}

func (r replay) flipped(move int) string {
	r.Flipped = !r.Flipped
	return r.at(r.Game, move)
}

// analysisOf is the address of the analysis board for the decision that led to a move, or for how the game begins or ends.
func (r replay) analysisOf(move int) string {
	s := r.Transcript.Before(r.Game, max(move, 1))
	if v := r.verdict(move); move == 0 || v != nil && v.CubeLoss() > v.PlayLoss() {
		s.Dice = engine.Dice{}
	}
	return s.SeenBy(r.view.Bottom).Path()
}

func (r replay) resultWords(ctx context.Context) string {
	result, names := r.game.Result, r.Transcript.Names
	if result == nil {
		return ui.T(ctx, "replay.unfinished")
	}
	if r.Ending != "" && r.Game == len(r.Transcript.Games) {
		return matchui.EndingWords(ctx, r.Ending, names, result.Winner)
	}
	words := ui.T(ctx, "replay.wins", "Name", names[result.Winner], "Count", result.Points)
	if result.Resigned {
		words = ui.T(ctx, "replay.resigned", "Name", names[result.Winner.Other()]) + " " + words
	}
	if r.game.ScoreAfter()[result.Winner] == int64(r.Transcript.Length) {
		words += " " + ui.T(ctx, "replay.match_won")
	}
	return words
}

func (r replay) label(ctx context.Context, m moment) string {
	return matchui.BoardWords(ctx, r.view, m.pieces, r.Transcript.Names)
}
