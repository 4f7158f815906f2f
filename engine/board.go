package engine

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
)

// Board is the rules of one game with checkers, with its options. The zero value
// is short nardy.
type Board struct {
	of    *definition
	rules cube.Rules
}

// NewBoard gives the rules of a variant for which [Variant.HasBoard] holds. Take the
// rules from [Variant.Rules]: only they say that Caucasian has no hit and run. Of
// them, NoHitAndRun and OneFromHead are read.
func NewBoard(v Variant, rules cube.Rules) (Board, error) {
	d, ok := v.definition()
	if !ok || d.piles != nil {
		return Board{}, fmt.Errorf("%w: %.20q is not a game with checkers", ErrVariant, v)
	}
	return Board{of: d, rules: rules}, nil
}

func (b *Board) definition() *definition {
	if b.of == nil {
		return &short
	}
	return b.of
}

// Start is the starting position. In American its two sides differ, and lots decide
// who has which.
func (b Board) Start() Position { return b.definition().start }

// Across is the opponent's number for one of a player's points, from 1 to 24.
func (b Board) Across(point int) int {
	if b.definition().chase {
		return (point+11)%24 + 1
	}
	return 25 - point
}

func (d *definition) across(points places) places {
	if d.chase {
		return points.turned()
	}
	return points.mirrored()
}

// Check refuses a position that cannot be on this board.
func (b Board) Check(p Position) error {
	d := b.definition()
	mover, opponent := p.mover.occupied(), p.opponent.occupied()
	switch shared := mover & d.across(opponent); {
	case shared != 0:
		return fmt.Errorf("%w: both players have checkers on the mover's point %d", ErrPosition, shared.highest())
	case mover|opponent == 0:
		return fmt.Errorf("%w: both players have borne off everything", ErrPosition)
	case d.chase && (mover | opponent).has(Bar):
		return fmt.Errorf("%w: %s has no bar", ErrPosition, d.variant)
	case !d.waiting && (mover | opponent).has(Waiting):
		return fmt.Errorf("%w: no checkers wait in %s", ErrPosition, d.variant)
	}
	return nil
}

// Won reports whether the mover has borne off every checker, and how the game
// ended if so. Whether that kind counts is for the match's rules to say.
func (b Board) Won(p Position) (cube.Kind, bool) {
	if p.mover != (side{}) {
		return "", false
	}
	return cube.KindOf(p.Opponent(Off), !b.definition().chase && p.opponent.occupied() >= only(winnersHome)), true
}

// From here up, by the loser's numbering, a checker has been left behind.
const winnersHome = 19

// Worst is the highest kind of game that the mover could still lose.
func (b Board) Worst(p Position) cube.Kind {
	last := p.mover.occupied().highest()
	canBeHit := last+min(p.opponent.occupied().highest(), Bar) > Bar
	return cube.KindOf(p.Mover(Off), !b.definition().chase && (canBeHit || last >= winnersHome))
}

// EarnsDouble reports whether a play of thrown dice lets the mover name a double
// and play it too. One who plays all four steps of that then throws again.
func (b Board) EarnsDouble(thrown Dice, play Play) bool {
	bonus := b.definition().bonus
	return bonus != nil && bonus(thrown, play.Len())
}
