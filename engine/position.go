package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Checkers is how many each player has.
const Checkers = 15

// The places where a checker can be, besides the points 1 to 24.
const (
	Off     = 0
	Bar     = 25
	Waiting = 26 // not yet entered, in acey-deucey
)

// Position is where all checkers stand, seen by the player to move. Positions are
// comparable.
type Position struct{ mover, opponent side }

// Mover is the number of the mover's checkers on a place.
func (p Position) Mover(place int) int {
	switch {
	case place == Off:
		return Checkers - p.mover.total()
	case place < Off || place > Waiting:
		return 0
	}
	return p.mover.at(place)
}

// Opponent is the number of the opponent's checkers on a place, by the
// opponent's own numbering.
func (p Position) Opponent(place int) int { return p.Swap().Mover(place) }

// Stacks are the numbers of one player's checkers on each place, by his own numbering.
type Stacks [Waiting + 1]uint8

// Stacks gives all that [Position.Mover] and [Position.Opponent] would, at once.
func (p Position) Stacks() (mover, opponent Stacks) {
	p.mover.unpack(&mover)
	p.opponent.unpack(&opponent)
	return mover, opponent
}

// NewPosition is the position with those stacks. It does not read how many are off. Whether
// it can arise in a variant is for [Board.Check] to say.
func NewPosition(mover, opponent Stacks) (Position, error) {
	var sides [2]side
	for i, stacks := range [2]Stacks{mover, opponent} {
		for place := Off + 1; place <= Waiting; place++ {
			if int(stacks[place]) > Checkers-sides[i].total() {
				return Position{}, errTooMany
			}
			for range stacks[place] {
				sides[i].add(place)
			}
		}
	}
	return Position{sides[0], sides[1]}, nil
}

// Swap is the position seen by the other player.
func (p Position) Swap() Position { return Position{mover: p.opponent, opponent: p.mover} }

// Pips are the sums of each player's points, with 25 for a checker on the bar or waiting.
func (p Position) Pips() (mover, opponent int) { return p.mover.pips(), p.opponent.pips() }

func (p Position) over() bool { return p.mover == side{} || p.opponent == side{} }

// String writes the mover's checkers and then the opponent's, as in
// bar:1,24:2,13:5/6:3. Those borne off are left out, and a side with none is -.
func (p Position) String() string { return string(p.appendTo(nil)) }

// AppendText appends what [Position.String] gives. It never fails.
func (p Position) AppendText(b []byte) ([]byte, error) { return p.appendTo(b), nil }

// MarshalText is [Position.String] as bytes.
func (p Position) MarshalText() ([]byte, error) { return p.AppendText(nil) }

// UnmarshalText is [ParsePosition].
func (p *Position) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePosition(string(text))
	return err
}

func (p Position) appendTo(b []byte) []byte {
	return p.opponent.appendTo(append(p.mover.appendTo(b), '/'))
}

func (s side) appendTo(b []byte) []byte {
	if s == (side{}) {
		return append(b, '-')
	}
	for place := range s.occupied().descending() {
		b = append(append(b, placeNames[place]...), ':')
		b = append(strconv.AppendInt(b, int64(s.at(place)), 10), ',')
	}
	return b[:len(b)-1]
}

var placeNames = strings.Fields("off 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 bar wait")

// ParsePosition reads what [Position.String] writes, with the places in any order.
// Whether it can arise in a variant is for [Board.Check] to say.
func ParsePosition(text string) (p Position, err error) {
	mover, opponent, found := strings.Cut(text, "/")
	if !found {
		return p, fmt.Errorf("%w: a position is two sides with a / between them", ErrNotation)
	}
	if p.mover, err = parseSide(mover); err == nil {
		p.opponent, err = parseSide(opponent)
	}
	if err != nil {
		return Position{}, err
	}
	return p, nil
}

func parseSide(text string) (s side, err error) {
	if strings.TrimSpace(text) == "-" {
		return s, nil
	}
	for stack := range strings.SplitSeq(text, ",") {
		name, digits, _ := strings.Cut(stack, ":")
		place := slices.Index(placeNames, strings.ToLower(strings.TrimSpace(name)))
		n, err := strconv.Atoi(strings.TrimSpace(digits))
		switch {
		case place <= Off || err != nil || n < 0:
			return s, fmt.Errorf("%w: %.20q is not a place and a count, such as 13:5 or bar:1", ErrNotation, stack)
		case s.at(place) > 0:
			return s, fmt.Errorf("%w: %s is listed twice", ErrPosition, placeNames[place])
		case n > Checkers-s.total():
			return s, errTooMany
		}
		for range n {
			s.add(place)
		}
	}
	return s, nil
}

var errTooMany = fmt.Errorf("%w: a side has more than %d checkers", ErrPosition, Checkers)

func mustParse(text string) Position {
	p, err := ParsePosition(text)
	if err != nil {
		panic(err)
	}
	return p
}
