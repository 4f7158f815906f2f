package clubs

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/view"
)

// prepareZone takes the locks that [changeZone] needs, if the owner asks for another zone.
// They come before the club's own lock.
func prepareZone(tx *txn.Tx, slug string, zone *string) error {
	if zone == nil {
		return nil
	}
	club, err := access.BySlug(tx, slug, model.Owner)
	if err != nil || club.TimeZone == *zone {
		return err
	}
	_, err = tx.LockCalendar(club.ID, tx.Now())
	return err
}

// changeZone moves all the future times of a club that has left a time zone, so that its new
// clocks show them as the old ones did, and tells those whom they concern.
func changeZone(tx *txn.Tx, club model.Club, was string) error {
	z := zoneChange{tx: tx, club: club, from: model.Club{TimeZone: was}.Zone(), now: tx.Now()}
	calendar, err := tx.LockCalendar(club.ID, z.now)
	if err != nil {
		return err
	}
	byEvent := lo.GroupBy(calendar.Tournaments, func(t model.Tournament) model.ID { return t.EventID })
	for _, e := range calendar.Events {
		if err := z.moveEvent(e, byEvent[e.ID]); err != nil {
			return err
		}
	}
	for _, t := range calendar.Tournaments {
		if err := z.moveTournament(t.ID); err != nil {
			return err
		}
	}
	for _, l := range calendar.Leagues {
		if err := z.moveLeague(l); err != nil {
			return err
		}
	}
	for _, s := range calendar.Series {
		if err := tx.Jobs().Hasten(model.SeriesJob, s.ID, z.now); err != nil {
			return err
		}
	}
	return nil
}

type zoneChange struct {
	tx   *txn.Tx
	club model.Club
	from *time.Location
	now  model.Instant
}

// move leaves alone a time that has passed, and one that the new clocks have passed already.
func (z zoneChange) move(at model.Instant) model.Instant {
	if !at.After(z.now.Time) {
		return at
	}
	if moved := wallclock.In(wallclock.Of(at.Time, z.from), z.club.Zone()); moved.After(z.now.Time) {
		return model.At(moved)
	}
	return at
}

func (z zoneChange) moveEvent(e model.Event, tournaments []model.Tournament) error {
	by := z.move(e.StartsAt).Sub(e.StartsAt.Time)
	if by == 0 {
		return nil
	}
	for _, at := range []*model.Instant{&e.StartsAt, &e.OpensAt, &e.RemindAt} {
		if !at.IsZero() {
			*at = model.At(at.Add(by))
		}
	}
	e.Revision++
	z.tx.Announce(live.Club(e.ClubID))
	if err := z.tx.Events().Put(e); err != nil || e.Cancelled() {
		return err
	}
	// A job that runs too soon sets itself again.
	if due := model.Sooner(e.OpensAt, e.RemindAt); !due.IsZero() {
		if err := z.tx.Jobs().Hasten(model.EventJob, e.ID, due); err != nil {
			return err
		}
	}
	to, err := view.Attendees(z.tx.Tx, e.ID, tournaments)
	if err != nil {
		return err
	}
	return z.tell(model.EventChanged, model.Facts{Event: e.ID, StartsAt: e.StartsAt}, to)
}

func (z zoneChange) moveTournament(id model.ID) error {
	// It is read again, since saving another tournament of its event may have changed it.
	was, err := z.tx.Tournaments().Get(id)
	if err != nil {
		return err
	}
	c, err := matches.LoadTournament(z.tx, was)
	if err != nil {
		return err
	}
	c.Schedule().ChangeZone(z.club.TimeZone, z.move)
	z.tx.Announce(live.Tournament(id))
	if err := c.Save(); err != nil {
		return err
	}
	if err := z.moveProposals(c.Fixtures); err != nil {
		return err
	}
	// An event has told its own people of the start.
	next, before := cmp.Or(c.DrawDueAt, c.NextRoundAt), cmp.Or(was.DrawDueAt, was.NextRoundAt)
	if next == before || c.EventID != "" && c.State == model.Registration {
		return nil
	}
	entrants := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() })
	return z.tell(model.TimesMoved, model.Facts{Tournament: id, StartsAt: next}, lo.Map(entrants, func(e model.Entry, _ int) model.ID { return e.AccountID }))
}

func (z zoneChange) moveProposals(fixtures []model.Fixture) error {
	proposals, err := z.tx.Proposals().OfFixtures(lo.Map(lo.Filter(fixtures, func(f model.Fixture, _ int) bool { return f.Ready() }), func(f model.Fixture, _ int) model.ID { return f.ID })...)
	if err != nil {
		return err
	}
	for _, p := range proposals {
		p.StartsAt = z.move(p.StartsAt)
		if err := z.tx.Proposals().Put(p); err != nil {
			return err
		}
	}
	return nil
}

func (z zoneChange) moveLeague(l model.League) error {
	at := z.move(l.StartsAt)
	if at == l.StartsAt {
		return nil
	}
	l.StartsAt = at
	if err := z.tx.Leagues().Put(l); err != nil {
		return err
	}
	if err := z.tx.Jobs().Hasten(model.LeagueJob, l.ID, at); err != nil {
		return err
	}
	players, err := z.tx.Leagues().Entrants(l.ID)
	if err != nil {
		return err
	}
	return z.tell(model.TimesMoved, model.Facts{League: l.ID, StartsAt: at}, lo.FlatMap(players, func(e model.Entrant, _ int) []model.ID { return e.Accounts() }))
}

func (z zoneChange) tell(kind model.NoticeKind, facts model.Facts, to []model.ID) error {
	if len(to) == 0 {
		return nil
	}
	return outbox.Send(z.tx, z.club.ID, outbox.Message{Kind: kind, Facts: facts, To: to})
}
