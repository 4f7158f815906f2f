package judge

import (
	"sync"

	"github.com/zaryclub/zary/engine"
)

// bearing is the checkers on the six home points, from the ace point up.
type bearing [6]uint8

// No position needs more rolls: 90 pips, at 3 a roll, with half a pip wasted on a checker.
const mostRolls = 32

// bearOffs is the one-sided bear-off table: for each position, the chance of needing
// each number of rolls when every roll is played to need the fewest on average.
var bearOffs = sync.OnceValue(solveBearOffs)

// ways[p][n] is the number of ways to put up to n-1 checkers on p+1 points.
var ways = func() (w [6][engine.Checkers + 2]int) {
	for p := range w {
		for n := 1; n < len(w[p]); n++ {
			if w[p][n] = w[p][n-1] + 1; p > 0 {
				w[p][n] = w[p][n-1] + w[p-1][n]
			}
		}
	}
	return w
}()

// index numbers the positions without gaps, so that every step leads to a lower number.
func (b bearing) index() (index int) {
	checkers := 0
	for p := range b {
		checkers += int(b[5-p])
		index += ways[p][checkers]
	}
	return index
}

// steps yields the position after each way of playing a die.
func (b bearing) steps(die int) func(func(bearing) bool) {
	return func(yield func(bearing) bool) {
		highest := true
		for point := 6; point >= 1; point-- {
			if b[point-1] == 0 {
				continue
			}
			after := b
			if after[point-1]--; point > die {
				after[point-die-1]++
			}
			if (point >= die || highest) && !yield(after) {
				return
			}
			highest = false
		}
	}
}

func allBearings() []bearing {
	all := make([]bearing, ways[5][engine.Checkers+1])
	var fill func(b bearing, point int, left uint8)
	fill = func(b bearing, point int, left uint8) {
		if point == len(b) {
			all[b.index()] = b
			return
		}
		for b[point] = 0; b[point] <= left; b[point]++ {
			fill(b, point+1, left-b[point])
		}
	}
	fill(bearing{}, 0, engine.Checkers)
	return all
}

func solveBearOffs() [][mostRolls]float32 {
	all := allBearings()
	table, means := make([][mostRolls]float32, len(all)), make([]float64, len(all))
	// best[i][die][n] is the best position to be had from i by playing the die n+1 times.
	best := make([][7][4]int32, len(all))
	better := func(a, b int32) int32 {
		if a < 0 || means[b] < means[a] {
			return b
		}
		return a
	}
	table[0][0] = 1
	for i := 1; i < len(all); i++ {
		var pairs [7][7]int32 // the best after one die and then another
		for die := 1; die <= 6; die++ {
			best[i][die], pairs[die] = [4]int32{-1, -1, -1, -1}, [7]int32{-1, -1, -1, -1, -1, -1, -1}
			for after := range all[i].steps(die) {
				next := int32(after.index()) //nolint:gosec // under 54,264
				for n, then := range [4]int32{next, best[next][die][0], best[next][die][1], best[next][die][2]} {
					best[i][die][n] = better(best[i][die][n], then)
				}
				for other := 1; other <= 6; other++ {
					pairs[die][other] = better(pairs[die][other], best[next][other][0])
				}
			}
		}
		means[i] = 1
		for _, roll := range Rolls {
			high, low := roll.Dice[0], roll.Dice[1]
			next := best[i][high][3]
			if high != low {
				next = better(pairs[high][low], pairs[low][high])
			}
			means[i] += float64(roll.Chance) * means[next]
			for n, chance := range table[next][:mostRolls-1] {
				table[i][n+1] += roll.Chance * chance
			}
		}
	}
	return table
}

// bearingOff reports whether both sides are home and no mars is left to play for. A side that is home
// has a checker off within two rolls, in which its opponent bears off eight at most.
func bearingOff(a, b *side) bool {
	safe := func(me, you *side) bool {
		return me.stacks[engine.Off] > 0 || you.stacks[engine.Off] < engine.Checkers-8
	}
	return a.last <= 6 && b.last <= 6 && safe(a, b) && safe(b, a)
}

// bearOff is the chances of the player on roll.
func bearOff(mover, opponent *side) Chances {
	table := bearOffs()
	mine, yours := &table[bearing(mover.stacks[1:]).index()], &table[bearing(opponent.stacks[1:]).index()]
	var win, lose, iAmDone, youAreDone float32
	for n := mostRolls - 1; n >= 0; n-- {
		youAreDone += yours[n] // in n rolls or more
		win += mine[n] * youAreDone
		lose += yours[n] * iAmDone // in more than n
		iAmDone += mine[n]
	}
	return Chances{0: win / (win + lose), 3: lose / (win + lose)}
}
