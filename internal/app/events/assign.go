package events

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/recur"
)

// followDays is how many days an event follows its series at most, to a date of a new schedule.
const followDays = 3

// slot is an occurrence of a series, and the event that stands for it.
type slot struct {
	recur.Occurrence
	// due says that it is near enough to be on the calendar.
	due bool
	// vacant says that it lies ahead, and that no event has been moved to its very time.
	vacant bool
	event  *lockedEvent
}

// slots are a series' occurrences in order, and by their dates.
type slots struct {
	all    []*slot
	byDate map[string][]*slot
}

// dropped reports whether the event is cancelled only because its series has had no date for it.
func (h *lockedEvent) dropped() bool { return h.Cancelled() && !h.Skipped }

// begun reports whether the event is being held or has been, and so stays as it is.
func (h *lockedEvent) begun() bool { return h.started() && !h.Cancelled() }

// regular reports whether the event simply goes wherever its series does.
func (h *lockedEvent) regular() bool { return !h.Moved && !h.Skipped && !h.begun() }

// keep leaves each event in the slot that it has, for a schedule that has not changed.
func (s slots) keep(events []*lockedEvent) {
	for _, h := range lo.Filter(events, func(h *lockedEvent, _ int) bool { return h.Occurrence != "" }) {
		for _, free := range s.byDate[recur.Date(h.Occurrence)] {
			if free.Wall == h.Occurrence {
				free.event = h
			}
		}
	}
}

// assign gives each event the slot with its own time, else one on its date, else the nearest, so
// that it keeps its id, its answers and its entries. Exceptions choose before regular events.
func (s slots) assign(events []*lockedEvent) {
	events = slices.Concat(
		lo.Filter(events, func(h *lockedEvent, _ int) bool { return !h.regular() && !h.dropped() }),
		lo.Filter(events, func(h *lockedEvent, _ int) bool { return h.regular() && !h.dropped() }))
	events = lo.Filter(s.seatOnOwnDate(events), func(h *lockedEvent, _ int) bool {
		// A skipped event whose date is gone must not cancel another date.
		return h.Moved || h.regular() || h.Skipped && h.Occurrence != ""
	})
	for days := 1; days <= followDays; days++ {
		for _, by := range []int{-days, days} {
			events = s.seat(events, by, func(h *lockedEvent, free *slot) bool { return free.At.After(h.now.Time) })
		}
	}
}

// revive gives the slots that are left to the dropped events of the same dates.
func (s slots) revive(events []*lockedEvent) {
	s.seatOnOwnDate(lo.Filter(events, func(h *lockedEvent, _ int) bool { return h.dropped() }))
}

func (s slots) seatOnOwnDate(events []*lockedEvent) (left []*lockedEvent) {
	events = s.seat(events, 0, func(h *lockedEvent, free *slot) bool { return free.Wall == h.Anchor })
	return s.seat(events, 0, func(*lockedEvent, *slot) bool { return true })
}

// seat gives each event the first free slot that fits it, so many days after its anchor.
func (s slots) seat(events []*lockedEvent, days int, fits func(*lockedEvent, *slot) bool) (left []*lockedEvent) {
	for _, h := range events {
		anchor, _ := time.Parse(time.DateOnly, recur.Date(h.Anchor)) // it was written from a time
		day := s.byDate[anchor.AddDate(0, 0, days).Format(time.DateOnly)]
		i := slices.IndexFunc(day, func(free *slot) bool { return free.event == nil && (free.vacant || !h.regular()) && fits(h, free) })
		if i < 0 {
			left = append(left, h)
			continue
		}
		day[i].event = h
	}
	return left
}
