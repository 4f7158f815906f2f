package recur

import (
	"slices"
	"time"
)

// Period is what a rule counts in.
type Period string

const (
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
)

// Weekday is a day of the week, by the first three letters of its English name.
type Weekday string

// Weekdays lists the days from Monday.
func Weekdays() []Weekday { return []Weekday{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} }

// WeekdayOf is the day of the week of t.
func WeekdayOf(t time.Time) Weekday { return Weekdays()[(t.Weekday()+6)%7] }

func (d Weekday) index() int { return slices.Index(Weekdays(), d) }

// lastWeek is the week of a rule such as "the last Friday".
const lastWeek = -1

// Rule is a schedule as people say it, such as "the second Tuesday" or "every other Friday".
// The tags are part of the stored format.
type Rule struct {
	Every Period `json:"every"`
	// Interval is 2 for every other period, counted from the first occurrence.
	Interval int `json:"interval"`
	// Weekdays are those of a weekly rule, or the one that goes with Week.
	Weekdays []Weekday `json:"weekdays,omitempty"`
	// A monthly rule has a Week, from 1 to 4 or -1 for the last, or else a Day. A month that is too
	// short for the day takes its last.
	Week int `json:"week,omitempty"`
	Day  int `json:"day,omitempty"`
	// Time is as in 19:00, and From is the first date that may occur.
	Time string `json:"time"`
	From string `json:"from"`
}

const clockLayout = "15:04"

// next is the first wall-clock time after one. It is zero for a rule that was never checked.
func (r Rule) next(after time.Time) time.Time {
	first, err := time.Parse(time.DateOnly+clockLayout, r.From+r.Time)
	if err != nil || r.Interval < 1 {
		return time.Time{}
	}
	for !r.fits(first) && first.Year() < lastYear {
		first = first.AddDate(0, 0, 1)
	}
	wall := first.AddDate(0, 0, max(0, dayNumber(after)-dayNumber(first)))
	for ; wall.Year() < lastYear; wall = wall.AddDate(0, 0, 1) {
		if wall.After(after) && r.fits(wall) && (r.period(wall)-r.period(first))%r.Interval == 0 {
			break
		}
	}
	return wall
}

// fits reports whether a date is the rule's day within its period.
func (r Rule) fits(date time.Time) bool {
	day, onWeekday := date.Day(), slices.Contains(r.Weekdays, WeekdayOf(date))
	lastDay := time.Date(date.Year(), date.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
	switch {
	case r.Every == Daily:
		return true
	case r.Every == Weekly:
		return onWeekday
	case r.Week == lastWeek:
		return onWeekday && day+7 > lastDay
	case r.Week > 0:
		return onWeekday && (day+6)/7 == r.Week
	}
	return day == min(r.Day, lastDay)
}

// period numbers the days, the weeks from Monday, or the months.
func (r Rule) period(date time.Time) int {
	switch r.Every {
	case Daily:
		return dayNumber(date)
	case Weekly:
		return (dayNumber(date) + 3) / 7 // day 0 was a Thursday
	}
	return 12*date.Year() + int(date.Month())
}

func dayNumber(wall time.Time) int { return int(wall.Unix() / (24 * 60 * 60)) }
