package events

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// A series keeps so many events on the calendar, within so long. Those whose registration is
// open come on top, up to a limit.
const (
	eventsAhead = 100
	timeAhead   = 366 * 24 * time.Hour
	maxAhead    = 200
)

// plan is a series with its coming events. It changes them in memory, and only save writes, so a
// preview is a plan that is not saved.
type plan struct {
	tx     *txn.Tx
	club   model.Club
	series *model.Series
	events []*lockedEvent
	now    model.Instant
	today  string
	// next is when the calendar needs filling again.
	next model.Instant
}

// readPlan gets or locks the events of a series.
func readPlan(tx *txn.Tx, club model.Club, series model.Series, find func(model.ID, string, model.Instant) ([]model.Event, error)) (*plan, error) {
	p := &plan{tx: tx, club: club, series: &series, now: tx.Now()}
	p.today = wallclock.Of(p.now.Time, club.Zone()).Format(time.DateOnly)
	events, err := find(series.ID, p.today, p.now)
	if err != nil {
		return nil, err
	}
	tournaments, err := tx.Tournaments().OfEvents(lo.Map(events, func(e model.Event, _ int) model.ID { return e.ID })...)
	if err != nil {
		return nil, err
	}
	byEvent := lo.GroupBy(tournaments, func(t model.Tournament) model.ID { return t.EventID })
	for _, e := range events {
		h := &lockedEvent{Event: e, was: e, tournaments: byEvent[e.ID], series: p.series, template: series.Tournament, tx: tx, club: club, now: p.now}
		h.Anchor = cmp.Or(h.Anchor, h.wall())
		p.events = append(p.events, h)
	}
	return p, nil
}

// fillCalendar adds the events that a locked series lacks. It cancels none.
func fillCalendar(tx *txn.Tx, s Series) error {
	p, err := readPlan(tx, s.Access.Club, s.Series, tx.Events().LockInSeries)
	if err != nil {
		return err
	}
	slots := p.slots()
	slots.keep(p.events)
	p.fill(slots)
	return p.save()
}

// change brings the events into line with a series that was otherwise.
func (p *plan) change(was model.Series) {
	var coming []*lockedEvent
	for _, h := range p.events {
		if !h.begun() {
			h.template, h.Gathering = was.Tournament, follow(h.Gathering, was.Gathering, p.series.Gathering)
		}
		if h.Moved && !h.Skipped && !h.started() {
			h.drop(!p.spans(h.Anchor) && !p.spans(h.wall()))
		}
		// An event that was put off from a day gone by has used its occurrence up.
		if max(h.Occurrence, h.Anchor) >= p.today || h.regular() {
			coming = append(coming, h)
		}
	}
	slots := p.slots()
	slots.assign(coming)
	for _, h := range p.events {
		if slices.Contains(coming, h) || h.dropped() {
			h.Occurrence = ""
		}
	}
	p.fill(slots)
	for _, h := range coming {
		if h.regular() && h.Occurrence == "" {
			h.drop(true)
		}
	}
}

// drop cancels the event for its series, or takes that back.
func (h *lockedEvent) drop(dropped bool) {
	if dropped {
		h.CancelledAt = cmp.Or(h.CancelledAt, h.now)
	} else {
		h.CancelledAt = model.Instant{}
	}
}

// spans reports whether the series is running on the date of a wall-clock time.
func (p *plan) spans(wall string) bool {
	date := recur.Date(wall)
	return p.series.EndedAt.IsZero() && date >= p.series.FirstDate && date <= cmp.Or(p.series.LastDate, date)
}

// fill puts the events into their slots, and makes one for each empty slot that is due. It makes none in the past.
func (p *plan) fill(slots slots) {
	slots.revive(lo.Filter(p.events, func(h *lockedEvent, _ int) bool { return h.regular() }))
	for _, s := range slots.all {
		if h := s.event; h != nil {
			h.standFor(s.Occurrence)
		} else if s.due && s.vacant {
			p.events = append(p.events, standIn(p.tx, p.club, p.series, s.Occurrence))
		}
		if s.At.After(p.now.Time) {
			p.next = model.Sooner(p.next, model.Sooner(model.At(s.At), model.At(p.now.Add(timeAhead/12))))
		}
	}
}

func (h *lockedEvent) standFor(o recur.Occurrence) {
	h.Occurrence = o.Wall
	if !h.Moved && !h.begun() && o.At.After(h.now.Time) {
		h.StartsAt = model.At(o.At)
	}
	if h.regular() {
		h.Anchor = o.Wall
		h.drop(false)
	}
}

// cancelled are the events that the plan cancels, as they were.
func (p *plan) cancelled() (events []model.Event) {
	for _, h := range p.events {
		if h.Cancelled() && !h.was.Cancelled() {
			events = append(events, h.was)
		}
	}
	return events
}

func (p *plan) save() error {
	added := lo.Filter(p.events, func(h *lockedEvent, _ int) bool { return h.was.ID == "" })
	if err := access.NeedRoom(p.tx, p.club.ID, model.EventQuota, len(added)); err != nil {
		return err
	}
	// No two events may hold one occurrence even for a moment, and some may be changing places.
	leaving := lo.Filter(p.events, func(h *lockedEvent, _ int) bool { return h.was.Occurrence != "" && h.Occurrence != h.was.Occurrence })
	if err := p.tx.Events().Vacate(lo.Map(leaving, func(h *lockedEvent, _ int) model.ID { return h.ID })); err != nil {
		return err
	}
	for _, h := range p.events {
		save := h.save
		if h.begun() && !h.was.Cancelled() {
			save = h.write
		}
		h.routine = true
		if err := save(); err != nil {
			return err
		}
	}
	return p.tx.Jobs().Set(model.SeriesJob, p.series.ID, p.next)
}

func standIn(tx *txn.Tx, club model.Club, series *model.Series, o recur.Occurrence) *lockedEvent {
	h := fresh(tx, club)
	h.series, h.SeriesID, h.Gathering = series, series.ID, series.Gathering
	h.Occurrence, h.Anchor, h.StartsAt = o.Wall, o.Wall, model.At(o.At)
	return h
}

// slots lists the occurrences from the start of today, as far as they are due or may have
// an event already, and one more.
func (p *plan) slots() slots {
	latest, taken := p.today, map[model.Instant]bool{}
	for _, h := range p.events {
		latest = max(latest, h.Anchor, h.Occurrence)
		if !h.regular() && !h.Cancelled() {
			taken[h.StartsAt] = true
		}
	}
	zone, lead := p.club.Zone(), time.Duration(p.series.LeadHours)*time.Hour
	last := wallclock.Midnight(recur.Date(latest), zone).AddDate(0, 0, followDays+2)
	var all []*slot
	ahead := 0
	for o := range occurrences(*p.series, p.club, wallclock.Midnight(p.today, zone).Add(-time.Second)) {
		wait := o.At.Sub(p.now.Time)
		if wait > 0 {
			ahead++
		}
		due := wait > 0 && (ahead <= eventsAhead && wait <= timeAhead || ahead <= maxAhead && wait <= lead)
		all = append(all, &slot{Occurrence: o, due: due, vacant: wait > 0 && !taken[model.At(o.At)]})
		if !due && wait > 0 && o.At.After(last) {
			break
		}
	}
	return slots{all, lo.GroupBy(all, func(s *slot) string { return recur.Date(s.Wall) })}
}

// follow gives an event the series' new values, wherever it still has the old ones.
func follow(own, was, now model.Gathering) model.Gathering {
	return model.Gathering{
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
