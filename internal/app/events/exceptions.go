package events

import (
	"cmp"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// wall is the event's start on the club's clocks.
func (h *lockedEvent) wall() string {
	return wallclock.Of(h.StartsAt.Time, h.club.Zone()).Format(wallclock.LocalLayout)
}

// saveInSeries stores what a director has done to one event of a locked series.
func (h *lockedEvent) saveInSeries(s Series) (Event, error) {
	retimed := h.StartsAt != h.was.StartsAt || h.Skipped != h.was.Skipped || h.Cancelled() != h.was.Cancelled()
	if retimed {
		h.Anchor = cmp.Or(h.Occurrence, h.Anchor, h.wall())
		if !h.Cancelled() {
			// An event that stands for no occurrence is kept only by the director's word.
			h.Moved = h.Moved || h.Occurrence == ""
			if err := h.needFreeTime(); err != nil {
				return Event{}, err
			}
		}
	}
	if err := h.save(); err != nil {
		return Event{}, err
	}
	// The time that the event has left may be one that the series can now use.
	if retimed && h.was.Moved {
		if err := fillCalendar(h.tx, s); err != nil {
			return Event{}, err
		}
	}
	return show(h.tx, h.Event, s.Access)
}

// needFreeTime refuses a start at which the series has another event, or is going to.
func (h *lockedEvent) needFreeTime() error {
	today := wallclock.Of(h.now.Time, h.club.Zone()).Format(time.DateOnly)
	events, err := h.tx.Events().InSeries(h.SeriesID, today, h.now)
	if err != nil {
		return err
	}
	taken := slices.ContainsFunc(events, func(e model.Event) bool { return e.ID != h.ID && !e.Cancelled() && e.StartsAt == h.StartsAt })
	for _, o := range recur.First(occurrences(*h.series, h.club, h.StartsAt.Add(-time.Second)), 1) {
		stored := o.Wall == h.Occurrence || slices.ContainsFunc(events, func(e model.Event) bool { return e.Occurrence == o.Wall })
		taken = taken || !stored && o.At.Equal(h.StartsAt.Time) && h.StartsAt.After(h.now.Time)
	}
	if taken {
		return fault.Conflict("error.series_has_that_time")
	}
	return nil
}
