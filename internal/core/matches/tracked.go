package matches

import (
	"maps"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/tournament"
)

// tracked is a locked tournament in memory beside a copy of what is stored, so that only the difference is written.
// It is the common part of a whole [WholeTournament] and a fragment.
type tracked struct {
	*conduct.Tournament
	tx         *txn.Tx
	stored     *conduct.Tournament
	neighbours []*fragment
}

// saver is a whole tournament or a fragment of one.
type saver interface {
	records() *tracked
	Save() error
}

func (c *tracked) records() *tracked { return c }

// readNeighbours reads the open matches of the event's other tournaments, which the event's lock holds.
func (c *tracked) readNeighbours() error {
	if c.EventID == "" {
		return nil
	}
	all, err := c.tx.Tournaments().OfEvents(c.EventID)
	if err != nil {
		return err
	}
	others := lo.Filter(all, func(t model.Tournament, _ int) bool { return t.ID != c.ID && t.State == model.Running })
	open, err := c.tx.Fixtures().Open(lo.Map(others, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	if err != nil {
		return err
	}
	entries, err := c.tx.Entries().ByIDs(model.EntriesOf(open))
	fixturesOf := lo.GroupBy(open, func(f model.Fixture) model.ID { return f.TournamentID })
	for _, t := range others {
		c.addNeighbour(newFragment(c.tx, t, fixturesOf[t.ID], lo.PickByKeys(entries, model.EntriesOf(fixturesOf[t.ID]))))
	}
	return err
}

func (c *tracked) addNeighbour(other *fragment) {
	c.neighbours, c.Neighbours = append(c.neighbours, other), append(c.Neighbours, other.Tournament)
}

// differ finds the rows that are new or changed, and the keys of those that are gone.
func differ[T any, K comparable](was, now []T, key func(T) K, same func(a, b T) bool) (changed []T, gone []K) {
	left := make(map[K]int, len(was))
	for i, row := range was {
		left[key(row)] = i
	}
	for _, row := range now {
		if i, known := left[key(row)]; !known || !same(was[i], row) {
			changed = append(changed, row)
		}
		delete(left, key(row))
	}
	for k := range left {
		gone = append(gone, k)
	}
	return changed, gone
}

func equal[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

// writeChanges stores how the records differ from what was read, in an order that the foreign keys allow, and retracts the
// notices about matches that this makes untrue. It returns the fixtures that are new or changed.
func (c *tracked) writeChanges() ([]model.Fixture, error) {
	tx := c.tx
	entries, entriesGone := differ(c.stored.Entries, c.Entries, entryID, equal)
	stages, stagesGone := differ(c.stored.Stages, c.Stages, func(s model.Stage) int { return s.Number }, equal)
	fixtures, fixturesGone := differ(c.stored.Fixtures, c.Fixtures, fixtureID, func(a, b model.Fixture) bool { return a == b })
	replaced := lo.Filter(entries, func(e model.Entry, _ int) bool { return e.Status == model.Replaced })
	// An entry that has been drawn can go only after the fixtures have let go of it.
	drawnGone := lo.FilterMap(c.stored.Entries, func(e model.Entry, _ int) (model.Entry, bool) {
		e.Status = model.Replaced
		return e, e.Lot > 0 && slices.Contains(entriesGone, e.ID)
	})
	lastGone := lo.Map(drawnGone, func(e model.Entry, _ int) model.ID { return e.ID })
	if len(fixtures) > 0 { // which may only have come to wait for a player who is busy elsewhere
		tx.Announce(live.Tournament(c.ID))
	}

	for _, do := range []func() error{
		func() error { return c.release(fixtures, fixturesGone) },
		func() error { return tx.Sheets().Delete(c.outdatedSheets()...) },
		func() error { return c.keepOnline(fixturesGone...) },
		func() error { return tx.Fixtures().Delete(fixturesGone...) },
		func() error { return tx.Stages().Delete(c.ID, stagesGone...) },
		func() error { return tx.Entries().Delete(lo.Without(entriesGone, lastGone...)...) },
		func() error { return tx.Entries().Put(slices.Concat(drawnGone, replaced)...) }, // a player has one live entry at a time
		func() error { return tx.Entries().Put(entries...) },
		func() error { return tx.Stages().Put(stages...) },
		func() error { return tx.Fixtures().Put(fixtures...) },
		func() error { return tx.Entries().Delete(lastGone...) },
		func() error { return c.writeOnline(fixtures) },
		c.writeTournament,
		c.writeLog,
		func() error { return c.retractNotices(fixtures, fixturesGone) },
	} {
		if err := do(); err != nil {
			return nil, err
		}
	}
	return fixtures, nil
}

// finishWriting takes the records as stored from now on, and writes the calls that were made in the neighbours.
func (c *tracked) finishWriting() error {
	c.stored = c.Clone()
	for _, other := range c.neighbours {
		if err := other.write(); err != nil {
			return err
		}
	}
	return nil
}

// outdatedSheets are those of matches that now have other players or another score to start from,
// or that will not be played to their end.
func (c *tracked) outdatedSheets() (ids []model.ID) {
	now := make(map[model.ID]*model.Fixture, len(c.Fixtures))
	for i, f := range c.Fixtures {
		now[f.ID] = &c.Fixtures[i]
	}
	calledOff := c.State == model.Cancelled && c.stored.State != model.Cancelled
	for _, was := range c.stored.Fixtures {
		f := now[was.ID]
		if f == nil || !was.Slots[0].Filled() || !was.Slots[1].Filled() {
			continue
		}
		if !f.SameSides(was) || f.HeadStart != was.HeadStart || f.Outcome != tournament.Played && (f.Outcome != was.Outcome || calledOff) {
			ids = append(ids, f.ID)
		}
	}
	return append(ids, c.matchesOfChangedPairs()...)
}

// matchesOfChangedPairs are the open ones of entries in which a partner has been replaced.
func (c *tracked) matchesOfChangedPairs() []model.ID {
	if c.Plan.Side != model.Pairs {
		return nil
	}
	before, now := lo.KeyBy(c.stored.Entries, entryID), lo.KeyBy(c.Entries, entryID)
	return lo.FilterMap(c.stored.Fixtures, func(f model.Fixture, _ int) (model.ID, bool) {
		was, is := f.Sides(before), f.Sides(now)
		return f.ID, f.Ready() && (was.Players() != is.Players() || was.Partners() != is.Partners())
	})
}

func fixtureID(f model.Fixture) model.ID { return f.ID }

func entryID(e model.Entry) model.ID { return e.ID }

// release detaches results and proposed times from fixtures that are gone or now hold other entries. A match that was played
// stays rated. A walkover is deleted, since it means nothing outside its fixture.
func (c *tracked) release(changed []model.Fixture, released []model.ID) error {
	now := lo.KeyBy(changed, fixtureID)
	var arranged []model.ID
	for _, was := range c.stored.Fixtures {
		if f, ok := now[was.ID]; !ok || f.SameSides(was) {
			continue
		}
		if was.Outcome != tournament.Undecided {
			released = append(released, was.ID)
		}
		if !was.Deadline.IsZero() {
			arranged = append(arranged, was.ID)
		}
	}
	if err := c.tx.Proposals().Clear(slices.Concat(arranged, c.matchesOfChangedPairs())...); err != nil {
		return err
	}
	results, err := c.tx.Results().OfFixtures(released...)
	if err != nil || len(results) == 0 {
		return err
	}
	pool, err := pools.Lock(c.tx, c.Pool(), 0)
	if err != nil {
		return err
	}
	for _, r := range slices.SortedFunc(maps.Values(results), model.CompareResults) {
		players := r.Players()
		voided := model.Details{Players: players[:], Partners: lo.Compact(r.Partners().List()), Number: r.Length, Was: &r.Score}
		if err := c.tx.Record(txn.Change{Action: "match-voided", Club: c.ClubID, Tournament: c.ID, Subject: r.ID, Details: voided}); err != nil {
			return err
		}
		if r.Walkover {
			err = pool.Remove(r)
		} else {
			err = c.tx.Results().Detach(r.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *tracked) writeTournament() error {
	if equal(c.stored.Tournament, c.Tournament.Tournament) {
		return nil
	}
	c.Schedule().NoteChanges(c.stored.Tournament)
	if err := c.tx.Tournaments().Update(c.Tournament.Tournament); err != nil || c.LeagueID == "" || c.State == c.stored.State && c.Disputes == c.stored.Disputes {
		return err
	}
	return c.tx.Jobs().Hasten(model.LeagueJob, c.LeagueID, c.Now) // its season may be over
}

func (c *tracked) writeLog() error {
	for _, n := range c.Log {
		if err := c.tx.Record(txn.Change{Action: n.Action, Club: c.ClubID, Tournament: c.ID, Subject: c.ID, Details: n.Details}); err != nil {
			return err
		}
	}
	c.Log = nil
	return nil
}
