package setupui

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// ScheduleValues are a schedule as the names and values of the picker with that prefix. Without
// one they offer a week's rule at the time given.
func ScheduleValues(prefix string, s recur.Schedule, usual time.Time, zone *time.Location) []string {
	rule := cmp.Or(s.AsRule(), &recur.Rule{Weekdays: []recur.Weekday{recur.WeekdayOf(usual)}, Time: usual.Format("15:04")})
	interval := max(rule.Interval, 1)
	if repeatOf(s) == everyOtherWeek {
		interval = 1
	}
	fields := []string{
		"repeat", repeatOf(s), "interval", strconv.Itoa(interval), "time", rule.Time, "cron", s.Cron,
		"week", strconv.Itoa(cmp.Or(rule.Week, 1)), "day", strconv.Itoa(cmp.Or(rule.Day, 1)),
	}
	for _, day := range rule.Weekdays {
		fields = append(fields, "on_"+string(day), ui.Tick(true), "weekday", string(day))
	}
	for i, at := range s.Times {
		fields = append(fields, timeField(i), ui.LocalTime(model.At(at), zone))
	}
	for i := 0; i < len(fields); i += 2 {
		fields[i] = prefix + fields[i]
	}
	return fields
}

func repeatOf(s recur.Schedule) string {
	switch rule := s.AsRule(); {
	case s.IsZero():
		return ""
	case len(s.Times) > 0:
		return atListedTimes
	case rule == nil:
		return byCron
	case rule.Every == recur.Weekly && rule.Interval == 2:
		return everyOtherWeek
	case rule.Week != 0:
		return onNthWeekday
	default:
		return string(rule.Every)
	}
}

// ScheduleIn reads the picker with that prefix, and of it only the fields of the chosen way to repeat.
func ScheduleIn(f ui.Form, prefix string) setup.ScheduleChange {
	get := func(name string) string { return strings.TrimSpace(f.Get(prefix + name)) }
	repeat, change := get("repeat"), setup.ScheduleChange{Given: f.Has(prefix + "repeat")}
	rule := recur.Rule{Every: recur.Period(repeat), Interval: kit.NumberOrUsual(get("interval")), Time: get("time")}
	switch repeat {
	case "":
		return change
	case byCron:
		change.Cron, change.NeedsCron = get("cron"), true
		return change
	case atListedTimes:
		for i := range recur.MaxTimes + 1 {
			if at := get(timeField(i)); at != "" {
				change.Times = append(change.Times, at)
			}
		}
		return change
	case everyOtherWeek:
		rule.Every, rule.Interval = recur.Weekly, 2
	case onNthWeekday:
		rule.Every, rule.Week, rule.Weekdays = recur.Monthly, kit.NumberOrZero(get("week")), []recur.Weekday{recur.Weekday(get("weekday"))}
	case string(recur.Monthly):
		rule.Day = kit.NumberOrZero(get("day"))
	}
	if change.Rule = &rule; rule.Every == recur.Weekly {
		rule.Weekdays = lo.Filter(recur.Weekdays(), func(day recur.Weekday, _ int) bool { return get("on_"+string(day)) != "" })
	}
	return change
}

func timetableValues(t model.Timetable, club model.Club) []string {
	sundayNight := time.Date(2026, time.January, 4, 23, 55, 0, 0, time.UTC)
	return append(ScheduleValues(roundPicker, t.Schedule, sundayNight, club.Zone()),
		"round_mode", t.Mode.Name(), "window_days", strconv.Itoa(cmp.Or(t.WindowDays, model.UsualWindowDays)))
}

// TimetableIn reads the fields that say when rounds are played.
func TimetableIn(f ui.Form) setup.TimetableChange {
	change := setup.TimetableChange{Mode: f.Given("round_mode"), Schedule: ScheduleIn(f, roundPicker)}
	if f.Has("window_days") {
		change.WindowDays = new(kit.NumberOrUsual(f.Get("window_days")))
	}
	return change
}

// Previewed is how many times a preview shows.
const Previewed = 6

// PreviewRounds works out the first round times from the form's timetable.
func PreviewRounds(r *kit.Request, f ui.Form, t model.Tournament, club model.Club) Preview {
	if at, err := model.ParseTime("starts_at", f.Get("starts_at"), club); err == nil && t.StartedAt.IsZero() {
		t.StartsAt = at
	}
	t.Format = model.RoundRobin // any but a ladder
	err := TimetableIn(f).Apply(&t, club, r.Now())
	refusal, _ := fault.As(err)
	first := &conduct.Tournament{Tournament: t, Now: model.At(r.Now())}
	return Preview{Schedule: t.Timetable.Schedule, Times: first.Schedule().FirstTurns(Previewed), Zone: club.Zone(), Refusal: refusal}
}

// Draft is the form that was posted or else, where the page asks what a form would come to, the
// one in its address. Failing both, it has the fields given.
func Draft(r *kit.Request, fields ...string) ui.Form {
	if r.Form.Values == nil && r.QueryParams().Has(draftField) {
		r.Form.Values = r.QueryParams()
	}
	return r.Form.Or(fields...)
}
