package model

import (
	"time"
)

// ReminderFor is when to remind people of something that lies ahead. It is zero where the reminder would come too soon after
// the first notice.
func ReminderFor(at Instant, lead time.Duration, now Instant) Instant {
	if at.Sub(now.Time) < lead*3/2 {
		return Instant{}
	}
	return At(at.Add(-lead))
}

// LateSince is when lateness counts from: the match's scheduled or agreed start, or its call
// if that was later. It is zero while there is neither, and while the match waits for a table.
func LateSince(t Tournament, f Fixture) Instant {
	if !f.Started && t.Policy.Tables > 0 && t.Timetable.Mode != Window {
		return Instant{}
	}
	return Later(f.StartsAt, f.StartedAt)
}

// LateOnlineSince is when lateness is counted from without a director's say, or zero if it is not.
// A match at a table is the director's affair. With no time set, the first player to be ready starts the count.
func LateOnlineSince(t Tournament, f Fixture, m OnlineMatch) (since Instant) {
	switch due := LateSince(t, f); {
	case !t.Policy.Online || m.Excused || f.Table > 0 || f.Early || f.Suspended:
		return since
	case !due.IsZero():
		return Later(due, f.ReadyAt)
	case t.Timetable.Mode == Window:
		return since
	}
	return Sooner(m.FirstReadyAt, m.SecondReadyAt)
}
