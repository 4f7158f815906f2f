package conduct

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Playoff finds who qualifies, and draws the playoff.
type Playoff struct{ t *Tournament }

func (t *Tournament) Playoff() Playoff { return Playoff{t} }

// seeding is the playoff's field, or nil while a cut is not made or if it leaves fewer than two.
func (po Playoff) seeding(cuts []cut) []tournament.Entry {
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
	entries := po.t.entriesByKey()
	slices.SortFunc(qualifiers, func(a, b tournament.Qualifier) int { return entries[a.Entry].Lot - entries[b.Entry].Lot })
	return tournament.Groups{}.Seed(qualifiers)
}

func (po Playoff) draw(seeding []tournament.Entry) error {
	po.t.log("playoff-drawn", len(seeding))
	return po.t.formats().addBracket(model.PlayoffStage, seeding)
}

// Open draws the playoff, unless it has been drawn already.
func (po Playoff) Open() error {
	if po.t.stageOf(model.PlayoffStage) != nil {
		return nil
	}
	due, err := po.t.Due()
	switch err := cmp.Or(err, po.t.Need(model.Running)); {
	case err != nil:
		return err
	case due.Playoff != nil:
		return po.draw(due.Playoff)
	case po.places() == 0:
		return fault.Conflict("error.no_playoff")
	}
	return fault.Conflict("error.playoff_not_due")
}

// presentSeeding is what the playoff, if there is one, would be drawn from now.
func (po Playoff) presentSeeding() ([]tournament.Entry, error) {
	if po.t.stageOf(model.PlayoffStage) == nil {
		return nil, nil
	}
	cuts, err := po.cuts()
	return po.seeding(cuts), err
}

// reseed brings the playoff into line with a revised result of an earlier stage. Before is the seeding that the standings gave
// before the revision. If that has not changed, the playoff stays as it is.
func (po Playoff) reseed(revised *model.Fixture, before []tournament.Entry, dependents tournament.Dependents) error {
	playoff := po.t.stageOf(model.PlayoffStage)
	if playoff == nil {
		return nil
	}
	after, err := po.presentSeeding()
	if err != nil || slices.Equal(after, playoff.Entries) ||
		slices.Equal(after, before) && dependents != tournament.Replay && !undecided(*revised) {
		return err
	}
	fixtures := po.t.fixturesOf(playoff.Number)
	inTheWay := underWay(fixtures)
	switch {
	case len(inTheWay) > 0 && dependents == tournament.RecordOnly:
		revised.RecordOnly = revised.HasWinner()
		return nil
	case len(after) == len(playoff.Entries):
		drawn := playoff.Entries
		playoff.Entries = after
		po.t.log("playoff-drawn", len(after))
		return po.t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Reseed(drawn, after, dependents) })
	case len(inTheWay) > 0 && dependents != tournament.Replay:
		return po.t.inTheWay("error.dependents", inTheWay)
	}
	po.takeBack()
	return nil
}

func (po Playoff) takeBack() {
	po.t.dropStage(po.t.stageOf(model.PlayoffStage).Number)
	po.t.Closed = false
	po.t.log("playoff-taken-back", 0)
}
