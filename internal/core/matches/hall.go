package matches

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Before a result no match of an event could be called. So afterwards one can be only if it takes a table that the result has
// freed, or has one of its players. Reading just those keeps a result's cost from growing with the event.

func (f *fragment) freedTables() (tables []int) {
	for _, was := range f.stored.Fixtures {
		if now := lo.FromPtr(f.Fixture(was.ID)); was.Started && was.Table > 0 && (!now.Started || now.Table != was.Table) {
			tables = append(tables, was.Table)
		}
	}
	return tables
}

// fillHall calls the matches of the event that can start now.
func (f *fragment) fillHall(freed []int) error {
	players := model.PlayersOf(f.Entries)
	own, err := f.tx.Halls().OpenOf(f.EventID, players)
	if err != nil {
		return err
	}
	if len(own) > 0 {
		part, err := f.readHall(own)
		if err != nil {
			return err
		}
		part.Hall().File()
		if err := part.write(); err != nil {
			return err
		}
	}
	for page := (model.Page{Limit: 4}); len(freed) > 0; page.Limit *= 4 {
		head, err := f.tx.Halls().Queue(f.EventID, page)
		if err != nil {
			return err
		}
		seated, err := f.seat(head)
		if err != nil || len(head) < page.Limit {
			return err
		}
		for _, m := range seated {
			if m.Started {
				freed = lo.Without(freed, m.Table)
			} else if m.QueueRank > 0 {
				page.Offset++
			}
		}
	}
	if len(own) == 0 {
		return nil
	}
	// The players' own matches may be further down the queue, and have other tables free to them.
	if own, err = f.tx.Halls().OpenOf(f.EventID, players); err == nil {
		_, err = f.seat(lo.Filter(own, func(m model.Fixture, _ int) bool { return !m.Started && m.QueueRank > 0 }))
	}
	return err
}

// seat calls those of some waiting matches that can start, and returns them all as they then stand.
func (f *fragment) seat(waiting []model.Fixture) (now []model.Fixture, _ error) {
	if len(waiting) == 0 {
		return nil, nil
	}
	part, err := f.readHall(waiting)
	if err != nil {
		return nil, err
	}
	if part.Taken, err = f.tx.Halls().Taken(f.EventID); err != nil {
		return nil, err
	}
	part.Hall().Seat()
	for _, in := range append([]*fragment{part}, part.neighbours...) {
		now = append(now, in.Fixtures...)
	}
	asked := lo.KeyBy(waiting, fixtureID)
	return lo.Filter(now, func(m model.Fixture, _ int) bool { return asked[m.ID].ID != "" }), part.write()
}

// readHall reads some open matches of the event, with those that keep their players from them, and the ties of any boards.
func (f *fragment) readHall(fixtures []model.Fixture) (*fragment, error) {
	entries, err := f.tx.Entries().ByIDs(model.EntriesOf(fixtures))
	if err != nil {
		return nil, err
	}
	others, err := f.tx.Halls().OpenOf(f.EventID, model.PlayersOf(lo.Values(entries)))
	if err != nil {
		return nil, err
	}
	asked := len(fixtures)
	fixtures = lo.UniqBy(slices.Concat(fixtures, lo.Filter(others, func(m model.Fixture, _ int) bool { return m.Started || m.Held })), fixtureID)
	more, badEntries := f.tx.Entries().ByIDs(model.EntriesOf(fixtures[asked:]))
	ties, badTies := f.tx.Fixtures().ByIDs(lo.FilterMap(fixtures, func(m model.Fixture, _ int) (model.ID, bool) { return m.TieID, m.IsBoard() }))
	if err := cmp.Or(badEntries, badTies); err != nil {
		return nil, err
	}
	entries, fixtures = lo.Assign(entries, more), append(fixtures, ties...)
	byTournament := lo.GroupBy(fixtures, func(m model.Fixture) model.ID { return m.TournamentID })
	ids := lo.Without(lo.Uniq(lo.Map(fixtures, func(m model.Fixture, _ int) model.ID { return m.TournamentID })), f.ID)
	tournaments, err := f.tx.Tournaments().ByIDs(ids)
	part := newFragment(f.tx, f.Tournament.Tournament, byTournament[f.ID], entries)
	for _, id := range ids {
		part.addNeighbour(newFragment(f.tx, tournaments[id], byTournament[id], entries))
	}
	return part, err
}

// BreakAll begins, moves or ends a break in all the unfinished tournaments of a locked event. It goes by priority, so that
// the first to be free again is the first to get tables.
func BreakAll(tx *txn.Tx, all []model.Tournament, until model.Instant) error {
	all = lo.Filter(all, func(t model.Tournament, _ int) bool { return t.EndedAt.IsZero() })
	slices.SortStableFunc(all, func(a, b model.Tournament) int { return a.Policy.Rank() - b.Policy.Rank() })
	for _, t := range all {
		c, err := LoadTournament(tx, t)
		if err != nil {
			return err
		}
		c.Hall().TakeBreak(until)
		if err := c.Save(); err != nil {
			return err
		}
	}
	return nil
}
