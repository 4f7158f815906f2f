package setup

import (
	"cmp"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
)

// ScheduleChange replaces a schedule, if Given, with one of its three forms or with none.
type ScheduleChange struct {
	Given bool
	Cron  string
	// A Rule without a first date keeps that of the rule before it.
	Rule *recur.Rule
	// Times are read by [model.ParseTime].
	Times []string
	// NeedsCron refuses an empty Cron, which otherwise means no schedule.
	NeedsCron bool
}

// ScheduleFields are a request's names for the three forms.
type ScheduleFields struct{ Cron, Rule, Times string }

// Apply checks a schedule that may not fire twice within the gap.
func (c ScheduleChange) Apply(s *recur.Schedule, fields ScheduleFields, gap time.Duration, club model.Club, now time.Time) error {
	if !c.Given {
		return nil
	}
	if c.NeedsCron && c.Cron == "" {
		return fault.Invalid(fields.Cron, "error.required")
	}
	asked := recur.Schedule{Cron: c.Cron, Rule: c.Rule}
	if c.Rule != nil && c.Rule.From == "" && s.Rule != nil {
		asked.Rule = new(*c.Rule)
		asked.Rule.From = s.Rule.From
	}
	for _, text := range c.Times[:min(len(c.Times), recur.MaxTimes+1)] {
		at, err := model.ParseTime(fields.Times, cmp.Or(text, "?"), club)
		if err != nil {
			return err
		}
		asked.Times = append(asked.Times, at.Time)
	}
	checked, refusal := asked.Checked(now, club.Zone(), gap)
	if refusal != nil {
		return refusal.At(map[string]string{"cron": fields.Cron, "rule": fields.Rule, "times": fields.Times}[refusal.Field])
	}
	if !model.Same(*s, checked) {
		if len(checked.Times) > 0 && checked.Next(now, club.Zone()).IsZero() {
			return fault.Invalid(fields.Times, "error.never_fires")
		}
		*s = checked
	}
	return nil
}

// TimetableChange sets the parts of a [model.Timetable] that it gives.
type TimetableChange struct {
	// Mode is by its name.
	Mode       *string
	Schedule   ScheduleChange
	WindowDays *int
}

func (c TimetableChange) Apply(t *model.Tournament, club model.Club, now time.Time) error {
	tt, was := &t.Timetable, t.Timetable
	var badMode error
	if c.Mode != nil {
		badMode = fault.Among("round_mode", *c.Mode, model.RoundModeNames()...)
		if tt.Mode = model.RoundMode(*c.Mode); *c.Mode == model.WhenReady.Name() {
			tt.Mode = model.WhenReady
		}
	}
	model.Patch(&tt.WindowDays, c.WindowDays)
	if tt.WindowDays = cmp.Or(tt.WindowDays, model.UsualWindowDays); tt.Mode != model.Window {
		tt.WindowDays = 0
	}
	err := fault.Join(badMode, fault.Between("window_days", cmp.Or(tt.WindowDays, 1), 1, model.MaxWindowDays),
		c.Schedule.Apply(&tt.Schedule, ScheduleFields{"round_schedule", "round_rule", "round_times"}, model.RoundGap, club, now))
	if t.Format == model.Ladder && (tt.Mode != model.Window || !tt.Schedule.IsZero()) {
		return fault.Invalid("round_mode", "error.not_for_ladder")
	}
	// A schedule stays in the zone in which it was set.
	if tt.TimeZone == "" && t.StartedAt.IsZero() || !model.Same(was, *tt) {
		tt.TimeZone = club.TimeZone
	}
	return err
}
