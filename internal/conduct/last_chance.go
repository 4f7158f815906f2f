package conduct

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// LastChanceOpen reports whether the list for a last chance takes names.
func (t *Tournament) LastChanceOpen() bool {
	return t.Policy.LastChance && len(t.Stages) == 1 && t.State != store.Cancelled && !t.Closed
}

// LastChanceCandidates are those who may put their names down, and any others whom a
// director has. There are none unless the list is open.
func (t *Tournament) LastChanceCandidates() []store.Entry {
	if !t.LastChanceOpen() {
		return nil
	}
	eligible, playing := map[tournament.Entry]bool{}, map[tournament.Entry]bool{}
	for _, key := range (tournament.Consolation{}).LastChance(store.Layout(t.Fixtures)) {
		eligible[key] = true
	}
	for _, f := range where(t.Fixtures, undecided) {
		playing[f.Slots[0].Entry], playing[f.Slots[1].Entry] = true, true
	}
	return where(t.Entries, func(e store.Entry) bool {
		return (eligible[keyOf(e)] || e.LastChance) && !playing[keyOf(e)] && e.Status == store.Entered && !e.Withdrawn()
	})
}

// TakeLastChance puts an entry's name down for the last chance, or takes it off. With
// leave, which is a director's, it need only be out of the tournament.
func (t *Tournament) TakeLastChance(e *store.Entry, taken, leave bool) error {
	if e.LastChance == taken {
		return nil
	}
	if !t.LastChanceOpen() {
		return fault.Conflict("error.last_chance_closed")
	}
	if e.LastChance = taken && leave; !taken {
		t.note("last-chance-left", 0, keyOf(*e))
		return nil
	}
	if !slices.Contains(keysOf(t.LastChanceCandidates()), keyOf(*e)) {
		return fault.Conflict("error.not_for_last_chance")
	}
	e.LastChance = true
	t.note("last-chance-taken", 0, keyOf(*e))
	return nil
}

// DrawLastChance closes the list and draws it, unless that has been done.
func (t *Tournament) DrawLastChance() error {
	if t.stageOf(store.LastChanceStage) != nil {
		return nil
	}
	if !t.LastChanceOpen() {
		return cmp.Or(t.Need(store.Running), error(fault.Conflict("error.last_chance_closed")))
	}
	field := keysOf(where(t.LastChanceCandidates(), func(e store.Entry) bool { return e.LastChance }))
	if len(field) < 2 {
		return fault.Conflict("error.last_chance_too_few")
	}
	t.note("last-chance-drawn", len(field))
	return t.addBracket(store.LastChanceStage, tournament.Draw(field, t.Seed+":last-chance"))
}
