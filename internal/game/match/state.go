package match

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// phase is what the pieces wait for. An offer of the cube or of a resignation
// interrupts it, and package cube keeps those.
type phase int8

const (
	opening phase = iota
	rolling
	moving
	naming // a bonus double
)

// State is a match at one moment. It is a value, and is comparable.
type State struct {
	setup  Setup
	seq    int
	score  cube.Match
	pieces Pieces
	clock  clock

	phase phase
	turn  cube.Seat
	dice  engine.Dice
	// afresh is the starter's first throw, in games where it follows the opening throw. The cube treats it as part of the opening.
	afresh bool
	// named says that the dice are a bonus double.
	named bool
	// refused is each seat's resignation that was turned down since the last play.
	refused [2]cube.Kind
	last    Move

	forfeited bool
	loser     cube.Seat
}

// Move is a play that has been made.
type Move struct {
	Seat cube.Seat
	// Game counts from 1, and is 0 before the first play.
	Game int
	Dice engine.Dice
	// Notation is empty for a turn that passed.
	Notation      string
	Before, After Pieces
}

// New begins a match.
func New(setup Setup) (s State, err error) {
	switch {
	case !setup.Variant.Valid():
		return s, engine.ErrVariant
	case setup.Lot != cube.First && setup.Lot != cube.Second:
		return s, cube.ErrSeat
	}
	s = State{setup: setup, clock: newClock(setup.Clock)}
	if s.score, err = setup.Scoring(); err != nil {
		return State{}, err
	}
	return s.nextGame(), nil
}

// Resume begins a match in the middle of its first game, which has a board, with a seat about to throw.
func Resume(setup Setup, pieces Pieces, turn cube.Seat, held cube.Holding) (State, error) {
	s, err := New(setup)
	if err == nil {
		s.pieces, s.phase, s.turn = pieces, rolling, turn
		s.score, err = s.score.Resume(turn, held)
	}
	return s, err
}

func (s State) nextGame() State {
	game := s.score.Games()
	s.pieces, s.phase, s.dice = s.setup.Start(game), opening, engine.Dice{}
	s.afresh, s.named, s.refused = false, false, [2]cube.Kind{}
	if !s.setup.Variant.HasBoard() {
		s.phase, s.turn = moving, s.setup.lot(game)
	}
	return s
}

// Setup is what the match began from.
func (s State) Setup() Setup { return s.setup }

// Game is the number of the game in progress or, once the match is won on points, of the last.
func (s State) Game() int {
	if _, won := s.score.Winner(); won {
		return s.score.Games()
	}
	return s.score.Games() + 1
}

// Seq is the number of actions so far.
func (s State) Seq() int { return s.seq }

func (s State) Score() cube.Match { return s.score }

// Pieces are those of the game in progress, or about to begin.
func (s State) Pieces() Pieces { return s.pieces }

// Dice are those that wait to be played, if any do.
func (s State) Dice() (engine.Dice, bool) { return s.dice, s.phase == moving && s.dice.Valid() }

// Named reports whether those dice are the double that 1-2 has earned, in acey-deucey.
func (s State) Named() bool { return s.named }

// Turn is the seat that is to throw or to move, once a game has begun.
func (s State) Turn() cube.Seat { return s.turn }

// LastMove is the latest play, even if it ended its game.
func (s State) LastMove() Move { return s.last }

// Over reports whether a match has been won, or a money session left.
func (s State) Over() bool {
	_, won := s.score.Winner()
	return won || s.forfeited
}

// Winner is who has won the match: on points, on time or by concession, whatever
// the score. A money session has none.
func (s State) Winner() (cube.Seat, bool) {
	if s.forfeited {
		return s.loser.Other(), s.setup.Length > 0
	}
	return s.score.Winner()
}

// Waiting is the seat that play waits for. At an opening throw it waits for neither.
func (s State) Waiting() (cube.Seat, bool) {
	if s.Over() {
		return cube.First, false
	}
	if resigner, _, offered := s.score.Resignation(); offered {
		return resigner.Other(), true
	}
	if doubler, offered := s.score.Doubler(); offered {
		return doubler.Other(), true
	}
	return s.turn, s.phase != opening
}

// Apply gives the state after an action. One that is refused changes nothing.
func (s State) Apply(a Action) (State, error) {
	switch {
	case s.Over():
		return s, cube.ErrOver
	case a.Seq != s.seq:
		return s, ErrStale
	case a.Seat != cube.First && a.Seat != cube.Second:
		return s, cube.ErrSeat
	}
	next, late := s.runClock(a.At)
	var err error
	switch waiting, _ := s.Waiting(); {
	case late && a.Type == Flag && a.Seat == waiting:
		next, err = next.forfeit(a.Seat)
	case late:
		err = ErrOutOfTime
	default:
		next, err = next.act(a)
	}
	if err != nil {
		return s, err
	}
	if next.score.Games() != s.score.Games() && !next.Over() {
		next = next.nextGame()
	}
	next.seq++
	return next.pressClock(a.Type), nil
}

func (s State) act(a Action) (State, error) {
	switch a.Type {
	case Open:
		return s.open(a.Dice)
	case Roll:
		return s.roll(a)
	case Bonus:
		return s.name(a)
	case Play:
		return s.play(a)
	case Double, Take, Drop, Beaver, Raccoon:
		return s.turnCube(a)
	case Resign:
		return s.resign(a)
	case Accept, PlayOn:
		return s.answerResignation(a)
	case Concede:
		return s.forfeit(a.Seat)
	}
	return s, cube.ErrNotNow
}
