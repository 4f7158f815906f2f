package events

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// WhatsOn lists the first dates of the coming week in all clubs that are not private, for anybody.
func (e Events) WhatsOn(ctx context.Context, place model.Place, page model.Page) ([]Date, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]Date, error) {
		now, n := tx.Now(), page.Offset+page.Limit
		end := model.At(now.AddDate(0, 0, 7))
		stored, err := tx.Listings().Events(place, now, end, n)
		if err != nil {
			return nil, err
		}
		events, err := view.Events(tx.Tx, stored)
		if err != nil {
			return nil, err
		}
		alone, err := tx.Listings().Tournaments(place, model.At(now.Add(-longestSitting)), end, n)
		if err != nil {
			return nil, err
		}
		tournaments, err := view.Tournaments(tx.Tx, alone)
		return model.Cut(datesOf(events, tournaments, now), page), err
	})
}

// Cities lists those with the most clubs.
func (e Events) Cities(ctx context.Context) ([]string, error) {
	const most = 12
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]string, error) { return tx.Clubs().Cities(most) })
}

// datesOf puts events and tournaments in order of time.
func datesOf(events []view.Event, tournaments []view.Tournament, now model.Instant) []Date {
	dates := slices.Concat(
		lo.Map(events, func(e view.Event, _ int) Date { return Date{At: e.StartsAt.Time, End: e.EndsAt(), Event: &e} }),
		lo.Map(tournaments, func(t view.Tournament, _ int) Date {
			return Date{At: cmp.Or(t.StartsAt, t.CreatedAt).Time, End: endOf(t.Tournament, now), Tournament: &t}
		}))
	slices.SortStableFunc(dates, func(a, b Date) int { return a.At.Compare(b.At) })
	return dates
}

// Club is the one whose date it is.
func (d Date) Club() model.Club {
	if d.Event != nil {
		return d.Event.Club
	}
	return d.Tournament.Club
}

// Tournaments are an event's, or the one that stands alone.
func (d Date) Tournaments() []view.Tournament {
	if d.Event != nil {
		return d.Event.Tournaments
	}
	return []view.Tournament{*d.Tournament}
}

// Today reports whether the date has begun, or begins before its club's day is out.
func (d Date) Today(now time.Time) bool {
	year, month, day := now.In(d.Club().Zone()).Date()
	return d.At.Before(time.Date(year, month, day+1, 0, 0, 0, 0, d.Club().Zone()))
}
