package equity

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Table is the match-equity table of one set of rules. Each entry is worked out when it is first
// needed, as the value of an even game at that score. It serves one goroutine.
//
// It knows nothing of how the first throws swing a game, so it misses the leader's free drop
// after the Crawford game, which is worth about one match in a hundred.
type Table struct {
	rules cube.Rules
	even  judge.Chances
	known map[score]float64
}

type score struct {
	needs          [2]int
	crawfordPlayed bool
}

// NewTable takes the rates of mars and koks from the chances at the start of a game.
func NewTable(rules cube.Rules, start judge.Chances) *Table {
	t := &Table{rules: rules, known: map[score]float64{}}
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
	}
	at := score{[2]int{mine, yours}, crawfordPlayed}
	value, known := t.known[at]
	if !known {
		value = t.Stakes(Game{Needs: at.needs, Crawford: mine == 1 && !crawfordPlayed, Cube: 1}).Equity(t.even)
		t.known[at] = value
	}
	return value
}
