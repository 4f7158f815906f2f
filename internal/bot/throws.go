package bot

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Outcome is where the best play of a throw leads, for its thrower.
type Outcome struct {
	judge.Roll
	Value   float64
	Chances judge.Chances
}

// Throws are the outcomes of all throws from a position.
type Throws [len(judge.Rolls)]Outcome

// Throws weighs the plays of each throw without looking ahead.
func (a Analyst) Throws(p engine.Position, stakes equity.Stakes) (throws *Throws) {
	l, throws := beforeThrow(p), new(Throws)
	a.deepen(&l, stakes)
	for i, roll := range judge.Rolls {
		throws[i] = Outcome{roll, l.next[i].value(stakes), l.next[i].Chances}
	}
	return throws
}

func (t *Throws) Of(dice engine.Dice) (o Outcome) {
	for _, o = range t {
		if o.Dice == dice || o.Dice == (engine.Dice{dice[1], dice[0]}) {
			break
		}
	}
	return o
}

// Value is the average of the throws, with or without the doubles.
func (t *Throws) Value(doubles bool) float64 {
	var sum, chance float64
	for _, o := range t {
		if doubles || !o.Dice.Double() {
			sum, chance = sum+float64(o.Chance)*o.Value, chance+float64(o.Chance)
		}
	}
	return sum / chance
}
