package recur

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// MaxTimes is how many a schedule may list.
const MaxTimes = 300

const maxInterval = 12

// Checked is the schedule as it should be stored. It refuses one that is malformed, has
// more than one form, never fires, or fires twice within the gap. The refusal's field is
// "cron", "rule" or "times", for the caller to rename.
func (s Schedule) Checked(now time.Time, zone *time.Location, gap time.Duration) (Schedule, *fault.Error) {
	var field string
	var refusal *fault.Error
	s.Cron = strings.Join(strings.Fields(s.Cron), " ")
	switch cron, rule, listed := s.Cron != "", s.Rule != nil, len(s.Times) > 0; {
	case cron && (rule || listed) || rule && listed:
		return s, fault.Invalid("rule", "error.schedule_twice")
	case listed:
		s.Times = slices.Clone(s.Times)
		slices.SortFunc(s.Times, time.Time.Compare)
		if len(s.Times) > MaxTimes {
			return s, fault.Invalid("times", "error.too_many_items", "Limit", MaxTimes)
		}
		return s, checkGaps("times", s.Times, gap)
	case rule:
		field, s.Rule = "rule", new(*s.Rule)
		refusal = s.Rule.tidy(now.In(zone))
	case cron:
		field = "cron"
		if _, err := parseCron(s.Cron); err != nil {
			refusal = fault.Invalid("", "error.bad_cron")
		}
	default:
		return Schedule{}, nil
	}
	if refusal != nil {
		return s, refusal.At(field)
	}
	// Every day on which the schedule fires has the same times, so two such days show every gap within a day. It takes a year of days
	// to show whether two of them are ever adjacent.
	walls := First(s.walls(wallclock.Of(now, zone)), 2*int(24*time.Hour/gap)+400)
	if len(walls) == 0 {
		return s, fault.Invalid(field, "error.never_fires")
	}
	return s, checkGaps(field, walls, gap)
}

func checkGaps(field string, times []time.Time, gap time.Duration) *fault.Error {
	for i := 1; i < len(times); i++ {
		if times[i].Sub(times[i-1]) < gap {
			return fault.Invalid(field, "error.fires_too_often", "Minutes", int(gap/time.Minute))
		}
	}
	return nil
}

// tidy fills in what a rule may leave out, and refuses what does not fit its period.
func (r *Rule) tidy(today time.Time) *fault.Error {
	r.Interval, r.From = cmp.Or(r.Interval, 1), cmp.Or(r.From, today.Format(time.DateOnly))
	r.Weekdays = slices.Compact(slices.SortedFunc(slices.Values(r.Weekdays), func(a, b Weekday) int { return a.index() - b.index() }))
	clock, badClock := time.Parse(clockLayout, r.Time)
	r.Time = clock.Format(clockLayout)
	byWeek := len(r.Weekdays) == 1 && r.Day == 0 && (r.Week == lastWeek || r.Week >= 1 && r.Week <= 4)
	byDay := len(r.Weekdays) == 0 && r.Week == 0 && r.Day >= 1 && r.Day <= 31
	switch {
	case badClock != nil:
		return fault.Invalid("", "error.rule_time")
	case !ValidDate(r.From):
		return fault.Invalid("", "error.bad_day")
	case r.Interval < 1 || r.Interval > maxInterval:
		return fault.Invalid("", "error.rule_interval", "Max", maxInterval)
	case r.Every == Monthly && !byWeek && !byDay:
		return fault.Invalid("", "error.rule_month")
	case r.Every == Weekly && len(r.Weekdays) == 0, len(r.Weekdays) > 0 && r.Weekdays[0].index() < 0:
		return fault.Invalid("", "error.rule_weekdays")
	case r.Every != Daily && r.Every != Weekly && r.Every != Monthly,
		r.Every != Monthly && (r.Week != 0 || r.Day != 0), r.Every == Daily && len(r.Weekdays) > 0:
		return fault.Invalid("", "error.rule_period")
	}
	return nil
}

// ValidDate reports whether text is a date such as 2026-03-27, within the years of schedules.
func ValidDate(text string) bool {
	date, err := time.Parse(time.DateOnly, text)
	return err == nil && date.Year() >= 1970 && date.Year() < lastYear
}
