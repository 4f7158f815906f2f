package conduct

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// setTimes gives a match a start and a deadline, either of which may be zero.
func (t *Tournament) setTimes(f *model.Fixture, start, deadline model.Instant) {
	if f.StartsAt != start || f.Deadline != deadline {
		f.Overdue = f.Overdue && f.Deadline == deadline
		f.StartsAt, f.Deadline, f.Revision = start, deadline, f.Revision+1
		f.RemindAt = nextReminder(*f, t.Now)
	}
}

// moveDeadline drops an agreed time that has passed, or that the deadline now comes before.
func (t *Tournament) moveDeadline(f *model.Fixture, deadline model.Instant) {
	start := f.StartsAt
	if start.After(deadline.Time) || start.Before(t.Now.Time) {
		start = model.Instant{}
	}
	t.setTimes(f, start, deadline)
}

// Extend gives a match of a deadline window another deadline. One whose round has not
// opened may then be played ahead of it.
func (t *Tournament) Extend(f *model.Fixture, deadline model.Instant) error {
	early := f.Early
	f.Early = false
	switch err := t.needWindow(f); {
	case err != nil || deadline == f.Deadline:
		return err
	case !deadline.After(t.Now.Time):
		return fault.Invalid("deadline", "error.in_the_past")
	case early:
		f.ReadyAt = t.Now
	}
	t.moveDeadline(f, deadline)
	t.noteTime("deadline-moved", deadline, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

func (t *Tournament) needWindow(f *model.Fixture) error {
	if t.Timetable.Mode != model.Window {
		return fault.Conflict("error.no_window")
	}
	return t.NeedOpen(f)
}

func (t *Tournament) checkStart(f *model.Fixture, start model.Instant) error {
	switch err := t.needWindow(f); {
	case err != nil:
		return err
	case f.Started:
		return fault.Conflict("error.match_begun")
	case !f.Deadline.After(t.Now.Time):
		return fault.Conflict("error.match_overdue")
	case !start.After(t.Now.Time):
		return fault.Invalid("starts_at", "error.in_the_past")
	case start.After(f.Deadline.Time):
		return fault.Invalid("starts_at", "error.after_deadline")
	}
	return nil
}

// Propose has one side offer the other a time. For a defender that answers the challenge.
func (t *Tournament) Propose(f *model.Fixture, side int, start model.Instant) error {
	if err := t.checkStart(f, start); err != nil {
		return err
	}
	f.Accepted = f.Accepted || t.ladder() && side == defender
	t.note("time-proposed", 0, f.Slots[side].Entry) // the log is public, and the time is not
	t.alert(Alert{Kind: model.TimeProposed, Match: *f, By: f.Slots[side].Entry, At: start})
	return nil
}

// Agree sets the time of a match in a deadline window, from which lateness counts. The
// zero time takes an agreement back.
func (t *Tournament) Agree(f *model.Fixture, start model.Instant) error {
	if err := t.needWindow(f); err != nil || start == f.StartsAt {
		return err
	}
	if start.IsZero() {
		t.note("time-dropped", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	} else {
		if err := t.checkStart(f, start); err != nil {
			return err
		}
		f.Accepted = t.ladder()
		t.noteTime("time-set", start, f.Slots[0].Entry, f.Slots[1].Entry)
	}
	t.setTimes(f, start, f.Deadline)
	return nil
}

// LateSince is when lateness counts from: the match's scheduled or agreed start, or its call
// if that was later. It is zero while there is neither, and while the match waits for a table.
func LateSince(t model.Tournament, f model.Fixture) model.Instant {
	if !f.Started && t.Policy.Tables > 0 && t.Timetable.Mode != model.Window {
		return model.Instant{}
	}
	return model.Later(f.StartsAt, f.StartedAt)
}
