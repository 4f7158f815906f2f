package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// SitOut sets the rounds of a Swiss, of those still to be paired, that an entry will miss.
func (sw Swiss) SitOut(e *model.Entry, rounds []int) error {
	if err := cmp.Or(sw.needSwiss(), sw.t.Need(model.Registration, model.Running)); err != nil {
		return err
	}
	paired, last := sw.Round(), cmp.Or(sw.t.Plan.Rounds, model.MaxRounds)
	if s := sw.t.stageOf(model.SwissStage); s != nil {
		last = cmp.Or(s.Rounds, last)
	}
	for _, round := range rounds {
		switch {
		case slices.Contains(e.SitsOut, round):
		case round < 1 || round > last:
			return fault.Invalid("rounds", "error.between", "Min", 1, "Max", last)
		case round <= paired:
			return fault.Conflict("error.round_paired", "Round", round)
		default:
			sw.t.log("sits-out", round, keyOf(*e))
		}
	}
	kept := slices.Clone(rounds)
	for _, round := range e.SitsOut {
		if round <= paired {
			kept = append(kept, round)
		} else if !slices.Contains(rounds, round) {
			sw.t.log("sits-in", round, keyOf(*e))
		}
	}
	e.SitsOut = slices.Compact(slices.Sorted(slices.Values(kept)))
	return nil
}

// catchUp counts as missed the rounds of a Swiss since an entry last had one, up to a round.
func (sw Swiss) catchUp(key tournament.Entry, upTo int) error {
	s := sw.t.Stages[0]
	since, lost := 0, 0
	for _, f := range sw.t.fixturesOf(s.Number) {
		if side := f.SideOf(key); side >= 0 {
			if since = max(since, f.Round); !undecided(f) && !f.WonBy(side) {
				lost++
			}
		}
	}
	if lives := sw.t.Plan.Lives; lives > 0 && lost >= lives {
		return nil // it was out, and missed nothing
	} else if lives > 0 && lost+upTo-since >= lives {
		return fault.Conflict("error.no_life_left")
	}
	for round := since + 1; round <= upTo; round++ {
		fixtures := sw.t.fixturesOf(s.Number)
		paired := lo.Filter(fixtures, func(f model.Fixture, _ int) bool { return f.Round == round })
		sw.t.addFixtures(s, []tournament.Fixture{{
			Number: fixtures[len(fixtures)-1].Number + 1, Flight: tournament.MainFlight, Round: round, Index: len(paired), Length: sw.t.MatchLength,
			Slots: [2]tournament.Slot{{Entry: key}, {Empty: true}}, Outcome: tournament.Missed,
		}})
	}
	return nil
}
