package step

import (
	"cmp"
	"maps"
	"time"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// A call to a table is not worth sending after this.
const callLasts = 30 * time.Minute

// tell sends the contest's alerts, and the news that its changed fixtures hold.
func (c *Contest) tell(changed []store.Fixture) error {
	alerts := append(c.Alerts, c.newsOf(changed)...) //nolint:gocritic // the contest's own list is dropped
	c.Alerts = nil
	var matches []store.Fixture
	for _, a := range alerts {
		matches = append(matches, a.Match)
	}
	if len(alerts) == 0 {
		return nil
	}
	known := sift.Index(c.Entries, entryID)
	entries, err := c.tx.Entries().ByIDs(sift.Where(store.EntriesOf(matches), func(id store.ID) bool { return known[id].ID == "" }))
	if err != nil {
		return err
	}
	maps.Copy(entries, known)
	var tidings []Tiding
	for _, a := range alerts {
		t := c.tidingOf(a, entries)
		if a.Kind.Topic() != store.Directing {
			tidings = append(tidings, t)
		} else if err := c.tx.TellDirectors(c.ClubID, t); err != nil {
			return err
		}
	}
	return c.tx.Tell(c.ClubID, tidings...)
}

func (c *Contest) newsOf(changed []store.Fixture) (news []conduct.Alert) {
	open := sift.Where(changed, func(f store.Fixture) bool { return f.Ready() && !f.Early })
	if len(open) == 0 {
		return nil
	}
	before := make(map[store.ID]*store.Fixture, len(c.stored.Fixtures))
	for i, f := range c.stored.Fixtures {
		before[f.ID] = &c.stored.Fixtures[i]
	}
	for _, f := range open {
		if kind := c.newsKind(*cmp.Or(before[f.ID], &store.Fixture{}), f); kind != "" {
			news = append(news, conduct.Alert{Kind: kind, Match: f})
		}
	}
	return news
}

// newsKind is what the players of an open match need to hear of a change to it, if anything.
func (c *Contest) newsKind(was, f store.Fixture) store.NoticeKind {
	fresh := !was.Ready() || was.Early || was.Slots != f.Slots
	switch {
	case f.Table > 0 && (fresh || f.Table != was.Table):
		return store.Called
	case fresh && f.Kind == store.LadderStage:
		return store.Challenged
	case fresh && f.Kind == store.RoundRobinStage && f.Round > 1 && was.ID == "":
		return "" // without a timetable all its rounds open at the draw
	case fresh:
		return store.Paired
	case f.Deadline != was.Deadline && !f.Deadline.IsZero():
		return store.DeadlineMoved
	case f.StartsAt != was.StartsAt:
		return store.TimeSet
	}
	return ""
}

func (c *Contest) tidingOf(a conduct.Alert, entries map[store.ID]store.Entry) Tiding {
	f := a.Match
	t := Tiding{Kind: a.Kind, Facts: store.Facts{
		Tournament: c.ID, Match: f.ID, Round: cmp.Or(a.Round, f.Round), Length: f.Length, Table: f.Table, Count: a.Count,
		StartsAt: f.StartsAt, Deadline: f.Deadline,
	}}
	switch a.Kind {
	case store.TimeProposed, store.RoundSoon, store.TournamentSoon:
		t.Facts.StartsAt = a.At
	case store.Called:
		t.StaleAt = store.At(c.Now.Add(callLasts))
	case store.Challenged:
		a.By = f.Slots[0].Entry
	}
	if a.Kind.Topic() == store.Reminders {
		t.StaleAt = a.At
	}
	for _, e := range a.Entries {
		t.To = append(t.To, e.AccountID)
	}
	if a.Kind == store.PlaceGiven {
		t.Facts.By = a.Entries[0].PlayerID
	}
	for _, id := range store.EntriesOf([]store.Fixture{f}) {
		e := entries[id]
		if t.Facts.Players = append(t.Facts.Players, e.PlayerID); id == store.ID(a.By) {
			t.Facts.By = e.PlayerID
		}
		// Nobody needs to hear what they have just done.
		if own := c.tx.Caller.Is(e.AccountID); !own || a.Kind.Topic() != store.Arrangements && t.Facts.By != e.PlayerID {
			t.To = append(t.To, e.AccountID)
		}
	}
	return t
}

// quietNotices takes a match that has ended off its players' counts of unread notices.
func (m *Match) quietNotices() error {
	if m.Accounts == [2]store.ID{} {
		return nil
	}
	return m.tx.Notices().MarkOver(m.ID, m.Accounts[:], m.tx.Now())
}
