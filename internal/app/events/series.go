package events

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// occurrences lists those of a series that come after a time.
func occurrences(s model.Series, club model.Club, after time.Time) iter.Seq[recur.Occurrence] {
	if first := wallclock.Midnight(s.FirstDate, club.Zone()); first.After(after) {
		after = first.Add(-time.Second)
	}
	return func(yield func(recur.Occurrence) bool) {
		for o := range s.Schedule.After(after, club.Zone()) {
			if !s.EndedAt.IsZero() || s.LastDate != "" && recur.Date(o.Wall) > s.LastDate || !yield(o) {
				return
			}
		}
	}
}

// Series is a series and the caller's access to its club.
type Series struct {
	model.Series
	Access access.Club
}

// CreateSeries is for a director. It puts the coming events on the calendar at once.
func (e Events) CreateSeries(ctx context.Context, slug string, s SeriesSettings) (Series, error) {
	return access.Write(ctx, e.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (Series, error) {
		series := SeriesDefaults()
		series.ID, series.ClubID, series.CreatedAt = model.NewID(), club.ID, tx.Now()
		if err := s.apply(&series, club.Club, tx.Now().Time); err != nil {
			return Series{}, err
		}
		if err := access.NeedRoom(tx, club.ID, model.SeriesQuota, 1); err != nil {
			return Series{}, err
		}
		others, err := tx.Series().OfClub(club.ID, model.Page{Offset: MaxSeries - 1, Limit: 1})
		if err != nil || len(others) > 0 && others[0].EndedAt.IsZero() {
			return Series{}, cmp.Or(err, error(fault.Conflict("error.too_many_series", "Limit", MaxSeries)))
		}
		return Series{series, club}, saveSeries(tx, club.Club, series, series, "series-created")
	})
}

// UpdateSeries is for a director. Events that have started stay as they are, and the others
// keep what a director has changed in them.
func (e Events) UpdateSeries(ctx context.Context, id model.ID, s SeriesSettings) (Series, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Series, error) { return changeSeries(tx, id, "series-changed", s.change) })
}

func (s SeriesSettings) change(series *Series, now model.Instant) error {
	if !series.EndedAt.IsZero() {
		return fault.Conflict("error.series_ended")
	}
	return s.apply(&series.Series, series.Access.Club, now.Time)
}

// WouldCancel tells a director which events [Events.UpdateSeries] would cancel.
func (e Events) WouldCancel(ctx context.Context, id model.ID, s SeriesSettings) ([]model.Event, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]model.Event, error) {
		was, err := openSeries(tx, tx.Series().Get, id, model.Director)
		if err != nil {
			return nil, err
		}
		series := was
		if err := s.change(&series, tx.Now()); err != nil {
			return nil, err
		}
		p, err := readPlan(tx, was.Access.Club, series.Series, tx.Events().InSeries)
		if err != nil {
			return nil, err
		}
		p.change(was.Series)
		return p.cancelled(), nil
	})
}

// EndSeries lets a director cancel all of a series' events that have not started.
func (e Events) EndSeries(ctx context.Context, id model.ID) (Series, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Series, error) {
		return changeSeries(tx, id, "series-ended", func(series *Series, now model.Instant) error {
			series.EndedAt = cmp.Or(series.EndedAt, now)
			return nil
		})
	})
}

func changeSeries(tx *txn.Tx, id model.ID, action string, change func(*Series, model.Instant) error) (Series, error) {
	was, err := openSeries(tx, tx.Series().Lock, id, model.Director)
	series := was
	if err == nil {
		err = change(&series, tx.Now())
	}
	if err != nil {
		return series, err
	}
	return series, saveSeries(tx, series.Access.Club, was.Series, series.Series, action)
}

func saveSeries(tx *txn.Tx, club model.Club, was, series model.Series, action string) error {
	if err := tx.Series().Put(series); err != nil {
		return err
	}
	if err := tx.Record(txn.Change{Action: action, Club: club.ID, Subject: series.ID}); err != nil {
		return err
	}
	p, err := readPlan(tx, club, series, tx.Events().LockInSeries)
	if err != nil {
		return err
	}
	p.change(was)
	return p.save()
}

// AttendSeries is the job of a series: it keeps the calendar filled ahead.
func (e Events) AttendSeries(ctx context.Context, id model.ID) error {
	return txn.Attend(ctx, e.env, func(tx *txn.Tx) error {
		s, err := openSeries(tx, tx.Series().Lock, id, model.Director)
		if err != nil {
			return err
		}
		return fillCalendar(tx, s)
	})
}

// GetSeries shows a series to a caller who must have the role in its club.
func (e Events) GetSeries(ctx context.Context, id model.ID, role model.Role) (Series, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (Series, error) { return openSeries(tx, tx.Series().Get, id, role) })
}

// SeriesOf lists a club's series for anybody, those that have ended last.
func (e Events) SeriesOf(ctx context.Context, slug string, page model.Page) ([]Series, error) {
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Series, error) {
		all, err := tx.Series().OfClub(club.ID, page)
		return lo.Map(all, func(s model.Series, _ int) Series { return Series{s, club} }), err
	})
}

func openSeries(tx *txn.Tx, find func(model.ID) (model.Series, error), id model.ID, role model.Role) (s Series, err error) {
	s.Series, s.Access, err = access.Find(tx, find, id, "error.no_series", role)
	return s, err
}
