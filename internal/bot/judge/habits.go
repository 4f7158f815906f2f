package judge

import (
	"math"

	"github.com/zaryclub/zary/engine"
)

// Habits remember by how much plays fell short, while one player's throws are tried in positions
// that differ only by the opponent's last play. What was far behind in one is seldom best in the
// next, and passing over it spares most of the cost of looking two throws ahead.
type Habits struct {
	// behind is the margin: a play is skipped if even its best showing was this much worse than that of the likeliest play.
	behind     float32
	shortfalls map[habit]float32
}

// NewHabits passes over the plays that have been so far behind.
func NewHabits(behind float32) Habits { return Habits{behind, map[habit]float32{}} }

// Forget clears the habits, for when the positions are no longer similar.
func (h Habits) Forget() { clear(h.shortfalls) }

type habit struct {
	after           engine.Stacks
	high, low, hits uint8
}

type candidate struct {
	habit
	known             bool
	shortfall, equity float32
}

// BestByHabit is [Judge.Best] of a thrown roll among the plays that the habits leave, and adds to them.
func (j *Judge) BestByHabit(p engine.Position, dice engine.Dice, worth *Worth, habits Habits) (best Result) {
	throw := Throw{Dice: dice}
	plays := j.board.Plays(j.plays[:0], p, dice)
	if j.plays = plays; len(plays) < 3 {
		return j.Best(p, throw, worth)
	}
	candidates, least := j.candidates[:0], float32(math.MaxFloat32)
	for _, play := range plays {
		mine, theirs := play.Position().Stacks()
		c := candidate{habit: habit{mine, uint8(dice[0] & 7), uint8(dice[1] & 7), theirs[engine.Bar] - uint8(p.Opponent(engine.Bar)&15)}}
		if c.shortfall, c.known = habits.shortfalls[c.habit]; c.known {
			least = min(least, c.shortfall)
		}
		candidates = append(candidates, c)
	}
	j.candidates = candidates
	tried, most := candidates[:0], float32(-math.MaxFloat32)
	for i, c := range candidates {
		if c.known && c.shortfall > least+habits.behind {
			continue
		}
		r := j.After(plays[i], throw)
		if c.equity = worth.Of(r.Chances); c.equity > most {
			best, most = r, c.equity
		}
		tried = append(tried, c)
	}
	for _, c := range tried {
		if !c.known || most-c.equity < c.shortfall {
			habits.shortfalls[c.habit] = most - c.equity
		}
	}
	return j.Finish(best, worth)
}
