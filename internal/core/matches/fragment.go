package matches

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// fragment is a locked tournament with only some of its fixtures, and their entries. A first result reads no more than
// that, so its cost does not grow with the field.
type fragment struct{ tracked }

// readFragment reads the entries of some fixtures.
func readFragment(tx *txn.Tx, t model.Tournament, fixtures []model.Fixture) (*fragment, error) {
	entries, err := tx.Entries().ByIDs(model.EntriesOf(fixtures))
	return newFragment(tx, t, fixtures, entries), err
}

func newFragment(tx *txn.Tx, t model.Tournament, fixtures []model.Fixture, entries map[model.ID]model.Entry) *fragment {
	own := lo.Filter(lo.Values(entries), func(e model.Entry, _ int) bool { return e.TournamentID == t.ID })
	part := &conduct.Tournament{Tournament: t, Entries: own, Fixtures: fixtures, Now: tx.Now()}
	return &fragment{tracked{Tournament: part, tx: tx, stored: part.Clone()}}
}

// readFurther reads a fragment that also has the fixtures which these feed, for a result that byes or walkovers carry on.
func (c *tracked) readFurther(stage int) (*fragment, error) {
	var numbers []int
	for _, f := range c.stored.Fixtures {
		numbers = append(numbers, f.Number, f.WinnerTo.Fixture, f.LoserTo.Fixture)
	}
	fixtures, err := c.tx.Fixtures().Numbered(c.ID, stage, numbers)
	if err != nil || len(fixtures) <= len(c.stored.Fixtures) {
		return nil, cmp.Or(err, conduct.ErrLeadsFurther)
	}
	return readFragment(c.tx, c.Tournament.Tournament, fixtures)
}

// Save stores what has changed, and does what follows from it. While another match is undecided that is only filling the
// free table, unless there is a dispute that may hold up the next match. Otherwise the whole tournament is advanced.
func (f *fragment) Save() error {
	freed := f.freedTables()
	if err := f.write(); err != nil {
		return err
	}
	switch unresolved, err := f.unresolved(); {
	case err != nil:
		return err
	case unresolved && f.Disputes == 0 && f.EventID != "":
		return f.fillHall(freed)
	case unresolved && f.Disputes == 0:
		return f.fillTables()
	}
	return f.saveWhole()
}

func (f *fragment) saveWhole() error {
	whole, err := LoadTournament(f.tx, f.Tournament.Tournament)
	if err != nil {
		return err
	}
	return whole.Save()
}

func (f *fragment) write() error {
	changed, err := f.writeChanges()
	if err != nil {
		return err
	}
	// A fragment does not see every deadline, so it may only bring the alarm forward. One that goes off too soon does no harm.
	if alarm := f.Schedule().Alarm(); alarm != f.stored.Schedule().Alarm() && !alarm.IsZero() {
		if err := f.tx.Jobs().Hasten(model.TournamentJob, f.ID, alarm); err != nil {
			return err
		}
	}
	if err := f.tell(changed); err != nil {
		return err
	}
	return f.finishWriting()
}

func (f *fragment) unresolved() (bool, error) {
	if slices.ContainsFunc(f.Fixtures, func(f model.Fixture) bool { return f.Outcome == tournament.Undecided }) {
		return true, nil
	}
	return f.tx.Fixtures().AnyUndecided(f.ID)
}

// fillTables calls waiting matches to the free tables, in a tournament that has a hall to itself.
func (f *fragment) fillTables() error {
	if !f.SeatsItself() {
		return nil
	}
	fixtures, err := f.tx.Fixtures().Open(f.ID)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(fixtures, func(m model.Fixture) bool { return m.Sealed && !m.Early && !m.Held }) { // whose line-ups a call must open
		return f.saveWhole()
	}
	open := newFragment(f.tx, f.Tournament.Tournament, fixtures, nil)
	open.Hall().Seat()
	return open.write()
}
