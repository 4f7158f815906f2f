package tournament_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/tournament"
)

func TestKeepingApartLeavesOnlyTheMeetingsThatCannotBeAvoided(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 500 {
		n, names := 2+random.IntN(40), 1+random.IntN(4)
		drawn := lo.Times(n, func(i int) tournament.Entry { return tournament.Entry(strconv.Itoa(i)) })
		sets := lo.Associate(drawn[:random.IntN(n+1)], func(e tournament.Entry) (tournament.Entry, string) { return e, strconv.Itoa(random.IntN(names)) })
		cells := tournament.FirstRoundCells(n)
		order := tournament.KeepApart(drawn, cells, sets)

		meetings := 0
		for i := range order {
			for j := range i {
				meetings += lo.Ternary(cells[i] == cells[j] && sets[order[i]] != "" && sets[order[i]] == sets[order[j]], 1, 0)
			}
		}
		unavoidable := max(lo.Max(lo.Values(lo.CountValues(lo.Values(sets))))-len(lo.Uniq(cells)), 0)
		if meetings != unavoidable || !lo.ElementsMatch(order, drawn) {
			t.Fatalf("%v in sets %v: %d meetings, want %d", order, sets, meetings, unavoidable)
		}
	}
}
