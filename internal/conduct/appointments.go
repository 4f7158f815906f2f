package conduct

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Appointments sets the times of matches in deadline windows.
type Appointments struct{ t *Tournament }

func (t *Tournament) Appointments() Appointments { return Appointments{t} }

// setTimes gives a match a start and a deadline, either of which may be zero. A tie has only its boards' times.
func (ap Appointments) setTimes(f *model.Fixture, start, deadline model.Instant) {
	if !f.IsTie() && (f.StartsAt != start || f.Deadline != deadline) {
		f.Overdue = f.Overdue && f.Deadline == deadline
		f.StartsAt, f.Deadline, f.Revision = start, deadline, f.Revision+1
		f.RemindAt = nextReminder(*f, ap.t.Now)
	}
}

// moveDeadline drops an agreed time that has passed, or that the deadline now comes before.
func (ap Appointments) moveDeadline(f *model.Fixture, deadline model.Instant) {
	start := f.StartsAt
	if start.After(deadline.Time) || start.Before(ap.t.Now.Time) {
		start = model.Instant{}
	}
	ap.setTimes(f, start, deadline)
}

// Extend gives a match of a deadline window another deadline. One whose round has not
// opened may then be played ahead of it.
func (ap Appointments) Extend(f *model.Fixture, deadline model.Instant) error {
	early := f.Early
	f.Early = false
	switch err := ap.needWindow(f); {
	case err != nil || deadline == f.Deadline:
		return err
	case !deadline.After(ap.t.Now.Time):
		return fault.Invalid("deadline", "error.in_the_past")
	case early:
		f.ReadyAt = ap.t.Now
	}
	ap.moveDeadline(f, deadline)
	ap.t.logMatch("deadline-moved", 0, *f).At = deadline
	return nil
}

func (ap Appointments) needWindow(f *model.Fixture) error {
	if ap.t.Timetable.Mode != model.Window {
		return fault.Conflict("error.no_window")
	}
	return ap.t.NeedOpen(f)
}

func (ap Appointments) checkStart(f *model.Fixture, start model.Instant) error {
	switch err := ap.needWindow(f); {
	case err != nil:
		return err
	case f.Started:
		return fault.Conflict("error.match_begun")
	case !f.Deadline.After(ap.t.Now.Time):
		return fault.Conflict("error.match_overdue")
	case !start.After(ap.t.Now.Time):
		return fault.Invalid("starts_at", "error.in_the_past")
	case start.After(f.Deadline.Time):
		return fault.Invalid("starts_at", "error.after_deadline")
	}
	return nil
}

// Propose has one side offer the other a time. For a defender that answers the challenge.
func (ap Appointments) Propose(f *model.Fixture, side int, start model.Instant) error {
	if err := ap.checkStart(f, start); err != nil {
		return err
	}
	f.Accepted = f.Accepted || ap.t.ladder() && side == defender
	ap.t.logMatch("time-proposed", 0, *f, side) // the log is public, and the time is not
	ap.t.alert(Alert{Kind: model.TimeProposed, Match: *f, By: f.Slots[side].Entry, At: start})
	return nil
}

// Agree sets the time of a match in a deadline window, from which lateness counts. The
// zero time takes an agreement back.
func (ap Appointments) Agree(f *model.Fixture, start model.Instant) error {
	if err := ap.needWindow(f); err != nil || start == f.StartsAt {
		return err
	}
	if start.IsZero() {
		ap.t.logMatch("time-dropped", 0, *f)
	} else {
		if err := ap.checkStart(f, start); err != nil {
			return err
		}
		f.Accepted = ap.t.ladder()
		ap.t.logMatch("time-set", 0, *f).At = start
	}
	ap.setTimes(f, start, f.Deadline)
	return nil
}
