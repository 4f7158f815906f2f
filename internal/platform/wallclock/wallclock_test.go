package wallclock_test

import (
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/platform/wallclock"
)

func TestClockChanges(t *testing.T) {
	for _, c := range []struct{ name, zone, wall, want string }{
		{"an ordinary time", "Asia/Yerevan", "2026-03-05T19:00", "2026-03-05T19:00:00+04:00"},
		{"a date is noon", "Europe/Berlin", "2026-03-29", "2026-03-29T12:00:00+02:00"},
		{"a skipped time, east of Greenwich", "Europe/Berlin", "2026-03-29T02:30", "2026-03-29T03:30:00+02:00"},
		{"a skipped time, west of Greenwich", "America/New_York", "2026-03-08T02:30", "2026-03-08T03:30:00-04:00"},
		{"a skipped midnight keeps its date", "America/Santiago", "2026-09-06T00:00", "2026-09-06T01:00:00-03:00"},
		{"a repeated time is the first", "Europe/Berlin", "2026-10-25T02:30", "2026-10-25T02:30:00+02:00"},
		{"an offset is believed", "Europe/Berlin", "2026-10-25T02:30:00+01:00", "2026-10-25T02:30:00+01:00"},
	} {
		zone, _ := wallclock.Zone(c.zone)
		if got, ok := wallclock.Parse(c.wall, zone); !ok || got.Format(time.RFC3339) != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestZonesThatDependOnTheMachineAreRefused(t *testing.T) {
	for _, name := range []string{"", "Local", "localtime", "Europe//Berlin", "Europe/./Berlin", "/UTC", "Europe", "Mars/Olympus"} {
		if _, ok := wallclock.Zone(name); ok {
			t.Errorf("%q was accepted", name)
		}
	}
}
