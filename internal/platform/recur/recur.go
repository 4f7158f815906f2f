// Package recur works out when a schedule fires. It counts in wall-clock time and turns
// each time into an instant last, so that a clock change neither skips nor doubles one.
package recur

import (
	"iter"
	"time"

	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// Schedule is a cron expression, a calendar rule or a list of instants. The zero value
// never fires. The tags are part of the stored format.
type Schedule struct {
	Cron  string      `json:"cron,omitempty"`
	Rule  *Rule       `json:"rule,omitempty"`
	Times []time.Time `json:"times,omitempty"`
}

// IsZero reports whether there is no schedule.
func (s Schedule) IsZero() bool { return s.Cron == "" && s.Rule == nil && len(s.Times) == 0 }

// Occurrence is one firing of a schedule.
type Occurrence struct {
	// Wall is the local date and time that was asked for, as in 2026-03-29T02:30. It names
	// the occurrence, even where the clocks skip it.
	Wall string
	At   time.Time
}

// Date is the local date of an occurrence's wall-clock time.
func Date(wall string) string { return wall[:len(time.DateOnly)] }

// No schedule fires in this year or later, so every search ends.
const lastYear = 2200

// After lists the occurrences later than t, in order. One that a clock change skips moves
// forwards by the gap, and one that it repeats occurs the first time.
func (s Schedule) After(t time.Time, zone *time.Location) iter.Seq[Occurrence] {
	return func(yield func(Occurrence) bool) {
		for _, at := range s.Times {
			if at.After(t) && !yield(Occurrence{at.In(zone).Format(wallclock.LocalLayout), at}) {
				return
			}
		}
		// A time that a clock change has moved forwards may belong to the day before.
		var latest time.Time
		for wall := range s.walls(wallclock.Of(t, zone).Add(-25 * time.Hour)) {
			at := wallclock.In(wall, zone)
			if !at.After(latest) {
				continue // a skipped time has moved onto this one
			}
			if latest = at; at.After(t) && !yield(Occurrence{wall.Format(wallclock.LocalLayout), at}) {
				return
			}
		}
	}
}

// Next is the first firing later than t, or the zero time.
func (s Schedule) Next(t time.Time, zone *time.Location) time.Time {
	for o := range s.After(t, zone) {
		return o.At
	}
	return time.Time{}
}

// walls lists the wall-clock times of a cron expression or a rule after one, all written as UTC.
func (s Schedule) walls(after time.Time) iter.Seq[time.Time] {
	next := func(time.Time) time.Time { return time.Time{} }
	if s.Rule != nil {
		next = s.Rule.next
	} else if parsed, err := parseCron(s.Cron); err == nil {
		next = parsed.Next
	}
	return func(yield func(time.Time) bool) {
		for wall := next(after); !wall.IsZero() && wall.Year() < lastYear && yield(wall); {
			wall = next(wall)
		}
	}
}

// First is up to n items from the start of a sequence.
func First[T any](all iter.Seq[T], n int) (items []T) {
	for item := range all {
		if len(items) == n {
			break
		}
		items = append(items, item)
	}
	return items
}
