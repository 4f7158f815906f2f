package i18n

import (
	"strings"
	"time"
)

// Date writes the day of t, as in "5 Mar 2026".
func (l Language) Date(t time.Time) string {
	month := strings.Fields(l.T("date.months"))[t.Month()-1]
	return l.T("date.day", "Day", t.Day(), "Month", month, "Year", t.Year())
}

// DateTime writes the weekday, day and time of t, as in "Thu, 5 Mar 2026, 19:00".
func (l Language) DateTime(t time.Time) string {
	weekday := strings.Fields(l.T("date.weekdays"))[t.Weekday()]
	return weekday + ", " + l.Date(t) + ", " + t.Format("15:04")
}
