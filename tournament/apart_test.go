package tournament_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

func TestKeepingApartLeavesOnlyTheMeetingsThatCannotBeAvoided(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 500 {
		n, names := 2+random.IntN(40), 1+random.IntN(4)
		drawn := make([]tournament.Entry, n)
		sets, sizes, largest := map[tournament.Entry]string{}, map[string]int{}, 0
		for i := range drawn {
			drawn[i] = tournament.Entry(strconv.Itoa(i))
		}
		for _, entry := range drawn[:random.IntN(n+1)] {
			set := strconv.Itoa(random.IntN(names))
			sets[entry] = set
			sizes[set]++
			largest = max(largest, sizes[set])
		}
		cells := tournament.FirstRoundCells(n)
		order := tournament.KeepApart(drawn, cells, sets)

		meetings := 0
		for i := range order {
			for j := range i {
				if cells[i] == cells[j] && sets[order[i]] != "" && sets[order[i]] == sets[order[j]] {
					meetings++
				}
			}
		}
		unavoidable := max(largest-len(slices.Compact(slices.Sorted(slices.Values(cells)))), 0)
		if meetings != unavoidable || !slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(drawn))) {
			t.Fatalf("%v in sets %v: %d meetings, want %d", order, sets, meetings, unavoidable)
		}
	}
}
