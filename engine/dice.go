package engine

import "fmt"

// Dice are a throw, in either order.
type Dice [2]int

// ParseDice reads two digits, as in 65.
func ParseDice(text string) (Dice, error) {
	if len(text) == 2 {
		if d := (Dice{int(text[0]) - '0', int(text[1]) - '0'}); d.Valid() {
			return d, nil
		}
	}
	return Dice{}, fmt.Errorf("%w, not %.10q", ErrDice, text)
}

// Valid reports whether both dice show 1 to 6.
func (d Dice) Valid() bool { return d.low() >= 1 && d.high() <= 6 }

// Double reports whether the dice are equal, and so give four steps.
func (d Dice) Double() bool { return d[0] == d[1] }

// String is two digits, the larger first.
func (d Dice) String() string { return fmt.Sprintf("%d%d", d.high(), d.low()) }

func (d Dice) high() int { return max(d[0], d[1]) }
func (d Dice) low() int  { return min(d[0], d[1]) }

func (d Dice) steps() int {
	if d.Double() {
		return 4
	}
	return 2
}
