package play

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// boardView is an online match, laid out as the visitor sees it.
type boardView struct {
	online.MatchView
	play    match.State
	seat    cube.Seat
	plays   bool
	names   [2]string
	scene   board.Scene
	forks   [][]match.Way
	actions []match.Action
}

func newBoardView(ctx context.Context, m online.MatchView) boardView {
	s := boardView{MatchView: m, play: m.Position(), names: matchui.SeatNames(ctx, m), actions: m.Actions()}
	s.seat, s.plays = m.Seat()
	view, last, score := board.View{Setup: s.play.Setup()}, s.play.LastMove(), s.play.Score()
	if !m.OneDevice {
		view.Bottom = s.seat
	}
	if s.scene = view.Begin(s.play.Pieces()); last.Game > 0 && last.After == s.play.Pieces() {
		s.scene = view.Begin(last.Before).Then(last.After, last.Seat, nil)
		s.scene.Dice = last.Dice
	}
	if score.CubeInPlay() && m.State.Live() {
		s.scene.Cube.Value = score.Cube()
		s.scene.Cube.Owner, s.scene.Cube.Owned = score.Owner()
	}
	if m.State != model.OnlinePlaying {
		return s
	}
	if dice, thrown := s.play.Dice(); thrown || !m.Variant.HasBoard() {
		s.scene.Mover, s.scene.Dice = s.play.Turn(), dice
	}
	if doubler, offered := score.Doubler(); offered {
		s.scene.Mover, s.scene.Dice, s.scene.Cube = doubler, engine.Dice{}, board.Cube{Value: s.offered(), Offered: true}
	}
	if len(s.actionsOf(match.Play)) > 0 {
		s.forks = s.play.Forks()
	}
	return s
}

// actionsOf lists the actions of those types that the visitor may take.
func (s boardView) actionsOf(types ...match.Type) []match.Action {
	return lo.Filter(s.actions, func(a match.Action, _ int) bool { return slices.Contains(types, a.Type) })
}

// resignations stop at the first that loses the match, since no more can be lost.
func (s boardView) resignations() []match.Action {
	offers, score := s.actionsOf(match.Resign), s.play.Score()
	for i, a := range offers {
		if points, err := s.Rules.Value(a.Kind, score.Cube()); err == nil && score.Score()[a.Seat.Other()]+points >= int64(s.Length) {
			return offers[:i+1]
		}
	}
	return offers
}

func (s boardView) offered() int64 {
	value, _ := s.Rules.Next(s.play.Score().Cube()) // asked only where a double is allowed
	return value
}

// places lists the points and trays that this turn's play may touch.
func (s boardView) places() (all []int) {
	for _, way := range slices.Concat(s.forks...) {
		all = append(all, way.From, way.To)
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func (s boardView) placeName(ctx context.Context) func(int) string {
	return func(place int) string {
		if !s.Variant.HasBoard() {
			return ui.T(ctx, "place.pile", "Number", place)
		}
		key := map[int]string{engine.Off: "place.off", engine.Bar: "place.bar", engine.Waiting: "place.waiting"}[place]
		return ui.T(ctx, cmp.Or(key, "place.point"), "Number", place)
	}
}

// script is what the page's script is told. Its names are those in js/online.js.
func (s boardView) script() any {
	moves := len(s.actionsOf(match.Play)) > 0
	_, thrown := s.play.Dice()
	waiting, _ := s.play.Waiting()
	return map[string]any{
		"id": s.ID, "seq": s.Seq, "state": s.State, "seat": s.seat, "plays": s.plays, "commitment": s.Cup().Commitment(),
		"yours": s.plays && s.State == model.OnlinePlaying && waiting == s.seat, "moves": moves, "forks": s.forks, "handling": s.scene.Handling(),
		"thrown": thrown, "dice": s.scene.Dice, "moved": s.scene.Mover == s.play.LastMove().Seat && !thrown, "game": s.play.Game(),
		"offered": s.scene.Cube.Offered, "eager": s.readyOnOpening(), "title": ui.Dotted(s.title(), "zary"),
	}
}

// readyOnOpening reports whether opening the page makes the player ready, as it does when only a rating is at stake.
func (s boardView) readyOnOpening() bool { return s.FixtureID == "" && s.Stake == 0 }

func (s boardView) title() string { return s.names[0] + " — " + s.names[1] }

// points are a seat's score, which for the winner is the length however the match ended.
func (s boardView) points(seat cube.Seat) int64 {
	if winner, won := s.play.Winner(); won && winner == seat {
		return int64(s.Length)
	}
	return s.play.Score().Score()[seat]
}

// untilFlag is how long a seat has left with its delay, or 0 unless its clock is running.
func (s boardView) untilFlag(seat cube.Seat) time.Duration {
	deadline, running := s.play.Deadline()
	if waiting, _ := s.play.Waiting(); !running || waiting != seat || s.State != model.OnlinePlaying {
		return 0
	}
	return max(deadline.Sub(s.PlayTime(s.Now)), time.Millisecond)
}

func minutesAndSeconds(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// encodeAction is an action as a form carries it.
func encodeAction(a match.Action) string {
	text, _ := json.Marshal(a) // it holds nothing that could fail
	return string(text)
}

// decodeAction reads an action from a form. Nonsense is an action that no match allows.
func decodeAction(text string) (a match.Action) {
	if json.Unmarshal([]byte(text), &a) != nil {
		return match.Action{}
	}
	return a
}
