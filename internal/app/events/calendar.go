package events

import (
	"context"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Between lists a club's events that start from one time and before another, for anybody.
func (e Events) Between(ctx context.Context, slug string, span Span, page store.Page) ([]view.Event, error) {
	return step.Read(ctx, e.env, func(tx *step.Tx) ([]view.Event, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err != nil {
			return nil, err
		}
		from, to, err := span.parse(club.Club, tx.Now())
		if err != nil {
			return nil, err
		}
		return between(tx, []store.ID{club.ID}, from, to, page)
	})
}

func between(tx *step.Tx, clubs []store.ID, from, to store.Instant, page store.Page) ([]view.Event, error) {
	stored, err := tx.Events().Between(clubs, from, to, page)
	if err != nil {
		return nil, err
	}
	return view.Events(tx.Tx, stored)
}

// Date is a line of a calendar: an event, or a tournament outside any.
type Date struct {
	At         time.Time
	Event      *view.Event
	Tournament *view.Tournament
}

// Calendar lists a club's first dates from one time and before another, for anybody.
func (e Events) Calendar(ctx context.Context, slug string, from, to time.Time, most int) ([]Date, error) {
	return step.Read(ctx, e.env, func(tx *step.Tx) ([]Date, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err != nil {
			return nil, err
		}
		events, err := between(tx, []store.ID{club.ID}, store.At(from), store.At(to), store.Page{Limit: most})
		if err != nil {
			return nil, err
		}
		alone, err := tx.Tournaments().Alone(club.ID, store.At(from), store.At(to))
		if err != nil {
			return nil, err
		}
		tournaments, err := view.Tournaments(tx.Tx, alone)
		dates := slices.Concat(
			sift.Each(events, func(e view.Event) Date { return Date{At: e.StartsAt.Time, Event: &e} }),
			sift.Each(tournaments, func(t view.Tournament) Date { return Date{At: t.StartsAt.Time, Tournament: &t} }))
		slices.SortStableFunc(dates, func(a, b Date) int { return a.At.Compare(b.At) })
		return store.Cut(dates, store.Page{Limit: most}), err
	})
}

// Coming lists the first events of the next two weeks in the caller's clubs.
func (e Events) Coming(ctx context.Context, page store.Page) ([]view.Event, error) {
	return step.Read(ctx, e.env, func(tx *step.Tx) ([]view.Event, error) {
		_, clubs, err := tx.CallersClubs()
		if err != nil {
			return nil, err
		}
		return between(tx, clubs, tx.Now(), store.At(tx.Now().AddDate(0, 0, 14)), page)
	})
}
