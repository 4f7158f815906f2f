package conduct

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// CheckSidePoolsOpen refuses an entry that may no longer join or leave a side pool.
func (en Entrants) CheckSidePoolsOpen(e model.Entry) error {
	begun := slices.ContainsFunc(en.t.Fixtures, func(f model.Fixture) bool {
		return f.SideOf(keyOf(e)) >= 0 && !f.IsBoard() && (f.Started || !undecided(f) && f.Slots[0].Filled() && f.Slots[1].Filled())
	})
	if begun || e.Withdrawn() || e.Status == model.Replaced {
		return fault.Conflict("error.side_pools_closed", "Name", e.Name)
	}
	return en.t.Need(model.Registration, model.Running)
}

// SetSidePools puts an entry in those side pools, and in no other.
func (en Entrants) SetSidePools(e *model.Entry, names []string) error {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if slices.Equal(names, e.SidePools) {
		return nil
	}
	for _, name := range names {
		if !en.hasSidePool(name) {
			return fault.Invalid("names", "error.no_side_pool", "Name", usertext.Excerpt(name))
		}
	}
	if err := en.CheckSidePoolsOpen(*e); err != nil {
		return err
	}
	e.SidePools = names
	en.t.log(lo.Ternary(len(names) > 0, "side-pools-joined", "side-pools-left"), 0, keyOf(*e)).Value = strings.Join(names, ", ")
	return nil
}

func (en Entrants) hasSidePool(name string) bool {
	return slices.ContainsFunc(en.t.Stakes.SidePools, func(p model.Pot) bool { return p.Name == name })
}

// CheckSidePoolsKept refuses settings that have lost a side pool with members.
func (en Entrants) CheckSidePoolsKept() error {
	for _, e := range en.t.Entries {
		for _, name := range e.SidePools {
			if !en.hasSidePool(name) {
				return fault.Conflict("error.side_pool_in_use", "Name", name)
			}
		}
	}
	return nil
}

// leaveLostSidePools takes entries out of side pools that no longer exist, as after a change to the tournament's series.
func (en Entrants) leaveLostSidePools() {
	for i := range en.t.Entries {
		en.t.Entries[i].SidePools = slices.DeleteFunc(slices.Clone(en.t.Entries[i].SidePools), func(name string) bool { return !en.hasSidePool(name) })
	}
}
