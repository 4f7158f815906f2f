package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// LastChance runs the last chance of a tournament with a consolation.
type LastChance struct{ t *Tournament }

func (t *Tournament) LastChance() LastChance { return LastChance{t} }

// IsOpen reports whether the list for a last chance takes names.
func (lc LastChance) IsOpen() bool {
	return lc.t.Policy.LastChance && len(lc.t.Stages) == 1 && lc.t.State != model.Cancelled && !lc.t.Closed
}

// Candidates are those who may put their names down, and any others whom a
// director has. There are none unless the list is open.
func (lc LastChance) Candidates() []model.Entry {
	if !lc.IsOpen() {
		return nil
	}
	eligible, playing := map[tournament.Entry]bool{}, map[tournament.Entry]bool{}
	for _, key := range (tournament.Consolation{}).LastChance(model.Layout(lc.t.Fixtures)) {
		eligible[key] = true
	}
	for _, f := range lo.Filter(lc.t.Fixtures, func(f model.Fixture, _ int) bool { return undecided(f) }) {
		playing[f.Slots[0].Entry], playing[f.Slots[1].Entry] = true, true
	}
	return lo.Filter(lc.t.Entries, func(e model.Entry, _ int) bool {
		return (eligible[keyOf(e)] || e.LastChance) && !playing[keyOf(e)] && e.Status == model.Entered && !e.Withdrawn()
	})
}

// Take puts an entry's name down for the last chance, or takes it off. A director may put down anybody who is out of the
// tournament.
func (lc LastChance) Take(e *model.Entry, taken, leave bool) error {
	if e.LastChance == taken {
		return nil
	}
	if !lc.IsOpen() {
		return fault.Conflict("error.last_chance_closed")
	}
	if e.LastChance = taken && leave; !taken {
		lc.t.log("last-chance-left", 0, keyOf(*e))
		return nil
	}
	if !slices.Contains(keysOf(lc.Candidates()), keyOf(*e)) {
		return fault.Conflict("error.not_for_last_chance")
	}
	e.LastChance = true
	lc.t.log("last-chance-taken", 0, keyOf(*e))
	return nil
}

// Draw closes the list and draws it, unless that has been done.
func (lc LastChance) Draw() error {
	if lc.t.stageOf(model.LastChanceStage) != nil {
		return nil
	}
	if !lc.IsOpen() {
		return cmp.Or(lc.t.Need(model.Running), error(fault.Conflict("error.last_chance_closed")))
	}
	field := keysOf(lo.Filter(lc.Candidates(), func(e model.Entry, _ int) bool { return e.LastChance }))
	if len(field) < 2 {
		return fault.Conflict("error.last_chance_too_few")
	}
	lc.t.log("last-chance-drawn", len(field))
	return lc.t.formats().addBracket(model.LastChanceStage, tournament.Draw(field, lc.t.Seed+":last-chance"))
}

// leave removes from the last chance anybody whom a revision has put back into the bracket. Revised is the fixture whose result
// has changed, or nil. Its new loser takes the old one's place; if more has changed than that, the list opens again.
func (lc LastChance) leave(revised *model.Fixture, was []model.Fixture, dependents tournament.Dependents) error {
	last, bracket := lc.t.stageOf(model.LastChanceStage), lc.t.fixturesOf(lc.t.Stages[0].Number)
	if last == nil {
		return nil
	}
	open := lo.Filter(bracket, func(f model.Fixture, _ int) bool { return undecided(f) })
	revived := lo.Filter(last.Entries, func(key tournament.Entry, _ int) bool { return holds(open, key) })
	if len(revived) == 0 {
		return nil
	}
	fixtures := lc.t.fixturesOf(last.Number)
	var loser tournament.Entry
	if revised != nil {
		loser = revised.Loser()
	}
	switch inTheWay := underWay(fixtures); {
	case len(inTheWay) > 0 && dependents == tournament.RecordOnly:
		now := revised.Fixture
		if copy(bracket, was); !now.HasWinner() || !revised.HasWinner() {
			return lc.t.refusal(tournament.ErrRecordOnly, nil)
		}
		revised.Outcome, revised.Winner, revised.RecordOnly, revised.Forfeited = now.Outcome, now.Winner, true, false
		return nil
	case len(revived) == 1 && loser != "" && !holds(open, loser) && !slices.Contains(last.Entries, loser):
		drawn := last.Entries
		last.Entries = slices.Clone(drawn)
		last.Entries[slices.Index(drawn, revived[0])] = loser
		lc.t.entry(revived[0]).LastChance, lc.t.entry(loser).LastChance = false, true
		return lc.t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Reseed(drawn, last.Entries, dependents) })
	case len(inTheWay) > 0 && dependents != tournament.Replay:
		return lc.t.inTheWay("error.dependents", inTheWay)
	}
	lc.t.dropStage(last.Number)
	lc.t.log("last-chance-taken-back", 0)
	return nil
}
