package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/recur"
)

// Rule is a schedule as people say it.
type Rule struct {
	Every    recur.Period    `json:"every" enum:"day,week,month"`
	Interval int             `json:"interval,omitempty" doc:"2 for every other one, counted from the first occurrence. From 1 to 12: 1 unless set."`
	Weekdays []recur.Weekday `json:"weekdays,omitempty" enum:"mon,tue,wed,thu,fri,sat,sun" doc:"Of a weekly rule; or one, with week."`
	Week     int             `json:"week,omitempty" doc:"Of a monthly rule: 2 for the second such weekday, up to 4, or -1 for the last."`
	Day      int             `json:"day,omitempty" doc:"Of a monthly rule, in place of week. A month that is too short takes its last day."`
	Time     string          `json:"time" example:"19:00"`
	From     string          `json:"from,omitempty" doc:"The first date that may occur: today unless set." example:"2027-01-14"`
}

func scheduleChange(cron *string, rule *Rule, times *[]string) setup.ScheduleChange {
	change := setup.ScheduleChange{Given: cron != nil || rule != nil || times != nil, Rule: (*recur.Rule)(rule)}
	model.Patch(&change.Cron, cron)
	model.Patch(&change.Times, times)
	return change
}

// TimetableOptions say when rounds are played. Giving any of the three forms of schedule replaces the one there was.
type TimetableOptions struct {
	RoundMode     *string   `json:"round_mode,omitempty" enum:"ready,fixed,window" doc:"Matches start when both are ready, start as their round opens, or have until a deadline."`
	RoundSchedule *string   `json:"round_schedule,omitempty" doc:"A five-field cron expression in the club's zone. Round 1 opens at the draw. Each time after it opens the next round, and in a window is the deadline of the one before. Empty for none." example:"55 23 * * 0"`
	RoundRule     *Rule     `json:"round_rule,omitempty" doc:"The same, as a calendar rule."`
	RoundTimes    *[]string `json:"round_times,omitempty" maxItems:"300" doc:"The same, as a list of times. After the last, rounds open as soon as they can."`
	WindowDays    *int      `json:"window_days,omitempty" doc:"How long a match has where the schedule gives it no deadline: 7 unless set."`
}

func (o TimetableOptions) change() setup.TimetableChange {
	return setup.TimetableChange{Mode: o.RoundMode, Schedule: scheduleChange(o.RoundSchedule, o.RoundRule, o.RoundTimes), WindowDays: o.WindowDays}
}

// Timetable says when rounds are played.
type Timetable struct {
	RoundMode     string      `json:"round_mode" enum:"ready,fixed,window"`
	RoundSchedule string      `json:"round_schedule"`
	RoundRule     *Rule       `json:"round_rule,omitempty"`
	RoundTimes    []time.Time `json:"round_times"`
	WindowDays    int         `json:"window_days"`
}

func timetableOf(t model.Timetable) Timetable {
	return Timetable{t.Mode.Name(), t.Schedule.Cron, (*Rule)(t.Schedule.Rule), orEmpty(t.Schedule.Times), t.WindowDays}
}

// Template is the settings from which a series or a league makes tournaments.
type Template struct {
	About       string       `json:"about"`
	Variant     Variant      `json:"variant"`
	Rules       Rules        `json:"rules"`
	Rated       bool         `json:"rated"`
	Format      model.Format `json:"format"`
	MatchLength int          `json:"match_length"`
	Plan
	Policy
	Timetable
	Stakes
}

func templateOf(t model.Template) Template {
	return Template{t.About, Variant(t.Variant), Rules(t.Rules), t.Rated, t.Format, t.MatchLength, planOf(t.Plan), policyOf(t.Policy), timetableOf(t.Timetable), stakesOf(t.Stakes)}
}
