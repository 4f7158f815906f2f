package conduct

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// seeding is the playoff's field, or nil while a cut is not made or if it leaves fewer than two.
func (t *Tournament) seeding(cuts []cut) []tournament.Entry {
	var qualifiers []tournament.Qualifier
	for _, c := range cuts {
		if !c.made {
			return nil
		}
		for i, s := range c.qualified {
			qualifiers = append(qualifiers, tournament.Qualifier{Entry: s.Entry, Group: c.stage.Number, Place: i + 1})
		}
	}
	if len(qualifiers) < 2 {
		return nil
	}
	entries := t.entriesByKey()
	slices.SortFunc(qualifiers, func(a, b tournament.Qualifier) int { return entries[a.Entry].Lot - entries[b.Entry].Lot })
	return tournament.Groups{}.Seed(qualifiers)
}

func (t *Tournament) drawPlayoff(seeding []tournament.Entry) error {
	t.note("playoff-drawn", len(seeding))
	return t.addBracket(model.PlayoffStage, seeding)
}

// OpenPlayoff draws the playoff, unless it has been drawn already.
func (t *Tournament) OpenPlayoff() error {
	if t.stageOf(model.PlayoffStage) != nil {
		return nil
	}
	due, err := t.Due()
	switch err := cmp.Or(err, t.Need(model.Running)); {
	case err != nil:
		return err
	case due.Playoff != nil:
		return t.drawPlayoff(due.Playoff)
	case t.places() == 0:
		return fault.Conflict("error.no_playoff")
	}
	return fault.Conflict("error.playoff_not_due")
}

// presentSeeding is what the playoff, if there is one, would be drawn from now.
func (t *Tournament) presentSeeding() ([]tournament.Entry, error) {
	if t.stageOf(model.PlayoffStage) == nil {
		return nil, nil
	}
	cuts, err := t.cuts()
	return t.seeding(cuts), err
}

// reseed brings the playoff into line with a revised result of an earlier stage. Before is
// the present seeding from before the revision: a playoff that was let stand goes on standing.
func (t *Tournament) reseed(revised *model.Fixture, before []tournament.Entry, dependents tournament.Dependents) error {
	playoff := t.stageOf(model.PlayoffStage)
	if playoff == nil {
		return nil
	}
	after, err := t.presentSeeding()
	if err != nil || slices.Equal(after, playoff.Entries) ||
		slices.Equal(after, before) && dependents != tournament.Replay && !undecided(*revised) {
		return err
	}
	fixtures := t.fixturesOf(playoff.Number)
	inTheWay := underWay(fixtures)
	switch {
	case len(inTheWay) > 0 && dependents == tournament.RecordOnly:
		revised.RecordOnly = revised.HasWinner()
		return nil
	case len(after) == len(playoff.Entries):
		drawn := playoff.Entries
		playoff.Entries = after
		t.note("playoff-drawn", len(after))
		return t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Reseed(drawn, after, dependents) })
	case len(inTheWay) > 0 && dependents != tournament.Replay:
		return t.inTheWay("error.dependents", inTheWay)
	}
	t.takeBackPlayoff()
	return nil
}

func (t *Tournament) takeBackPlayoff() {
	t.dropStage(t.stageOf(model.PlayoffStage).Number)
	t.Closed = false
	t.note("playoff-taken-back", 0)
}
