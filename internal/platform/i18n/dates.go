package i18n

import (
	"strings"
	"time"
)

// Date writes the day of t, as in "5 Mar 2026".
func (l Language) Date(t time.Time) string {
	return l.T("date.day", "Day", t.Day(), "Month", l.ShortMonth(t), "Year", t.Year())
}

// ShortMonth writes the month of t as it stands after a day.
func (l Language) ShortMonth(t time.Time) string {
	return strings.Fields(l.T("date.months"))[t.Month()-1]
}

// Month writes the month of t alone, as in "March 2026".
func (l Language) Month(t time.Time) string {
	return strings.Fields(l.T("date.whole_months"))[t.Month()-1] + t.Format(" 2006")
}

// Weekday writes the day of the week of t, as in "Thu".
func (l Language) Weekday(t time.Time) string {
	return strings.Fields(l.T("date.weekdays"))[t.Weekday()]
}

// DateTime writes the weekday, day and time of t, as in "Thu, 5 Mar 2026, 19:00".
func (l Language) DateTime(t time.Time) string {
	return l.Weekday(t) + ", " + l.Date(t) + ", " + t.Format("15:04")
}

// Moment is a time in its zone, as a [Phrase]. It names the offset, since the reader may be elsewhere.
type Moment time.Time

// In writes the moment, as in "Thu, 5 Mar 2026, 19:00 (UTC+4)".
func (m Moment) In(l Language) string {
	zone := "UTC"
	if offset := time.Time(m).Format("-07:00"); offset != "+00:00" {
		zone += offset[:1] + strings.TrimSuffix(strings.TrimPrefix(offset[1:], "0"), ":00")
	}
	return l.DateTime(time.Time(m)) + " (" + zone + ")"
}
