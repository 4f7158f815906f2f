package bot

import (
	"math/bits"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
)

// Take chooses a move in a game of piles that is not over.
func (b Bot) Take(p engine.Piles) engine.PileMove {
	takes := p.Moves()
	if b.random.Float64() >= flaws[b.level].guessing {
		winning := lo.Filter(takes, func(take engine.PileMove, _ int) bool {
			after, _ := p.Move(take) // it was listed
			return !wins(b.variant, after)
		})
		if len(winning) > 0 {
			takes = winning
		} else { // take little, to leave the opponent time to go wrong
			takes = slices.DeleteFunc(takes, func(take engine.PileMove) bool { return take.Width*take.Count > 1 })
		}
	}
	return takes[b.random.IntN(len(takes))]
}

// wins reports whether the player to move can force a win. By the Sprague-Grundy theorem each
// separate part of a position is as good as a heap of Nim, and a stack of Kubo already is one.
func wins(variant engine.Variant, p engine.Piles) bool {
	sum := 0
	for _, row := range p.Rows() {
		run := 0
		for _, height := range row {
			switch {
			case variant == engine.Kubo:
				sum ^= height
			case height > 0:
				run++
			default:
				sum, run = sum^kaylesHeaps[run], 0
			}
		}
		sum ^= kaylesHeaps[run]
	}
	return sum != 0
}

// kaylesHeaps is the heap that each unbroken row of Kayles equals: the least that no move leads to.
var kaylesHeaps = func() (heaps [12]int) {
	for n := range heaps {
		var reached uint
		for taken := 1; taken <= 2; taken++ {
			for left := 0; left+taken <= n; left++ {
				reached |= 1 << (heaps[left] ^ heaps[n-taken-left])
			}
		}
		heaps[n] = bits.TrailingZeros(^reached)
	}
	return heaps
}()
