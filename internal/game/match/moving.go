package match

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// awaits refuses unless the pieces wait for that seat in that phase, with no offer open.
func (s State) awaits(seat cube.Seat, p phase) error {
	_, _, resigning := s.score.Resignation()
	_, doubling := s.score.Doubler()
	switch {
	case s.phase != p || resigning || doubling:
		return cube.ErrNotNow
	case seat != s.turn:
		return ErrTurn
	}
	return nil
}

func (s State) open(dice engine.Dice) (_ State, err error) {
	if err := s.awaits(s.turn, opening); err != nil {
		return s, err
	}
	switch {
	case !dice.Valid():
		return s, engine.ErrDice
	case dice.Double():
		s.score, err = s.score.Tie()
		return s, err
	}
	if s.turn = cube.First; dice[cube.Second] > dice[cube.First] {
		s.turn = cube.Second
	}
	if s.afresh = s.setup.Rules.StarterThrowsAfresh; s.afresh {
		s.phase = rolling
	} else {
		s.phase, s.dice = moving, dice
	}
	s.score, err = s.score.Throw()
	return s, err
}

func (s State) roll(a Action) (_ State, err error) {
	if err := s.awaits(a.Seat, rolling); err != nil {
		return s, err
	}
	if !a.Dice.Valid() {
		return s, engine.ErrDice
	}
	if !s.afresh {
		s.score, err = s.score.Throw()
	}
	s.phase, s.dice, s.afresh, s.named = moving, a.Dice, false, false
	return s, err
}

func (s State) name(a Action) (State, error) {
	if err := s.awaits(a.Seat, naming); err != nil {
		return s, err
	}
	if !a.Dice.Valid() || !a.Dice.Double() {
		return s, engine.ErrDice
	}
	s.phase, s.dice, s.named = moving, a.Dice, true
	return s, nil
}

func (s State) play(a Action) (State, error) {
	if err := s.awaits(a.Seat, moving); err != nil {
		return s, err
	}
	s.refused = [2]cube.Kind{}
	if s.setup.Variant.HasBoard() {
		return s.moveCheckers(a.Steps)
	}
	return s.takePieces(a.Pile)
}

func (s State) moveCheckers(steps []engine.Step) (_ State, err error) {
	board := s.setup.Board()
	turn := board.Turn(s.pieces.From(s.turn), s.dice)
	for _, step := range steps {
		if turn, err = turn.Step(step.From, step.Die); err != nil {
			return s, err
		}
	}
	if !turn.Done() {
		return s, fmt.Errorf("%w: more of %s must be played", engine.ErrIllegal, s.dice)
	}
	play := turn.Play()
	s.last = Move{s.turn, s.Game(), s.dice, play.String(), s.pieces, Seen(s.turn, play.Position())}
	s.pieces = s.last.After

	if kind, won := board.Won(play.Position()); won {
		s.score, err = s.score.Win(s.turn, kind)
		return s, err
	}
	switch After(board, s.dice, s.named, play) {
	case NamesDouble:
		s.phase = naming
		return s, nil
	case Passes:
		s.turn = s.turn.Other()
	}
	s.phase = rolling
	s.score, err = s.score.BeginTurn(s.turn)
	return s, err
}

// Sequel is what a player does after a play that does not end the game.
type Sequel int

// The sequels. Only acey-deucey has any but the first.
const (
	Passes Sequel = iota
	NamesDouble
	ThrowsAgain
)

// After is the sequel of a play. Named says that its dice were a bonus double.
func After(board engine.Board, dice engine.Dice, named bool, play engine.Play) Sequel {
	switch {
	case named && play.Len() == 4:
		return ThrowsAgain
	case board.EarnsDouble(dice, play):
		return NamesDouble
	}
	return Passes
}

// A game of piles has no dice, so taking pieces counts as the throw, and a player may double before it.
func (s State) takePieces(take engine.PileMove) (_ State, err error) {
	before := s.pieces
	if s.pieces.Piles, err = s.pieces.Piles.Move(take); err != nil {
		return s, err
	}
	if s.score, err = s.score.Throw(); err != nil {
		return s, err
	}
	if s.last = (Move{Seat: s.turn, Game: s.Game(), Notation: take.String(), Before: before, After: s.pieces}); s.pieces.Piles.Empty() {
		s.score, err = s.score.Win(s.turn, cube.Oin)
		return s, err
	}
	s.turn = s.turn.Other()
	s.score, err = s.score.BeginTurn(s.turn)
	return s, err
}
