package cube

import "cmp"

// phase is what a game in progress is waiting for.
type phase int8

const (
	opening     phase = iota // the opening throw
	moving                   // the checkers to be moved
	beforeThrow              // actor to double or throw
	doubled                  // the answer to actor's double
	beavered                 // actor, whose double was beavered, to raccoon or throw
	taken                    // actor to throw, the cube being settled
)

// game is the game in progress.
type game struct {
	phase phase
	actor Seat
	cube  int64
	owner Seat
	owned bool // false in the middle, even after automatic doubles
	ties  int

	resigner Seat
	resigned Kind // empty unless an offer waits for its answer
}

func newGame() game { return game{cube: 1} }

// at checks that the game waits in one of the phases.
func (m Match) at(phases ...phase) error {
	if m.over() {
		return ErrOver
	}
	for _, p := range phases {
		if m.game.phase == p && m.game.resigned == "" {
			return nil
		}
	}
	return ErrNotNow
}

// Tie records a tied opening throw. It raises the cube, which stays in the
// middle, while the rules have an automatic double left and the cap allows.
func (m Match) Tie() (Match, error) {
	if err := m.at(opening); err != nil {
		return m, err
	}
	next, err := m.rules.Next(m.game.cube)
	if err == nil && m.rules.Cube && m.game.ties < m.rules.AutoDoubles {
		m.game.cube = next
		m.game.ties++
	}
	return m, nil
}

// Throw records a throw of the dice, the opening one included. Nobody may
// double until the next [Match.BeginTurn].
func (m Match) Throw() (Match, error) {
	if err := m.at(opening, beforeThrow, beavered, taken); err != nil {
		return m, err
	}
	m.game.phase = moving
	return m, nil
}

// BeginTurn records that the last throw has been played, and that seat is about
// to throw and so may double.
func (m Match) BeginTurn(seat Seat) (Match, error) {
	if !seat.valid() {
		return m, ErrSeat
	}
	if err := m.at(moving); err != nil {
		return m, err
	}
	m.game.phase, m.game.actor = beforeThrow, seat
	return m, nil
}

// Holding is how the cube lies. Owner counts only if Owned.
type Holding struct {
	Value int64
	Owner Seat
	Owned bool
}

// Resume takes up a game in its middle, in place of its opening throw: the cube
// lies so, and seat is about to throw.
func (m Match) Resume(seat Seat, h Holding) (Match, error) {
	if !seat.valid() || !h.Owner.valid() {
		return m, ErrSeat
	}
	if err := cmp.Or(m.at(opening), m.rules.shows(h.Value)); err != nil {
		return m, err
	}
	m.game = game{phase: beforeThrow, actor: seat, cube: h.Value, owner: h.Owner, owned: h.Owned}
	return m, nil
}

// Win ends the game with seat bearing off the last checker.
func (m Match) Win(seat Seat, kind Kind) (Match, error) {
	if err := checkEnding(seat, kind); err != nil {
		return m, err
	}
	if err := m.at(moving); err != nil {
		return m, err
	}
	return m.end(Game{Winner: seat, Kind: kind, Cube: m.game.cube}, m.game.owned)
}

func checkEnding(seat Seat, kind Kind) error {
	switch {
	case !seat.valid():
		return ErrSeat
	case kind.multiplier() == 0:
		return ErrKind
	}
	return nil
}
