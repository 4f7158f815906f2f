package web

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
	"github.com/zaryclub/zary/web/internal/page"
)

// scheduleFields are a schedule as the names and values of the picker with that prefix. Without
// one they offer a week's rule at the time given.
func scheduleFields(prefix string, s recur.Schedule, usual time.Time, zone *time.Location) []string {
	rule := cmp.Or(s.AsRule(), &recur.Rule{Weekdays: []recur.Weekday{recur.WeekdayOf(usual)}, Time: usual.Format("15:04")})
	interval := max(rule.Interval, 1)
	if repeatOf(s) == page.EveryOtherWeek {
		interval = 1
	}
	fields := []string{
		"repeat", repeatOf(s), "interval", strconv.Itoa(interval), "time", rule.Time, "cron", s.Cron,
		"week", strconv.Itoa(cmp.Or(rule.Week, 1)), "day", strconv.Itoa(cmp.Or(rule.Day, 1)),
	}
	for _, day := range rule.Weekdays {
		fields = append(fields, "on_"+string(day), page.Tick(true), "weekday", string(day))
	}
	for i, at := range s.Times {
		fields = append(fields, page.TimeField(i), page.LocalTime(model.At(at), zone))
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
		return page.AtListedTimes
	case rule == nil:
		return page.ByCron
	case rule.Every == recur.Weekly && rule.Interval == 2:
		return page.EveryOtherWeek
	case rule.Week != 0:
		return page.OnNthWeekday
	default:
		return string(rule.Every)
	}
}

// scheduleIn reads the picker with that prefix, and of it only the fields of the chosen way to repeat.
func scheduleIn(f page.Form, prefix string) setup.ScheduleChange {
	get := func(name string) string { return strings.TrimSpace(f.Get(prefix + name)) }
	repeat, change := get("repeat"), setup.ScheduleChange{Given: f.Has(prefix + "repeat")}
	rule := recur.Rule{Every: recur.Period(repeat), Interval: numberOrUsual(get("interval")), Time: get("time")}
	switch repeat {
	case "":
		return change
	case page.ByCron:
		change.Cron, change.NeedsCron = get("cron"), true
		return change
	case page.AtListedTimes:
		for i := range recur.MaxTimes + 1 {
			if at := get(page.TimeField(i)); at != "" {
				change.Times = append(change.Times, at)
			}
		}
		return change
	case page.EveryOtherWeek:
		rule.Every, rule.Interval = recur.Weekly, 2
	case page.OnNthWeekday:
		rule.Every, rule.Week, rule.Weekdays = recur.Monthly, numberOrZero(get("week")), []recur.Weekday{recur.Weekday(get("weekday"))}
	case string(recur.Monthly):
		rule.Day = numberOrZero(get("day"))
	}
	if change.Rule = &rule; rule.Every == recur.Weekly {
		rule.Weekdays = lo.Filter(recur.Weekdays(), func(day recur.Weekday, _ int) bool { return get("on_"+string(day)) != "" })
	}
	return change
}

func timetableFields(t model.Timetable, club model.Club) []string {
	sundayNight := time.Date(2026, time.January, 4, 23, 55, 0, 0, time.UTC)
	return append(scheduleFields(page.RoundPicker, t.Schedule, sundayNight, club.Zone()),
		"round_mode", t.Mode.Name(), "window_days", strconv.Itoa(cmp.Or(t.WindowDays, model.UsualWindowDays)))
}

func timetableIn(f page.Form) setup.TimetableChange {
	change := setup.TimetableChange{Mode: f.Given("round_mode"), Schedule: scheduleIn(f, page.RoundPicker)}
	if f.Has("window_days") {
		change.WindowDays = new(numberOrUsual(f.Get("window_days")))
	}
	return change
}

// A preview shows so many times.
const previewed = 6

// previewRounds is what the form's timetable comes to for a tournament.
func (r *request) previewRounds(f page.Form, t model.Tournament, club model.Club) page.Preview {
	if at, err := model.ParseTime("starts_at", f.Get("starts_at"), club); err == nil && t.StartedAt.IsZero() {
		t.StartsAt = at
	}
	t.Format = model.RoundRobin // any but a ladder
	err := timetableIn(f).Apply(&t, club, r.now())
	refusal, _ := fault.As(err)
	first := &conduct.Tournament{Tournament: t, Now: model.At(r.now())}
	return page.Preview{Schedule: t.Timetable.Schedule, Times: first.Schedule().FirstTurns(previewed), Zone: club.Zone(), Refusal: refusal}
}

// draft is the form that was posted or else, where the page asks what a form would come to, the
// one in its address. Failing both, it has the fields given.
func (r *request) draft(fields ...string) page.Form {
	if r.form.Values == nil && r.QueryParams().Has(page.DraftField) {
		r.form.Values = r.QueryParams()
	}
	return r.form.Or(fields...)
}
