package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Replay is a match move by move. Pairs are in the order of player_ids.
type Replay struct {
	PlayerIDs [2]model.ID        `json:"player_ids" doc:"The left column's player, then the right's. Every pair below is in this order."`
	Variant   Variant            `json:"variant"`
	Rules     Rules              `json:"rules"`
	Length    int                `json:"length"`
	Games     []ReplayGame       `json:"games"`
	Warnings  []string           `json:"warnings"`
	Ending    model.OnlineEnding `json:"ending,omitempty" enum:"points,time,conceded,abandoned" doc:"How a match that was played online was won."`
}

type ReplayGame struct {
	Score    [2]int64     `json:"score" doc:"Before the game."`
	Crawford bool         `json:"crawford"`
	Start    Pieces       `json:"start"`
	Turns    []ReplayTurn `json:"turns"`
	WinnerID *model.ID    `json:"winner_id" doc:"Null if the game was not finished."`
	Points   int64        `json:"points"`
	Resigned bool         `json:"resigned"`
}

// Pieces are the checkers or the piles.
type Pieces struct {
	Position string  `json:"position" doc:"Each player's checkers by their own numbering, with a / between the players; in Kayles and Kubo, the piles." example:"24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5"`
	Pips     *[2]int `json:"pips,omitempty"`
}

func piecesOf(setup match.Setup, p match.Pieces) Pieces {
	shown := Pieces{Position: setup.Write(p)}
	if setup.Variant.HasBoard() {
		first, second := p.Position.Pips()
		shown.Pips = &[2]int{first, second}
	}
	return shown
}

// ReplayTurn is a play or a cube action, and how things stand after it.
type ReplayTurn struct {
	PlayerID model.ID            `json:"player_id"`
	Type     match.Type          `json:"type" doc:"Play, double, take, drop, beaver or raccoon, in lower case."`
	Dice     *engine.Dice        `json:"dice,omitempty"`
	Play     string              `json:"play,omitempty" example:"bar/22* 13/7"`
	Legality transcript.Legality `json:"legality,omitempty" doc:"Absent for a legal play. Otherwise illegal; unplayed, where the game was resigned after the throw; or unknown, where the position could no longer be followed."`
	Pieces
	Cube    int64     `json:"cube" doc:"For a double, the value offered."`
	OwnerID *model.ID `json:"cube_owner_id"`
}

func ReplayOf(r results.Replay, l i18n.Language) Replay {
	t, players := r.Transcript, model.Opponents{r.Columns[0].PlayerID, r.Columns[1].PlayerID}
	pieces := func(p match.Pieces) Pieces { return piecesOf(t.Setup, p) }
	turn := func(t transcript.Turn) ReplayTurn {
		shown := ReplayTurn{
			PlayerID: players[t.Seat], Type: t.Type, Dice: orNull(t.Dice), Play: t.Notation, Legality: t.Legality,
			Pieces: pieces(t.After), Cube: t.Cube,
		}
		if t.Owned {
			shown.OwnerID = &players[t.Owner]
		}
		return shown
	}
	game := func(g transcript.Game) ReplayGame {
		shown := ReplayGame{Score: g.Score, Crawford: g.Crawford, Start: pieces(g.Start), Turns: lo.Map(g.Turns, func(t transcript.Turn, _ int) ReplayTurn { return turn(t) })}
		if g.Result != nil {
			shown.WinnerID, shown.Points, shown.Resigned = &players[g.Result.Winner], g.Result.Points, g.Result.Resigned
		}
		return shown
	}
	shown := Replay{
		PlayerIDs: players, Variant: Variant(t.Variant), Rules: Rules(t.Rules), Length: t.Length,
		Games: lo.Map(t.Games, func(g transcript.Game, _ int) ReplayGame { return game(g) }), Warnings: warningsOf(t.Warnings, l),
	}
	shown.Ending = r.Ending
	if last := len(shown.Games); r.TimedOut(last) {
		shown.Games[last-1].Resigned = false
	}
	return shown
}

func warningsOf(all []transcript.Warning, l i18n.Language) []string {
	return lo.Map(all, func(w transcript.Warning, _ int) string { return w.In(l) })
}

// Review is the computer's opinion of a match. Its turns are those of the replay, in the same order.
type Review struct {
	State        results.ReviewState    `json:"state" enum:"unasked,working,done"`
	PlayerIDs    [2]model.ID            `json:"player_ids" doc:"The left column's player, then the right's."`
	AllTurns     int                    `json:"all_turns" doc:"How many turns it has once it is done."`
	Performances *[2]review.Performance `json:"performances" doc:"How each played, in the order of player_ids. Null until it is done."`
	Turns        []review.Verdict       `json:"turns"`
}

func ReviewOf(r results.Review) Review {
	return Review{
		State: r.Progress, PlayerIDs: model.Opponents{r.Columns[0].PlayerID, r.Columns[1].PlayerID}, AllTurns: review.Turns(r.Transcript),
		Performances: ifSo(review.Performances(r.Verdicts), r.Progress == results.Reviewed), Turns: append([]review.Verdict{}, r.Verdicts...),
	}
}
