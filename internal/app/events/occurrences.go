package events

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// Occurrence is one date of a series, as it now stands.
type Occurrence struct {
	// Wall names it, and At is when it starts, after any move.
	recur.Occurrence
	// EventID is empty for one that is not on the calendar yet.
	EventID        model.ID
	Moved, Skipped bool
}

// Span is a stretch of time, with both ends read by [model.ParseTime]. From is now unless it
// is given, and To has no limit.
type Span struct {
	From, To string
	// GoingOn adds to a series' coming dates those that have started and not ended.
	GoingOn bool
}

var endOfTime = model.At(time.Date(2201, time.January, 1, 0, 0, 0, 0, time.UTC))

func (s Span) parse(club model.Club, now model.Instant) (from, to model.Instant, err error) {
	from, badFrom := model.ParseTime("from", s.From, club)
	to, badTo := model.ParseTime("to", s.To, club)
	from, to = cmp.Or(from, now), cmp.Or(to, endOfTime)
	if err := fault.Join(badFrom, badTo); err != nil || !to.Before(from.Time) {
		return from, to, err
	}
	return from, to, fault.Invalid("to", "error.ends_first")
}

// Past so many occurrences, ask from a later time.
const maxListed = 20_000

// Occurrences lists a series' coming dates within a span, ends included, for anybody.
func (e Events) Occurrences(ctx context.Context, id model.ID, span Span, skippedToo bool, page model.Page) ([]Occurrence, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) ([]Occurrence, error) {
		s, err := openSeries(tx, tx.Series().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		from, to, err := span.parse(s.Access.Club, tx.Now())
		if err != nil {
			return nil, err
		}
		if page.Offset > maxListed {
			return nil, fault.Invalid("cursor", "error.too_many_items", "Limit", maxListed)
		}
		now := tx.Now()
		from = model.Later(from, now)
		since := model.At(now.Add(-model.MaxMinutes * time.Minute))
		events, err := tx.Events().InSeries(id, wallclock.Of(from.Time, s.Access.Zone()).Format(time.DateOnly), since)
		if err != nil {
			return nil, err
		}
		var all []Occurrence
		stored, taken := map[string]bool{}, map[model.Instant]bool{}
		for _, e := range events {
			stored[e.Occurrence], taken[e.StartsAt] = true, taken[e.StartsAt] || !e.Cancelled()
			within := (from.Passed(e.StartsAt) || span.GoingOn && e.EndsAt().After(now.Time)) && e.StartsAt.Passed(to)
			if within && (!e.Cancelled() || skippedToo && e.Occurrence != "") {
				all = append(all, Occurrence{recur.Occurrence{Wall: cmp.Or(e.Occurrence, e.Anchor), At: e.StartsAt.Time}, e.ID, e.Moved, e.Cancelled()})
			}
		}
		for _, o := range recur.First(occurrences(s.Series, s.Access.Club, from.Add(-time.Microsecond)), page.Offset+page.Limit+2*len(events)) {
			if !stored[o.Wall] && !taken[model.At(o.At)] && !o.At.After(to.Time) {
				all = append(all, Occurrence{Occurrence: o})
			}
		}
		slices.SortStableFunc(all, func(a, b Occurrence) int { return a.At.Compare(b.At) })
		return model.Cut(all, page), nil
	})
}

// Preview shows anybody the first dates that a series would have with some settings. It may
// be a stored one, or one with the defaults.
func (e Events) Preview(series model.Series, club model.Club, s SeriesSettings, n int) (recur.Schedule, []recur.Occurrence, error) {
	if err := s.applyTimes(&series, club, e.env.Now()); err != nil {
		return recur.Schedule{}, nil, err
	}
	return series.Schedule, recur.First(occurrences(series, club, e.env.Now()), n), nil
}

// Exception is a change to one occurrence. A nil field stays as it is.
type Exception struct {
	Skipped *bool
	// StartsAt is read by [model.ParseTime].
	StartsAt *string
}

// An occurrence further off than this cannot be skipped or moved yet.
const exceptWithin = 2 * timeAhead

// Except lets a director skip or move one occurrence, named by its wall-clock time, even if
// it is not on the calendar yet.
func (e Events) Except(ctx context.Context, id model.ID, wall string, x Exception) (Event, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		s, err := openSeries(tx, tx.Series().Lock, id, model.Director)
		if err != nil {
			return Event{}, err
		}
		h, err := holdOccurrence(tx, s, wall)
		if err == nil && x.Skipped != nil {
			err = h.cancel(*x.Skipped)
		}
		if err == nil {
			err = h.move(x.StartsAt)
		}
		if err != nil {
			return Event{}, err
		}
		return h.saveInSeries(s)
	})
}

func holdOccurrence(tx *txn.Tx, s Series, wall string) (*lockedEvent, error) {
	local, err := time.Parse(wallclock.LocalLayout, wall)
	if err != nil {
		return nil, fault.NotFound("error.no_occurrence")
	}
	events, err := tx.Events().InSeries(s.ID, wall, tx.Now())
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(events, func(e model.Event) bool { return e.Occurrence == wall })
	if i < 0 { // a moved event whose date the series no longer has goes by that date still
		i = slices.IndexFunc(events, func(e model.Event) bool { return e.Occurrence == "" && e.Anchor == wall && !e.Cancelled() })
	}
	if i >= 0 {
		h, _, err := hold(tx, events[i].ID)
		return h, err
	}
	at := wallclock.In(local, s.Access.Zone())
	found := recur.First(occurrences(s.Series, s.Access.Club, at.Add(-time.Second)), 1)
	if wait := at.Sub(tx.Now().Time); len(found) == 0 || found[0].Wall != wall || wait <= 0 || wait > exceptWithin {
		return nil, fault.NotFound("error.no_occurrence")
	}
	return standIn(tx, s.Access.Club, &s.Series, found[0]), nil
}
