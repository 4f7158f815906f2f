// Package match plays a whole match or money session, as a pure state machine over
// numbered actions. Dice, lots and the time come from outside, in the setup and the
// actions, so replaying those gives the same state.
package match

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// Setup is what is agreed before the first throw.
type Setup struct {
	Variant engine.Variant
	Rules   cube.Rules
	// Length is 0 for a money session.
	Length int
	// Score is where the match begins, and CrawfordPlayed whether that game is past.
	Score          [2]int64
	CrawfordPlayed bool
	// Lot is who, in the first game, has the first side of the starting position or,
	// in a game of piles, starts. It alternates from then on.
	Lot   cube.Seat
	Clock Clock
}

// Pieces are what lies on the table: checkers or piles, as the variant has it.
type Pieces struct {
	// Position is seen from the first seat, whoever is to move.
	Position engine.Position
	Piles    engine.Piles
}

// From is the position as a seat sees it.
func (p Pieces) From(seat cube.Seat) engine.Position {
	if seat == cube.Second {
		return p.Position.Swap()
	}
	return p.Position
}

// Seen is the pieces in a position that a seat sees.
func Seen(seat cube.Seat, p engine.Position) Pieces {
	return Pieces{Position: Pieces{Position: p}.From(seat)}
}

// Board is the rules of a variant that has a board.
func (s Setup) Board() engine.Board {
	board, _ := engine.NewBoard(s.Variant, s.Rules) // a game of piles never asks it anything
	return board
}

// Start is the pieces at the start of a game, counted from 0.
func (s Setup) Start(game int) Pieces {
	if piles, err := engine.NewPiles(s.Variant); err == nil {
		return Pieces{Piles: piles}
	}
	return Seen(s.lot(game), s.Board().Start())
}

func (s Setup) lot(game int) cube.Seat {
	if game%2 == 1 {
		return s.Lot.Other()
	}
	return s.Lot
}

// Scoring is the score and the cube before the first game.
func (s Setup) Scoring() (m cube.Match, err error) {
	if s.Length == 0 {
		m, err = cube.NewSession(s.Rules)
	} else {
		m, err = cube.NewMatch(s.Rules, s.Length)
	}
	if err != nil {
		return m, err
	}
	return m.StartAt(s.Score, s.CrawfordPlayed)
}

// Write gives the pieces in the engine's notation, from the first seat.
func (s Setup) Write(p Pieces) string {
	if s.Variant.HasBoard() {
		return p.Position.String()
	}
	return p.Piles.String()
}

// Read is the reverse of [Setup.Write].
func (s Setup) Read(text string) (p Pieces, err error) {
	if s.Variant.HasBoard() {
		p.Position, err = engine.ParsePosition(text)
	} else {
		p.Piles, err = engine.ParsePiles(s.Variant, text)
	}
	return p, err
}
