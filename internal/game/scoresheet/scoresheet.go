// Package scoresheet follows a match or a money session that is played on a real board, from the
// taps of those who keep its score. It is pure, and package cube judges every tap.
package scoresheet

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
)

// Type is what a tap says has happened.
type Type string

// The types.
const (
	// Double is offered by the side, and taken.
	Double Type = "double"
	// Beaver and Raccoon are the side's answers to the tap before.
	Beaver  Type = "beaver"
	Raccoon Type = "raccoon"
	// Tie is a tied opening throw, which turns the cube by itself.
	Tie Type = "tie"
	// Win ends the game for the side. With the kind drop, the side's double was refused.
	Win Type = "win"
	// Game is a whole game whose doubles were not followed.
	Game Type = "game"
	// Undo takes back the last tap that stands.
	Undo Type = "undo"
	// Finish hands the sheet in.
	Finish Type = "finish"
)

// Tap is one entry on a sheet. The tags are part of the stored format.
type Tap struct {
	Type Type      `json:"type"`
	Side cube.Seat `json:"side,omitempty"`
	Kind cube.Kind `json:"kind,omitempty"`
	Cube int64     `json:"cube,omitempty"`
}

// Sheet is a value: a tap gives the next one.
type Sheet struct {
	cube.Match
	last Tap
	// before is nil on a blank sheet.
	before *Sheet
}

// Replay applies taps to a match that has not begun. Its error is a [*cube.SheetError].
func Replay(start cube.Match, taps []Tap) (s Sheet, err error) {
	s.Match = start
	for i := 0; i < len(taps) && err == nil; i++ {
		s, err = s.Apply(taps[i])
	}
	return s, err
}

// OfGames is [Replay] for whole games.
func OfGames(start cube.Match, games []cube.Game) (Sheet, error) {
	return Replay(start, lo.Map(games, func(g cube.Game, _ int) Tap { return Tap{Game, g.Winner, g.Kind, g.Cube} }))
}

// Apply makes a tap. Its error is a [*cube.SheetError].
func (s Sheet) Apply(tap Tap) (Sheet, error) {
	_, won := s.Winner()
	switch {
	case tap.Type == Undo && s.before != nil:
		return *s.before, nil
	case tap.Type == Finish && (won || s.Length() == 0 && s.Games() > 0):
		return s, nil
	case tap.Type == Finish:
		return s, &cube.SheetError{Game: s.Games(), Err: cube.ErrUnfinished}
	}
	next, err := s.after(tap)
	if err != nil {
		return s, &cube.SheetError{Game: s.Games() + 1, Err: err}
	}
	return Sheet{Match: next, last: tap, before: &s}, nil
}

func (s Sheet) after(tap Tap) (cube.Match, error) {
	answering := tap.Side == s.last.Side.Other()
	switch {
	case tap.Type == Double:
		return offer(s.Match, tap.Side, cube.Match.Take)
	case tap.Type == Beaver && s.last.Type == Double && answering:
		return offer(s.before.Match, s.last.Side, cube.Match.Beaver)
	case tap.Type == Raccoon && answering:
		return s.Raccoon()
	case tap.Type == Win && tap.Kind == cube.Drop:
		return offer(s.Match, tap.Side, cube.Match.Drop)
	case tap.Type == Win:
		return underWay(s.Match).Win(tap.Side, tap.Kind)
	case tap.Type == Game:
		return s.Record(cube.Game{Winner: tap.Side, Kind: tap.Kind, Cube: tap.Cube})
	case tap.Type == Tie:
		if next, err := s.Tie(); next != s.Match {
			return next, err
		}
	}
	return s.Match, cube.ErrNotNow
}

// underWay applies the opening throw where one is due, since a sheet does not record throws.
func underWay(m cube.Match) cube.Match {
	m, _ = m.Throw()
	return m
}

func offer(m cube.Match, side cube.Seat, answer func(cube.Match) (cube.Match, error)) (cube.Match, error) {
	m, err := underWay(m).BeginTurn(side)
	if err == nil {
		m, err = m.Double(side)
	}
	if err != nil {
		return m, err
	}
	return answer(m)
}

// Offers are the taps worth offering now. They leave out a double that can gain nothing, and
// kinds of game that the rules do not count.
func (s Sheet) Offers() []Tap {
	taps := []Tap{{Type: Tie}}
	for _, side := range []cube.Seat{cube.First, cube.Second} {
		for _, kind := range s.Rules().Kinds() {
			taps = append(taps, Tap{Type: Win, Side: side, Kind: kind})
		}
		if turn, _ := underWay(s.Match).BeginTurn(side); turn.OffersDouble(side) {
			taps = append(taps, Tap{Type: Double, Side: side}, Tap{Type: Win, Side: side, Kind: cube.Drop})
		}
		taps = append(taps, Tap{Type: Beaver, Side: side}, Tap{Type: Raccoon, Side: side})
	}
	return slices.DeleteFunc(append(taps, Tap{Type: Undo}, Tap{Type: Finish}), func(tap Tap) bool {
		_, err := s.Apply(tap)
		return err != nil
	})
}

// Last is the tap that [Undo] would take back, and zero on a blank sheet.
func (s Sheet) Last() Tap { return s.last }

// Progress is the match before its first game and after each.
func (s Sheet) Progress() (states []cube.Match) {
	for at := &s; at != nil; at = at.before {
		if at.before == nil || at.Games() > at.before.Games() {
			states = append(states, at.Match)
		}
	}
	slices.Reverse(states)
	return states
}

// Played are the finished games.
func (s Sheet) Played() (games []cube.Game) {
	for _, m := range s.Progress()[1:] {
		game, _ := m.LastGame()
		games = append(games, game)
	}
	return games
}

// Doubles are those that one side has offered, and how many of them the other took.
type Doubles struct{ Offered, Taken int }

// Doubles counts each side's doubles. Beavers and raccoons are answers, and do not count.
func (s Sheet) Doubles() (by [2]Doubles) {
	for at := &s; at.before != nil; at = at.before {
		switch tap := at.last; {
		case tap.Type == Double:
			by[tap.Side].Offered++
			by[tap.Side].Taken++
		case tap.Type == Win && tap.Kind == cube.Drop:
			by[tap.Side].Offered++
		}
	}
	return by
}

// TapsOf are the taps of games that were written down whole.
func TapsOf(games []cube.Game) (taps []Tap) {
	for _, g := range games {
		taps = append(taps, Tap{Type: Game, Side: g.Winner, Kind: g.Kind, Cube: g.Cube})
	}
	return taps
}
