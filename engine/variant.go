package engine

import (
	"slices"

	"github.com/zaryclub/zary/cube"
)

// Variant is one game of nardy, by its key.
type Variant string

// The variants.
const (
	Short      Variant = "short" // backgammon
	Long       Variant = "long"
	Caucasian  Variant = "caucasian"
	American   Variant = "american"
	Dutch      Variant = "dutch"
	AceyDeucey Variant = "acey-deucey"
	Kayles     Variant = "kayles"
	Kubo       Variant = "kubo"
)

// definition is how a variant differs from short nardy. Each is in its own file.
type definition struct {
	variant Variant
	usual   cube.Usual
	unrated bool

	start Position
	// chase has both players go the same way round, where one checker closes a
	// point and nothing is hit.
	chase bool
	// waiting lets checkers wait off the board.
	waiting bool
	// head is how many checkers may leave the 24 point in a turn; nil for any number.
	head func(Position, Dice, cube.Rules) int
	// restriction forbids some steps that short nardy allows.
	restriction *restriction
	// bonus reports whether playing that many steps of the dice earns a double.
	bonus func(Dice, int) bool

	// piles is set, in place of all that, for a game without a board.
	piles *pileRules
}

// restriction is a rule under which the order of a play's steps matters.
type restriction struct {
	// binds may be false only if no step of this turn could be forbidden.
	binds   func(state, Dice) bool
	forbids func(before, after state, s step) bool
}

var definitions = []*definition{&short, &long, &caucasian, &american, &dutch, &aceyDeucey, &kayles, &kubo}

// Variants lists every variant, the most played first.
func Variants() []Variant {
	all := make([]Variant, len(definitions))
	for i, d := range definitions {
		all[i] = d.variant
	}
	return all
}

func (v Variant) definition() (*definition, bool) {
	i := slices.IndexFunc(definitions, func(d *definition) bool { return d.variant == v })
	if i < 0 {
		return nil, false
	}
	return definitions[i], true
}

// Valid reports whether v names a variant.
func (v Variant) Valid() bool {
	_, ok := v.definition()
	return ok
}

// HasBoard reports whether v is played with checkers and dice, on a [Board], and
// not with [Piles].
func (v Variant) HasBoard() bool {
	d, ok := v.definition()
	return ok && d.piles == nil
}

// Rated reports whether matches of v are rated unless the organiser says otherwise.
func (v Variant) Rated() bool {
	d, ok := v.definition()
	return ok && !d.unrated
}

// Rules gives the rules that the options mean in v.
func (v Variant) Rules(options cube.Options) (cube.Rules, error) {
	d, ok := v.definition()
	if !ok {
		return cube.Rules{}, ErrVariant
	}
	return options.Resolve(d.usual)
}
