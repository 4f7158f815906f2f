package tournaments

import (
	"slices"

	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// presentRound is the round that a page opens on: the first that is not over, or else the last.
// With a timetable it passes over an earlier round that has only overdue matches left.
func presentRound(rounds [][]view.Match) int {
	undecided := func(m view.Match) bool { return m.Fixture.Outcome == tournament.Undecided }
	t, from := rounds[0][0].Tournament, 0
	if !t.Timetable.Schedule.IsZero() {
		from = min(max(t.OpenRounds-1, 0), len(rounds)-1)
	}
	for i := range rounds {
		if n := (from + i) % len(rounds); slices.ContainsFunc(rounds[n], undecided) {
			return n + 1
		}
	}
	return len(rounds)
}
