package equity

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Table is the match-equity table of one set of rules. It serves one goroutine.
//
// An entry that has not been published is worked out when it is first needed, as the value of an even game at that score. That
// knows nothing of the leader's free drop after the Crawford game, nor of how the score changes the play of the checkers.
type Table struct {
	rules     cube.Rules
	even      judge.Chances
	known     map[score]float64
	published [][]float64
}

type score struct {
	needs          [2]int
	crawfordPlayed bool
}

// NewTable takes the rates of mars and koks from the chances at the start of a game.
func NewTable(variant engine.Variant, rules cube.Rules, start judge.Chances) *Table {
	t := &Table{rules: rules, known: map[score]float64{}, published: publishedFor(variant, rules)}
	t.even.Add(start, 0.5)
	t.even.Add(start.Swap(), 0.5)
	return t
}

// Chance is that of winning a match, before a game, for a player who needs some points against one who needs others.
func (t *Table) Chance(mine, yours int, crawfordPlayed bool) float64 {
	return (1 + t.value(mine, yours, crawfordPlayed)) / 2
}

// value runs from -1 for a lost match to 1 for a won one.
func (t *Table) value(mine, yours int, crawfordPlayed bool) float64 {
	switch {
	case mine <= 0:
		return 1
	case mine == yours:
		return 0
	case mine > yours:
		return -t.value(yours, mine, crawfordPlayed)
	case yours < len(t.published):
		return 2*t.published[lo.Ternary(mine == 1 && crawfordPlayed, 0, mine)][yours-1] - 1
	}
	at := score{[2]int{mine, yours}, crawfordPlayed}
	value, known := t.known[at]
	if !known {
		value = t.Stakes(Game{Needs: at.needs, Crawford: mine == 1 && !crawfordPlayed, Cube: 1}).Equity(t.even)
		t.known[at] = value
	}
	return value
}
