package conduct

import (
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Swappable are the entries that may change places now, in the order of their matches.
func (dr Drawing) Swappable() (entries []model.Entry) {
	byKey := dr.t.entriesByKey()
	for _, f := range dr.swapRound() {
		for _, slot := range f.Slots {
			if slot.Filled() && !f.Begun() && f.Outcome != tournament.Missed {
				entries = append(entries, *byKey[slot.Entry])
			}
		}
	}
	return entries
}

// swapRound is the latest round of a Swiss, or the first of the latest bracket.
func (dr Drawing) swapRound() []model.Fixture {
	fixtures := dr.swapStage()
	return lo.Filter(fixtures, func(f model.Fixture, _ int) bool {
		return f.Flight == tournament.MainFlight && f.Round == fixtures[0].Round
	})
}

func (dr Drawing) swapStage() []model.Fixture {
	if dr.t.State != model.Running {
		return nil
	}
	switch latest := dr.t.Stages[len(dr.t.Stages)-1]; {
	case latest.Kind == model.SwissStage:
		return dr.t.Swiss().latestRound()
	case latest.Kind.Bracket():
		return dr.t.fixturesOf(latest.Number)
	}
	return nil
}

// Swap has two entries change places in the round. To move the bye, swap its holder.
func (dr Drawing) Swap(one, other model.ID) (warnings []naming.Warning, err error) {
	if err := dr.t.Need(model.Running); err != nil {
		return nil, err
	}
	keys, fixtures := []tournament.Entry{tournament.Entry(one), tournament.Entry(other)}, dr.swapStage()
	switch {
	case dr.t.entry(keys[0]) == nil || dr.t.entry(keys[1]) == nil:
		return nil, fault.Invalid("entry_ids", "error.no_entry")
	case one == other:
		return nil, fault.Invalid("entry_ids", "error.listed_twice", "Name", dr.t.entry(keys[0]).Name)
	case fixtures == nil:
		return nil, fault.Conflict("error.no_swaps")
	}
	err = dr.t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Swap(keys[0], keys[1]) })
	if errors.Is(err, tournament.ErrEntries) {
		return nil, fault.Conflict("error.not_swappable")
	} else if err != nil {
		return nil, err
	}
	dr.t.log("swapped", fixtures[0].Round, keys...)
	for i, f := range fixtures {
		if f.Kind == model.SwissStage && f.Outcome != tournament.Missed && (f.SideOf(keys[0]) >= 0 || f.SideOf(keys[1]) >= 0) {
			warnings = append(warnings, dr.flag(&fixtures[i])...)
		}
	}
	return warnings, nil
}

// flag warns of a match or a bye that has already taken place in the Swiss.
func (dr Drawing) flag(f *model.Fixture) []naming.Warning {
	repeated := slices.ContainsFunc(dr.t.fixturesOf(f.Stage), func(earlier model.Fixture) bool {
		same := earlier.Slots == f.Slots || earlier.Slots == [2]tournament.Slot{f.Slots[1], f.Slots[0]}
		return same && earlier.Round < f.Round && (earlier.WasPlayed() || earlier.Outcome == tournament.Bye)
	})
	if f.Rematch = repeated && f.Outcome != tournament.Bye; !repeated {
		return nil
	}
	var w naming.Warning
	for _, slot := range lo.Filter(f.Slots[:], func(s tournament.Slot, _ int) bool { return s.Filled() }) {
		w.Names = append(w.Names, dr.t.entry(slot.Entry).Name)
	}
	return []naming.Warning{w}
}
