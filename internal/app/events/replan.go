package events

import (
	"cmp"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/recur"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/wallclock"
)

// A series keeps so many events on the calendar, within so long. Those whose registration is
// open come on top, up to a limit.
const (
	eventsAhead = 100
	timeAhead   = 366 * 24 * time.Hour
	maxAhead    = 200
	// An event follows its series to another day that is no further off than this.
	followWithin = 3 * 24 * time.Hour
)

// slot is an occurrence of a series, and the event that stands for it.
type slot struct {
	recur.Occurrence
	// due says that it is near enough to be on the calendar.
	due   bool
	event *held
}

// replan brings a locked series' events into line with it. An event is known by its wall-clock
// time, so however often this runs, each occurrence has one. It makes none in the past.
func replan(tx *step.Tx, club store.Club, was, series store.Series) error {
	now := tx.Now()
	today := wallclock.Of(now.Time, club.Zone()).Format(time.DateOnly)
	events, err := holdAll(tx, club, &series, today, now)
	if err != nil {
		return err
	}
	slots := slotsOf(series, club, today, now, events)
	unplaced := assign(slots, sift.Where(events, func(h *held) bool { return h.Occurrence >= today || !series.EndedAt.IsZero() }))
	for _, h := range events {
		if !h.started() {
			h.template, h.Gathering = was.Tournament, follow(h.Gathering, was.Gathering, series.Gathering)
		}
	}
	for _, h := range sift.Where(unplaced, func(h *held) bool { return !h.started() }) {
		h.Occurrence, h.CancelledAt = "", cmp.Or(h.CancelledAt, now)
	}
	next := store.Instant{}
	for _, s := range slots {
		switch h := s.event; {
		case h == nil && s.due:
			events = append(events, standIn(tx, club, &series, s.Occurrence))
		case h != nil:
			if h.Occurrence = s.Wall; !h.Moved && !h.started() && s.At.After(now.Time) {
				h.StartsAt = store.At(s.At)
			}
		}
		if s.At.After(now.Time) {
			next = store.Sooner(next, store.Sooner(store.At(s.At), store.At(now.Add(timeAhead/12))))
		}
	}
	for _, h := range events {
		save := h.save
		if h.started() {
			save = h.write
		}
		h.routine = true
		if err := save(); err != nil {
			return err
		}
	}
	return tx.Jobs().Set(store.SeriesJob, series.ID, next)
}

func holdAll(tx *step.Tx, club store.Club, series *store.Series, today string, now store.Instant) ([]*held, error) {
	events, err := tx.Events().LockInSeries(series.ID, today, now)
	if err != nil {
		return nil, err
	}
	tournaments, err := tx.Tournaments().OfEvents(sift.Each(events, func(e store.Event) store.ID { return e.ID })...)
	byEvent := sift.Group(tournaments, func(t store.Tournament) store.ID { return t.EventID })
	return sift.Each(events, func(e store.Event) *held {
		return &held{Event: e, was: e, tournaments: byEvent[e.ID], series: series, tx: tx, club: club, now: now}
	}), err
}

// standIn is a new event for an occurrence.
func standIn(tx *step.Tx, club store.Club, series *store.Series, o recur.Occurrence) *held {
	h := fresh(tx, club)
	h.series, h.SeriesID, h.Occurrence, h.Gathering, h.StartsAt = series, series.ID, o.Wall, series.Gathering, store.At(o.At)
	return h
}

// slotsOf lists the occurrences from the start of today, as far as they are due or may have
// an event already, and one more.
func slotsOf(series store.Series, club store.Club, today string, now store.Instant, events []*held) (slots []slot) {
	var last time.Time
	if len(events) > 0 {
		last = wallclock.Midnight(recur.Date(events[len(events)-1].Occurrence), club.Zone()).Add(followWithin + 48*time.Hour)
	}
	ahead := 0
	for o := range occurrences(series, club, wallclock.Midnight(today, club.Zone()).Add(-time.Second)) {
		wait := o.At.Sub(now.Time)
		if wait > 0 {
			ahead++
		}
		due := wait > 0 && (ahead <= eventsAhead && wait <= timeAhead || ahead <= maxAhead && wait <= time.Duration(series.LeadHours)*time.Hour)
		if slots = append(slots, slot{Occurrence: o, due: due}); !due && wait > 0 && o.At.After(last) {
			break
		}
	}
	return slots
}

// assign gives each event the slot with its own time, else one on its date, else a near one,
// so that it keeps its id, its answers and its entries. It returns those left without.
func assign(slots []slot, events []*held) []*held {
	for _, fits := range []func(*held, slot) bool{
		func(h *held, s slot) bool { return h.Occurrence == s.Wall },
		func(h *held, s slot) bool { return recur.Date(h.Occurrence) == recur.Date(s.Wall) },
		func(h *held, s slot) bool {
			day := func(wall string) time.Time { return wallclock.Midnight(recur.Date(wall), time.UTC) }
			return (h.Moved || !h.started()) && s.At.After(h.now.Time) && day(s.Wall).Sub(day(h.Occurrence)).Abs() <= followWithin
		},
	} {
		events = sift.Where(events, func(h *held) bool {
			i := slices.IndexFunc(slots, func(s slot) bool { return s.event == nil && fits(h, s) })
			if i >= 0 {
				slots[i].event = h
			}
			return i < 0
		})
	}
	return events
}

// follow gives an event the series' new values, wherever it still has the old ones.
func follow(own, was, now store.Gathering) store.Gathering {
	return store.Gathering{
		Name: inherit(own.Name, was.Name, now.Name), About: inherit(own.About, was.About, now.About), Venue: inherit(own.Venue, was.Venue, now.Venue),
		Minutes: inherit(own.Minutes, was.Minutes, now.Minutes), Tables: inherit(own.Tables, was.Tables, now.Tables),
	}
}

func inherit[T comparable](own, was, now T) T {
	if own == was {
		return now
	}
	return own
}
