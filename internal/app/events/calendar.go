package events

import (
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Between lists a club's events that end after one time and start before another, for anybody.
func (e Events) Between(ctx context.Context, slug string, span Span, page model.Page) ([]view.Event, error) {
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]view.Event, error) {
		from, to, err := span.parse(club.Club, tx.Now())
		if err != nil {
			return nil, err
		}
		return between(tx, []model.ID{club.ID}, from, to, page)
	})
}

func between(tx *txn.Tx, clubs []model.ID, from, to model.Instant, page model.Page) ([]view.Event, error) {
	stored, err := tx.Events().Between(clubs, from, to, page)
	if err != nil {
		return nil, err
	}
	return view.Events(tx.Tx, stored)
}

// Date is a line of a calendar: an event, or a tournament outside any.
type Date struct {
	At, End    time.Time
	Event      *view.Event
	Tournament *view.Tournament
}

// Calendar lists a club's first dates that end after one time and start before another, for anybody.
func (e Events) Calendar(ctx context.Context, slug string, from, to time.Time, most int) ([]Date, error) {
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Date, error) {
		events, err := between(tx, []model.ID{club.ID}, model.At(from), model.At(to), model.Page{Limit: most})
		if err != nil {
			return nil, err
		}
		alone, err := tx.Tournaments().Alone(club.ID, model.At(from.Add(-longestSitting)), model.At(to))
		if err != nil {
			return nil, err
		}
		now := tx.Now()
		tournaments, err := view.Tournaments(tx.Tx, lo.Filter(alone, func(t model.Tournament, _ int) bool { return endOf(t, now).After(from) }))
		return model.Cut(datesOf(events, tournaments, now), model.Page{Limit: most}), err
	})
}

// longestSitting bounds a tournament outside any event on the calendar. One that is played over
// weeks, or is left unfinished, stands there for its opening day.
const longestSitting = 12 * time.Hour

// endOf is when a tournament outside any event leaves the calendar.
func endOf(t model.Tournament, now model.Instant) time.Time {
	end := model.At(t.StartsAt.Add(usualMinutes * time.Minute))
	switch t.State {
	case model.Finished:
		end = model.Later(t.EndedAt, t.StartsAt)
	case model.Running:
		end = model.Later(end, model.At(now.Add(time.Minute)))
	}
	return model.Sooner(end, model.At(t.StartsAt.Add(longestSitting))).Time
}

// Coming lists the first events that are going on or start within two weeks, in the caller's clubs.
func (e Events) Coming(ctx context.Context, page model.Page) ([]view.Event, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]view.Event, error) {
		_, clubs, err := access.CallersClubs(tx)
		if err != nil {
			return nil, err
		}
		return between(tx, clubs, tx.Now(), model.At(tx.Now().AddDate(0, 0, 14)), page)
	})
}
