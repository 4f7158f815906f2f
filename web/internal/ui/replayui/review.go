package replayui

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// verdict is the computer's verdict on a move of the game shown, or nil.
func (r replay) verdict(move int) *review.Verdict {
	i, found := slices.BinarySearchFunc(r.Verdicts, [2]int{r.Game, move}, func(v review.Verdict, at [2]int) int {
		return slices.Compare([]int{v.Game, v.Move}, at[:])
	})
	if !found {
		return nil
	}
	return &r.Verdicts[i]
}

func (r replay) grade(move int) review.Grade {
	if v := r.verdict(move); v != nil {
		return v.Grade()
	}
	return review.Sound
}

var gradeMarks = map[review.Grade]string{review.Slip: "?!", review.Mistake: "?", review.Blunder: "??"}

// errors are the turns of the whole match in which the player at the bottom went wrong.
func (r replay) errors() []review.Verdict {
	return lo.Filter(r.Verdicts, func(v review.Verdict, _ int) bool {
		return v.Side == r.view.Bottom && v.Grade() != review.Sound
	})
}

// nextError is the address of the first error after a move, or empty.
func (r replay) nextError(move int) string {
	for _, v := range r.errors() {
		if v.Game > r.Game || v.Game == r.Game && v.Move > move {
			return r.at(v.Game, v.Move)
		}
	}
	return ""
}

// better is a move as it would have been with the best play, if that was not the one made.
func (r replay) better(move int) (m moment, exists bool) {
	v := r.verdict(move)
	if v == nil || v.Play == nil || v.Play.Choices[0].Made {
		return m, false
	}
	before, m := r.moments[move-1], r.moments[move]
	turn := *m.turn
	play, err := r.Transcript.Board().ParsePlay(before.pieces.From(turn.Seat), turn.Dice, v.Play.Choices[0].Play)
	turn.Notation, m.pieces, m.turn, m.better = play.String(), match.Seen(turn.Seat, play.Position()), &turn, true
	cube := m.scene.Cube
	m.scene = before.scene.Then(m.pieces, turn.Seat, play.Steps())
	m.scene.Dice, m.scene.Cube = turn.Dice, cube
	return m, err == nil
}

// errorWords say what was done in a turn, and what was better.
func (r replay) errorWords(ctx context.Context, v review.Verdict) (made, better string) {
	if v.CubeLoss() > v.PlayLoss() {
		return ui.T(ctx, "review.cube_made", "Made", matchui.CubeWords(ctx, v.Cube.Made)), matchui.CubeWords(ctx, v.Cube.Best)
	}
	return matchui.TurnWords(ctx, r.Transcript.Games[v.Game-1].Turns[v.Move-1]), matchui.NotationWords(ctx, v.Play.Choices[0].Play)
}

// doubler is whose turn it was to throw, at a cube decision.
func (r replay) doubler(v review.Verdict) string {
	if v.Cube.Made == match.Take || v.Cube.Made == match.Drop {
		return r.Transcript.Names[v.Side.Other()]
	}
	return r.Transcript.Names[v.Side]
}

// worstError is the address of the costliest, or empty.
func (r replay) worstError() string {
	if worst := lo.MaxBy(r.errors(), func(a, b review.Verdict) bool { return a.Loss() > b.Loss() }); worst.Game > 0 {
		return r.at(worst.Game, worst.Move)
	}
	return ""
}

// A throw that is worth this much more or less than the average is remarked on.
const joker = 0.3

// swings are the chances of the player at the bottom, turn by turn, laid out in a box of 100 by 100.
type swings struct {
	title string
	line  string // as SVG points
	turns []swing
	end   float64
}

type swing struct {
	review.Verdict
	x, y float64
}

// swings charts the game shown or, if whole, the match.
func (r replay) swings(ctx context.Context, whole bool) swings {
	s, verdicts := swings{title: ui.T(ctx, "review.match_chart", "Name", r.Transcript.Names[r.view.Bottom]), end: 0.5}, r.Verdicts
	if !whole {
		s.title = ui.T(ctx, "review.game_chart", "Name", r.Transcript.Names[r.view.Bottom], "Game", r.Game)
		verdicts = lo.Filter(verdicts, func(v review.Verdict, _ int) bool { return v.Game == r.Game })
	}
	corners := []string{"0,50"}
	for i, v := range verdicts {
		if v.Outlook != nil {
			if s.end = v.Outlook.Game; whole {
				s.end = v.Outlook.Match
			}
			s.end = math.Abs(float64(r.view.Bottom) - s.end) // the outlook is the first seat's
		}
		turn := swing{v, 100 * float64(i+1) / float64(len(verdicts)+1), 100 * (1 - s.end)}
		s.turns, corners = append(s.turns, turn), append(corners, fmt.Sprintf("%.2f,%.1f", turn.x, turn.y))
	}
	// The last step is the result, which a resignation can bring from anywhere.
	winner, decided := r.Transcript.Winner()
	if !whole {
		if decided = r.game.Result != nil; decided {
			winner = r.game.Result.Winner
		}
	}
	if decided {
		s.end = lo.Ternary(winner == r.view.Bottom, 1.0, 0)
	}
	s.line = strings.Join(corners, " ") + fmt.Sprintf(" 100,%.1f", 100*(1-s.end))
	return s
}

// marker is how far along the game's chart a move is.
func (r replay) marker(move int) string {
	return ui.Percent(100 * float64(move) / float64(r.last()))
}
