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
func (t *Tournament) CheckSidePoolsOpen(e model.Entry) error {
	begun := slices.ContainsFunc(t.Fixtures, func(f model.Fixture) bool {
		return f.SideOf(keyOf(e)) >= 0 && (f.Started || !undecided(f) && f.Slots[0].Filled() && f.Slots[1].Filled())
	})
	if begun || e.Withdrawn() || e.Status == model.Replaced {
		return fault.Conflict("error.side_pools_closed", "Name", e.Name)
	}
	return t.Need(model.Registration, model.Running)
}

// SetSidePools puts an entry in those side pools, and in no other.
func (t *Tournament) SetSidePools(e *model.Entry, names []string) error {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if slices.Equal(names, e.SidePools) {
		return nil
	}
	for _, name := range names {
		if !t.hasSidePool(name) {
			return fault.Invalid("names", "error.no_side_pool", "Name", usertext.Excerpt(name))
		}
	}
	if err := t.CheckSidePoolsOpen(*e); err != nil {
		return err
	}
	e.SidePools = names
	t.note(lo.Ternary(len(names) > 0, "side-pools-joined", "side-pools-left"), 0, keyOf(*e))
	t.Notes[len(t.Notes)-1].Value = strings.Join(names, ", ")
	return nil
}

func (t *Tournament) hasSidePool(name string) bool {
	return slices.ContainsFunc(t.Stakes.SidePools, func(p model.Pot) bool { return p.Name == name })
}

// CheckSidePoolsKept refuses settings that have lost a side pool with members.
func (t *Tournament) CheckSidePoolsKept() error {
	for _, e := range t.Entries {
		for _, name := range e.SidePools {
			if !t.hasSidePool(name) {
				return fault.Conflict("error.side_pool_in_use", "Name", name)
			}
		}
	}
	return nil
}

// leaveLostSidePools is for a tournament whose series has been given other settings.
func (t *Tournament) leaveLostSidePools() {
	for i := range t.Entries {
		t.Entries[i].SidePools = slices.DeleteFunc(slices.Clone(t.Entries[i].SidePools), func(name string) bool { return !t.hasSidePool(name) })
	}
}
