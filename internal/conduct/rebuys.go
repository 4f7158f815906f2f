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
func (en Entrants) MayRebuy(e model.Entry) bool { return en.checkRebuy(e) == nil }

func (en Entrants) checkRebuy(e model.Entry) error {
	used := lo.CountBy(en.t.Entries, func(other model.Entry) bool { return other.Is(e.Entrant) }) - 1
	switch {
	case en.t.Policy.Rebuys == 0:
		return fault.Conflict("error.no_rebuys")
	case used >= en.t.Policy.Rebuys:
		return fault.Conflict("error.rebuys_used", "Name", e.Name)
	case e.Withdrawn():
		return fault.Conflict("error.withdrew_before", "Name", e.Name)
	case !en.lostFirstRound(e):
		return fault.Conflict("error.no_rebuy")
	case len(en.t.Entries) >= tournament.MaxField:
		return fieldFull(tournament.MaxField)
	}
	return en.t.Need(model.Running)
}

func (en Entrants) lostFirstRound(e model.Entry) bool {
	return slices.ContainsFunc(en.t.Fixtures, func(f model.Fixture) bool {
		return f.Kind == model.BracketStage && !f.IsBoard() && f.MayRebuy(keyOf(e))
	})
}

// Rebuy gives a loser of the first round a new entry.
func (en Entrants) Rebuy(e *model.Entry) error {
	if err := cmp.Or(en.t.Need(model.Running), en.checkRebuy(*e)); err != nil {
		return err
	}
	return en.rebuy(e)
}

func (en Entrants) rebuy(e *model.Entry) error {
	old := keyOf(*e)
	e.Status, e.LastChance = model.Replaced, false
	key := en.join(en.addEntry(e.Entrant))
	en.t.log("re-buy", 0, key)
	return en.joinBracket(key, func(b *tournament.Bracket, seed string) error { return b.Rebuy(old, key, seed) })
}

// undoRebuy gives the loser of a fixture the old entry back, if the new one has been
// withdrawn. Otherwise the bracket will refuse to change who lost.
func (en Entrants) undoRebuy(f *model.Fixture) {
	old := en.t.entry(f.Loser())
	if live := en.t.EntryOf(old.Entrant); live.Withdrawn() {
		live.Status, old.Status, f.Rebought = model.Replaced, model.Entered, false
	}
}
