package events

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/ical"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// A feed reaches so far back, and holds no more than so many events.
const (
	feedPast = 90 * 24 * time.Hour
	maxFeed  = 3000
)

// ClubFeed is a club's events, and its tournaments outside any, as iCalendar. It is for anybody.
// Site is the scheme and host for its links.
func (e Events) ClubFeed(ctx context.Context, slug, site string) ([]byte, error) {
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]byte, error) {
		// The coming events must not be crowded out by the past ones.
		now := tx.Now()
		from := model.At(now.Add(-feedPast))
		past, badPast := tx.Events().Latest(club.ID, from, now, maxFeed/3)
		coming, badComing := tx.Events().Since(club.ID, now, model.Page{Limit: maxFeed - len(past)})
		tournaments, err := tx.Tournaments().Alone(club.ID, from, endOfTime)
		entries := slices.Concat(lo.Map(slices.Concat(past, coming), func(e model.Event, _ int) ical.Entry { return eventEntry(e) }), lo.Map(tournaments, func(t model.Tournament, _ int) ical.Entry { return tournamentEntry(t) }))
		return ical.Feed(club.Name, site, now.Time, entries), cmp.Or(badPast, badComing, err)
	})
}

// PersonalFeed is for whoever holds an account's private link. It has the events that the
// account is coming to, the tournaments that it has entered, and its matches in deadline windows.
func (e Events) PersonalFeed(ctx context.Context, key, site string) ([]byte, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]byte, error) {
		account, err := tx.Accounts().ByCalendarKey(key)
		if err != nil {
			return nil, txn.Missing(err, "error.no_feed")
		}
		from := model.At(tx.Now().Add(-feedPast))
		hidden, err := tx.Clubs().HiddenFrom(account.ID)
		if err != nil {
			return nil, err
		}
		entries, err := attendedEntries(tx, account.ID, from, hidden)
		if err != nil {
			return nil, err
		}
		fixtures, err := tx.Fixtures().Appointed(account.ID, from)
		if err != nil {
			return nil, err
		}
		matches, err := view.Fixtures(tx.Tx, fixtures)
		if err != nil {
			return nil, err
		}
		for _, m := range slices.DeleteFunc(matches, func(m view.Match) bool { return slices.Contains(hidden, m.ClubID()) || m.SideOf(account.ID) < 0 }) {
			entries = append(entries, matchEntry(m, account.Reads()))
		}
		return ical.Feed(account.Reads().T("calendar.own_feed", "Nick", account.Nick), site, tx.Now().Time, entries), nil
	})
}

// attendedEntries are the events and tournaments that an account is going to, outside some clubs.
func attendedEntries(tx *txn.Tx, account model.ID, from model.Instant, hidden []model.ID) (entries []ical.Entry, _ error) {
	going, err := tx.Events().Attendances(account, from)
	if err != nil {
		return nil, err
	}
	ids := lo.Map(going, func(a model.Attendance, _ int) model.ID { return a.ID })
	events, err := tx.Events().ByIDs(ids)
	if err != nil {
		return nil, err
	}
	tournaments, err := tx.Tournaments().ByIDs(ids)
	if err != nil {
		return nil, err
	}
	for _, a := range going {
		entry, club := tournamentEntry(tournaments[a.ID]), tournaments[a.ID].ClubID
		if e, isEvent := events[a.ID]; isEvent {
			entry, club = eventEntry(e), e.ClubID
		}
		entry.Tentative = a.Sure == 0
		if !slices.Contains(hidden, club) {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b ical.Entry) int { return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(a.ID, b.ID)) })
	return entries, nil
}

func eventEntry(e model.Event) ical.Entry {
	return ical.Entry{
		ID: string(e.ID), Path: "/events/" + string(e.ID), Title: e.Name, About: e.About, Venue: e.Venue,
		Start: e.StartsAt.Time, End: e.EndsAt(), Revision: e.Revision, Cancelled: e.Cancelled(),
	}
}

func tournamentEntry(t model.Tournament) ical.Entry {
	return ical.Entry{
		ID: string(t.ID), Path: "/tournaments/" + string(t.ID), Title: t.Name, About: t.About,
		Start: t.StartsAt.Time, End: t.StartsAt.Add(usualMinutes * time.Minute), Revision: t.Revision, Cancelled: t.State == model.Cancelled,
	}
}

// matchEntry stands at the deadline until a time is agreed, and then moves there.
func matchEntry(m view.Match, l i18n.Language) ical.Entry {
	f, pair := m.Fixture, m.Sides[0].Name+" — "+m.Sides[1].Name
	entry := ical.Entry{
		ID: string(m.ID), Path: "/matches/" + string(m.ID), About: m.Tournament.Name + " · " + naming.Round(*f).In(l), Revision: f.Revision,
		Title: l.T("calendar.deadline", "Pair", pair), Start: f.Deadline.Time, Cancelled: !m.State.Open(),
	}
	if !f.StartsAt.IsZero() {
		entry.Title, entry.Start, entry.End = pair, f.StartsAt.Time, f.StartsAt.Add(time.Duration(m.Length)*m.Tournament.Pace(nil))
		entry.Cancelled = entry.Cancelled && f.Outcome != tournament.Played
	}
	if entry.Cancelled {
		entry.Revision++
	}
	return entry
}

// FeedKey is the secret part of the caller's private link. Renewing it ends the old one.
func (e Events) FeedKey(ctx context.Context, renew bool) (string, error) {
	if caller := txn.CallerOf(ctx); !renew {
		return caller.Account.CalendarKey, caller.NeedAccount()
	}
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (string, error) {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return "", err
		}
		account.CalendarKey = model.NewKey()
		return account.CalendarKey, tx.Accounts().Update(account)
	})
}
