package conduct

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// How long before a start and a deadline their reminders are sent.
const (
	startLead    = 2 * time.Hour
	deadlineLead = 24 * time.Hour
)

// nextReminder leaves out the deadline of a match that is to be played well before it.
func nextReminder(f model.Fixture, now model.Instant) model.Instant {
	return cmp.Or(model.ReminderFor(f.StartsAt, startLead, now), model.ReminderFor(f.Deadline, deadlineLead, model.Later(now, f.StartsAt)))
}

// coming is the time of the start or the round that all players are reminded of, or zero. An event has a reminder of its own,
// and so has each match of a deadline window.
func coming(t model.Tournament) model.Instant {
	switch {
	case t.State == model.Registration && t.EventID == "":
		return t.DrawDueAt
	case t.State == model.Running && t.Timetable.Mode != model.Window:
		return t.NextRoundAt
	}
	return model.Instant{}
}

// NoteChanges updates the tournament's reminder, and its revision for calendar feeds, after its settings have changed.
func (sc Schedule) NoteChanges(was model.Tournament) {
	if now := coming(sc.t.Tournament); now != coming(was) {
		sc.t.RemindAt = model.ReminderFor(now, startLead, sc.t.Now)
	}
	if sc.t.StartsAt != was.StartsAt || sc.t.Name != was.Name || (sc.t.State == model.Cancelled) != (was.State == model.Cancelled) {
		sc.t.Revision++
	}
}

// Alarm is the next time at which [Schedule.RunDue] or the draw has something to do, or zero.
func (sc Schedule) Alarm() model.Instant {
	at := model.Sooner(sc.t.DrawDueAt, sc.t.RemindAt)
	if sc.t.State != model.Running {
		return at
	}
	if at = model.Sooner(model.Sooner(at, sc.t.NextRoundAt), sc.t.Boards().lookAgain()); sc.t.OnBreak(sc.t.Now.Time) {
		at = model.Sooner(at, sc.t.BreakUntil)
	}
	for i := range sc.t.Fixtures {
		if f := &sc.t.Fixtures[i]; f.Ready() && !f.Overdue {
			at = model.Sooner(at, model.Sooner(f.RemindAt, f.Deadline))
		}
	}
	return at
}

// RunDue does what has fallen due, however long ago: it sends the reminders that still
// make sense, opens rounds, and hands overdue matches to the directors. It returns the
// challenges that have been ignored, which are to be entered as walkovers.
func (sc Schedule) RunDue() (ignored []model.ID, err error) {
	if err := sc.remindAll(); err != nil || sc.t.State != model.Running {
		return nil, err
	}
	overdue := 0
	for i := range sc.t.Fixtures {
		switch f := &sc.t.Fixtures[i]; {
		case !f.Ready() || f.Overdue:
		case !f.Deadline.Passed(sc.t.Now):
			sc.remind(f)
		case sc.t.ladder() && !f.Accepted && !f.Started:
			ignored = append(ignored, f.ID)
			sc.t.log("challenge-ignored", 0, f.Slots[0].Entry, f.Slots[1].Entry)
			sc.t.alert(Alert{Kind: model.ChallengeForfeited, Match: *f})
		default:
			f.Overdue, f.RemindAt, overdue = true, model.Instant{}, overdue+1
		}
	}
	if overdue > 0 {
		sc.t.log("matches-overdue", overdue)
		sc.t.alert(Alert{Kind: model.Overdue, Count: overdue})
	}
	sc.turnRounds()
	return ignored, nil
}

func (sc Schedule) remindAll() error {
	if !sc.t.RemindAt.Passed(sc.t.Now) {
		return nil
	}
	sc.t.RemindAt = model.Instant{}
	a := Alert{Kind: model.TournamentSoon, At: coming(sc.t.Tournament), Round: sc.ComingRound()}
	if sc.t.State == model.Running {
		a.Kind = model.RoundSoon
	}
	if !a.At.After(sc.t.Now.Time) || a.Kind == model.RoundSoon && a.Round == 0 {
		return nil
	}
	standings, err := sc.t.Standings()
	for _, s := range standings.Overall {
		if !s.Withdrawn() && (!s.Out || sc.hasMatchLeft(s.Entry)) && !slices.Contains(s.SitsOut, a.Round) {
			a.Entries = append(a.Entries, s.Entry)
		}
	}
	if len(a.Entries) > 0 {
		sc.t.alert(a)
	}
	return err
}

func (sc Schedule) hasMatchLeft(e model.Entry) bool {
	return slices.ContainsFunc(sc.t.Fixtures, func(f model.Fixture) bool { return undecided(f) && f.SideOf(keyOf(e)) >= 0 })
}

func (sc Schedule) remind(f *model.Fixture) {
	if !f.RemindAt.Passed(sc.t.Now) {
		return
	}
	forStart := f.RemindAt.Before(f.StartsAt.Time)
	switch f.RemindAt = nextReminder(*f, sc.t.Now); {
	case f.Started:
	case !forStart:
		sc.t.alert(Alert{Kind: model.DeadlineSoon, Match: *f, At: f.Deadline})
	case f.StartsAt.After(sc.t.Now.Time):
		sc.t.alert(Alert{Kind: model.MatchSoon, Match: *f, At: f.StartsAt})
	}
}

func (sc Schedule) turnRounds() {
	before, last := sc.t.OpenRounds, sc.lastWave()
	for sc.t.NextRoundAt.Passed(sc.t.Now) {
		if sc.turn(); sc.t.OpenRounds > last {
			sc.t.NextRoundAt = model.Instant{}
		}
	}
	if sc.t.OpenRounds == before || before >= last {
		return
	}
	sc.t.log("round-due", before+1)
	// In a league each match stands alone, and the overdue list has those that are late.
	behind := lo.CountBy(sc.t.Fixtures, func(f model.Fixture) bool { return f.Playable() && f.Wave > 0 && f.Wave <= before })
	if behind > 0 && (sc.t.Timetable.Mode != model.Window || sc.t.Format != model.RoundRobin) {
		sc.t.alert(Alert{Kind: model.RoundLate, Round: before + 1, Count: behind})
	}
}

// PutOffDraw leaves a draw that is due to the directors.
func (sc Schedule) PutOffDraw() {
	sc.t.DrawDueAt = model.Instant{}
	sc.t.log("draw-put-off", 0)
	sc.t.alert(Alert{Kind: model.DrawPutOff})
}
