package engine

import "math/bits"

// Under the option of no hit and run, a checker that hits in its own home may not,
// in that turn, bear off or land on one of its own side.
//
// Once such a checker is covered, a step from its point may be made by either of
// the two, and later steps decide which it must have been. So a turn keeps every
// reading that is still possible.

// readings is a set of sets of home points: bit n stands for the reading in which
// the points n<<1 hold a checker that has hit. No point can hold two.
type readings uint64

const noneHasHit readings = 1

// after is the readings that allow a step, as they stand after it. None means that
// the step is forbidden.
func (r readings) after(before *state, s step) (next readings) {
	from, to := int(s.from), int(s.to)
	for ; r != 0; r &= r - 1 {
		hitters := places(bits.TrailingZeros64(uint64(r))) << 1 //nolint:gosec // under 64
		if !hitters.has(from) || before.mover.at(from) > 1 {
			moved := hitters
			if s.hit {
				moved |= only(to) & home
			}
			next |= 1 << (moved >> 1)
		}
		if hitters.has(from) && to != Off && !before.held.has(to) {
			next |= 1 << ((hitters&^only(from) | only(to)) >> 1)
		}
	}
	return next
}
