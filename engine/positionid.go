package engine

import (
	"encoding/base64"
	"fmt"
)

// A Position ID is 80 bits, lowest first: for the opponent and then the mover, and
// for each place from 1 to the bar, a one for each checker and then a zero.
const idBytes = 10

// ID is the position's GNU Backgammon Position ID. It fails for a position with
// waiting checkers, for which the format has no place.
func (p Position) ID() (string, error) {
	var key [idBytes]byte
	bit := 0
	for _, s := range []side{p.opponent, p.mover} {
		if s.at(Waiting) > 0 {
			return "", fmt.Errorf("%w: a Position ID cannot hold waiting checkers", ErrPosition)
		}
		for place := 1; place <= Bar; place++ {
			for range s.at(place) {
				key[bit/8] |= 1 << (bit % 8)
				bit++
			}
			bit++
		}
	}
	return base64.RawStdEncoding.EncodeToString(key[:]), nil
}

// ParsePositionID reads a GNU Backgammon Position ID, such as 4HPwATDgc/ABMA.
func ParsePositionID(id string) (Position, error) {
	key, err := base64.RawStdEncoding.DecodeString(id)
	if err != nil || len(key) != idBytes {
		return Position{}, fmt.Errorf("%w: a Position ID is 14 characters of base64", ErrNotation)
	}
	var sides [2]side
	slot := 0
	for bit := range 8 * idBytes {
		switch who := slot / Bar; {
		case key[bit/8]>>(bit%8)&1 == 0:
			slot++
		case who >= len(sides) || sides[who].total() == Checkers:
			return Position{}, errTooMany
		default:
			sides[who].add(slot%Bar + 1)
		}
	}
	return Position{opponent: sides[0], mover: sides[1]}, nil
}
