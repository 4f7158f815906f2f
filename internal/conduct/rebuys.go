package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// MayRebuy reports whether an entry has lost in the first round and has a re-buy left.
func (t *Tournament) MayRebuy(e model.Entry) bool { return t.checkRebuy(e) == nil }

func (t *Tournament) checkRebuy(e model.Entry) error {
	used := lo.CountBy(t.Entries, func(other model.Entry) bool { return other.PlayerID == e.PlayerID }) - 1
	lost := slices.ContainsFunc(t.Fixtures, func(f model.Fixture) bool { return f.Kind == model.BracketStage && f.MayRebuy(keyOf(e)) })
	switch {
	case t.Policy.Rebuys == 0:
		return fault.Conflict("error.no_rebuys")
	case used >= t.Policy.Rebuys:
		return fault.Conflict("error.rebuys_used", "Name", e.Name)
	case e.Withdrawn():
		return fault.Conflict("error.withdrew_before", "Name", e.Name)
	case !lost:
		return fault.Conflict("error.no_rebuy")
	case len(t.Entries) >= tournament.MaxField:
		return fieldFull(tournament.MaxField)
	}
	return t.Need(model.Running)
}

// Rebuy gives a loser of the first round a new entry.
func (t *Tournament) Rebuy(e *model.Entry) error {
	if err := cmp.Or(t.Need(model.Running), t.checkRebuy(*e)); err != nil {
		return err
	}
	old := keyOf(*e)
	e.Status, e.LastChance = model.Replaced, false
	key := t.join(t.addEntry(model.Player{ID: e.PlayerID, Name: e.Name, AccountID: e.AccountID}))
	t.note("re-buy", 0, key)
	return t.joinBracket(key, func(b *tournament.Bracket, seed string) error { return b.Rebuy(old, key, seed) })
}

// undoRebuy gives the loser of a fixture the old entry back, if the new one has been
// withdrawn. Otherwise the bracket will refuse to change who lost.
func (t *Tournament) undoRebuy(f *model.Fixture) {
	old := t.entry(f.Loser())
	if live := t.LiveEntry(old.PlayerID); live.Withdrawn() {
		live.Status, old.Status, f.Rebought = model.Replaced, model.Entered, false
	}
}
