package bot

import "github.com/zaryclub/zary/engine"

// longHeuristic scores a position of long nardy for the player who has just moved, by rules of
// thumb and with nothing learned. It is the yardstick for the net.
func longHeuristic(p engine.Position) float64 {
	me, you := p.Stacks()
	return longStanding(&me, &you) - longStanding(&you, &me)
}

func longStanding(me, you *engine.Stacks) float64 {
	const head = 24
	// His last checker is the only one that all my points stand before.
	yourLast := head
	for yourLast > 0 && you[yourLast] == 0 {
		yourLast--
	}
	score := 6 * float64(me[engine.Off])
	score -= float64(me[head]) * (3 + 0.2*float64(me[head]))
	for point := 1; point <= head; point++ {
		n := float64(me[point])
		if point > 6 {
			// Pips outside home count twice until the bear-off, and so does each quarter to cross.
			score -= n * (0.35*float64(point-6) + 0.6*float64((point-1)/6) + 0.5)
		}
		if point != head && point > 6 && n > 3 {
			score -= 0.5 * (n - 3)
		}
		if point > 12 && point != head {
			score -= n * lateness(me)
		}
	}
	run := 0
	for yours := yourLast - 1; yours >= 1; yours-- {
		mine := (yours+11)%head + 1
		if me[mine] == 0 {
			run = 0
			continue
		}
		// A point is worth more for each checker that it directly blocks, and in a row with others.
		behind := 0
		for from := yours + 1; from <= min(yours+6, head); from++ {
			behind += int(you[from])
		}
		run++
		score += 2 + 0.25*float64(min(behind, 8)) + 0.7*float64(min(run, 6)-1)
	}
	for landing := head - 6; landing < head && me[head] > 0; landing++ {
		if me[landing] > 0 {
			score += 1 + 0.15*float64(me[head])
		}
	}
	return score
}

// lateness is the cost of each checker left in the first half of the way, which grows as the others get home.
func lateness(me *engine.Stacks) float64 {
	arrived := 0
	for _, n := range me[:7] {
		arrived += int(n)
	}
	return 0.15 * float64(arrived)
}
