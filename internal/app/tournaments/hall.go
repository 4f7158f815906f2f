package tournaments

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Hall is an event with all of its tournaments, from one moment. Its lists must not be written to.
type Hall struct {
	model.Event
	Access access.Club
	Now    time.Time
	// Tournaments are in the order of priority, without those that were called off.
	Tournaments []Whole
}

// Hall shows an event to a caller who must have the role in its club. All who ask at once share one reading.
func (c Tournaments) Hall(ctx context.Context, event model.ID, role model.Role) (Hall, error) {
	club, err := txn.Read(ctx, c.env, func(tx *txn.Tx) (access.Club, error) {
		_, club, err := access.Find(tx, tx.Events().Get, event, "error.no_event", role)
		return club, err
	})
	if err != nil {
		return Hall{}, err
	}
	h, err := txn.Share(ctx, c.env, "hall "+string(event), func(ctx context.Context) (Hall, error) {
		return txn.Read(ctx, c.env, func(tx *txn.Tx) (Hall, error) { return readHall(tx, event) })
	})
	h.Access, h.Tournaments = club, lo.Map(h.Tournaments, func(w Whole, _ int) Whole { w.Access = club; return w })
	return h, err
}

func readHall(tx *txn.Tx, event model.ID) (h Hall, err error) {
	if h.Event, err = tx.Events().Get(event); err != nil {
		return h, err
	}
	all, err := tx.Tournaments().OfEvents(event)
	if err != nil {
		return h, err
	}
	all = slices.DeleteFunc(all, func(t model.Tournament) bool { return t.State == model.Cancelled })
	slices.SortStableFunc(all, func(a, b model.Tournament) int { return a.Policy.Rank() - b.Policy.Rank() })
	states, err := view.ReadTournaments(tx.Tx, tx.Now(), all...)
	if err != nil {
		return h, err
	}
	conduct.ShareHall(states)
	for _, t := range states {
		if err := view.Screen(tx.Tx, t); err != nil {
			return h, err
		}
	}
	unsettled := store.Unsettled()
	unsettled.ClubID, h.Now = h.ClubID, tx.Now().Time
	h.Tournaments, err = showWholes(tx, unsettled, states...)
	return h, err
}

// Playing are the matches in play, by table.
func (h Hall) Playing() []view.Match {
	all := lo.FlatMap(h.Tournaments, func(w Whole, _ int) []view.Match { return w.Playing })
	slices.SortStableFunc(all, func(a, b view.Match) int { return a.Fixture.Table - b.Fixture.Table })
	return all
}

// Queue is the matches that can start, in the order of calling.
func (h Hall) Queue() []view.Match {
	all := lo.FlatMap(h.Tournaments, func(w Whole, _ int) []view.Match { return w.Queue })
	slices.SortStableFunc(all, func(a, b view.Match) int {
		return conduct.CallingOrder(a.Tournament, b.Tournament, a.Fixture, b.Fixture)
	})
	return all
}

// Blocked are the matches that wait for a player who is in another tournament's.
func (h Hall) Blocked() []view.Match {
	return lo.FlatMap(h.Tournaments, func(w Whole, _ int) []view.Match { return w.Blocked })
}

// Open are the tournaments that take entries.
func (h Hall) Open() []Whole {
	return lo.Filter(h.Tournaments, func(w Whole, _ int) bool { return w.TakesEntries() })
}

// HallDesk is what those who run an event need to know now.
type HallDesk struct {
	Hall
	// Desks has one for each of its tournaments.
	Desks []Desk
}

// HallDesk is for a scorekeeper.
func (c Tournaments) HallDesk(ctx context.Context, event model.ID) (d HallDesk, err error) {
	d.Hall, err = c.Hall(ctx, event, model.Scorekeeper)
	d.Desks = make([]Desk, len(d.Tournaments))
	for i := 0; i < len(d.Desks) && err == nil; i++ {
		d.Desks[i], err = deskOf(d.Tournaments[i])
	}
	return d, err
}

// FreeTables are those that any of its tournaments could use, the lowest first.
func (d HallDesk) FreeTables() []int {
	return slices.Compact(slices.Sorted(slices.Values(lo.FlatMap(d.Desks, func(one Desk, _ int) []int { return one.FreeTables }))))
}
