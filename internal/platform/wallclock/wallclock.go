// Package wallclock converts between a club's local time and instants.
package wallclock

import (
	"sync"
	"time"
	_ "time/tzdata" // so that the binary needs no zone files
)

var zones sync.Map

// Zone finds a time zone by its IANA name.
func Zone(name string) (*time.Location, bool) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), true
	}
	if !wellFormed(name) {
		return nil, false
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, false
	}
	zones.Store(name, zone)
	return zone, true
}

// wellFormed leaves out the names that mean something else on another machine,
// such as Local, and the endless ways to spell the path of a zone's file.
func wellFormed(name string) bool {
	startsPart := true
	for _, r := range name {
		if startsPart && (r < 'A' || r > 'Z') {
			return false
		}
		startsPart = r == '/'
	}
	return !startsPart && name != "Local"
}

// In is the instant at which clocks in zone show the date and time of wall,
// whose own zone is ignored. A time that a clock change skips moves forwards by
// the gap, and one that it repeats means its first occurrence. [time.Date]
// promises neither.
func In(wall time.Time, zone *time.Location) time.Time {
	year, month, day := wall.Date()
	hour, minute, second := wall.Clock()
	asUTC := time.Date(year, month, day, hour, minute, second, wall.Nanosecond(), time.UTC)

	_, before := asUTC.Add(-24 * time.Hour).In(zone).Zone()
	_, after := asUTC.Add(24 * time.Hour).In(zone).Zone()
	at := func(offset int) time.Time { return asUTC.Add(-time.Duration(offset) * time.Second).In(zone) }
	for _, offset := range []int{before, after} {
		if _, actual := at(offset).Zone(); actual == offset {
			return at(offset)
		}
	}
	return at(before)
}

// Of is the date and time that clocks in zone show at t, written as UTC.
func Of(t time.Time, zone *time.Location) time.Time {
	_, offset := t.In(zone).Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// AddDays is the same time on the clocks of zone, some days after t.
func AddDays(t time.Time, days int, zone *time.Location) time.Time {
	if days == 0 {
		return t.In(zone) // even in the second of two hours that read alike
	}
	return In(Of(t, zone).AddDate(0, 0, days), zone)
}

// Midnight is the first instant of a date such as 2026-03-27. It is zero for other text.
func Midnight(date string, zone *time.Location) time.Time {
	wall, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return time.Time{}
	}
	return In(wall, zone)
}

// Noon is the instant that a date without a time stands for.
func Noon(date time.Time, zone *time.Location) time.Time {
	year, month, day := date.Date()
	return In(time.Date(year, month, day, 12, 0, 0, 0, time.UTC), zone)
}

// Parse reads an RFC 3339 instant, a local time without an offset, or a date.
func Parse(text string, zone *time.Location) (time.Time, bool) {
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t, true
	}
	for _, layout := range []string{"2006-01-02T15:04:05", LocalLayout} {
		if t, err := time.Parse(layout, text); err == nil {
			return In(t, zone), true
		}
	}
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return Noon(t, zone), true
	}
	return time.Time{}, false
}

// LocalLayout is how a browser's date and time input writes its value.
const LocalLayout = "2006-01-02T15:04"
