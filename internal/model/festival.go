package model

import (
	"cmp"
	"time"

	"github.com/zaryclub/zary/internal/platform/fault"

	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// Limits of a festival's settings.
const (
	MaxPriority     = 99
	MaxClockMinutes = 600
	MaxClockDelay   = 120
	// MaxBreak is long enough for a night and a day.
	MaxBreak = 48 * time.Hour
	// MaxFlight is the most entries that start a flight.
	MaxFlight = 128
	// MaxFeeds is how many tournaments may feed one another in a row.
	MaxFeeds = 5
)

// Break is the latest time in which no match is called, and no lateness counted.
type Break struct{ BreakFrom, BreakUntil Instant }

// OnBreak reports whether it is going on.
func (b Break) OnBreak(now time.Time) bool { return b.BreakUntil.After(now) }

// Until begins a break or moves its end. A time that is zero ends it.
func (b Break) Until(until, now Instant) Break {
	switch {
	case b.OnBreak(now.Time):
		return Break{b.BreakFrom, Later(until, now)}
	case until.IsZero():
		return b
	}
	return Break{now, until}
}

// Excuse moves the time from which lateness counts on by as much of the break as comes after it.
func (b Break) Excuse(since Instant) Instant {
	if since.IsZero() || !b.OnBreak(since.Time) {
		return since
	}
	return At(since.Add(b.BreakUntil.Sub(Later(since, b.BreakFrom).Time)))
}

// Rank is the tournament's place in its event's order of priority.
func (p Policy) Rank() int { return cmp.Or(p.Priority, MaxPriority+1) }

// Clock is the tournament's time control for a match of that length.
func (t Tournament) Clock(length int) match.Clock {
	if t.Plan.ClockMinutes == 0 {
		return match.TournamentClock(length)
	}
	c := match.Clock{Bank: time.Duration(t.Plan.ClockMinutes) * time.Minute, Delay: time.Duration(t.Plan.ClockDelay) * time.Second}
	if t.Plan.ClockPerPoint {
		c.Bank = min(c.Bank*time.Duration(length), MaxClockMinutes*time.Minute)
	}
	return c
}

// Copy is a new tournament with the same settings, whose times have moved as far on the zone's clocks as from one instant to another.
func (t Tournament) Copy(from, to Instant, zone *time.Location) Tournament {
	wall := func(at time.Time) time.Time { return wallclock.Of(at, zone) }
	shift := func(at time.Time) time.Time {
		return wallclock.In(wall(at).Add(wall(to.Time).Sub(wall(from.Time))), zone)
	}
	c := t.Template().Onto(Tournament{ClubID: t.ClubID, Name: t.Name})
	if c.Timetable.Schedule.Times = nil; from.IsZero() || to.IsZero() {
		return c
	}
	if !t.StartsAt.IsZero() {
		c.StartsAt = At(shift(t.StartsAt.Time))
	}
	for _, at := range t.Timetable.Schedule.Times {
		c.Timetable.Schedule.Times = append(c.Timetable.Schedule.Times, shift(at))
	}
	return c
}

// ParseBreak reads the end of a break: a time, or the next that the club's clocks show, such as 20:30. Empty text is the zero instant.
func ParseBreak(text string, club Club, now time.Time) (Instant, error) {
	until, err := ParseTime("until", text, club)
	if clock, notClock := time.Parse("15:04", text); notClock == nil {
		today := wallclock.In(wallclock.Of(now, club.Zone()).Truncate(24*time.Hour).Add(time.Duration(clock.Hour()*60+clock.Minute())*time.Minute), club.Zone())
		if until, err = At(today), nil; !today.After(now) {
			until = At(wallclock.AddDays(today, 1, club.Zone()))
		}
	}
	switch {
	case err != nil || until.IsZero():
	case !until.After(now):
		err = fault.Invalid("until", "error.in_the_past")
	case until.Sub(now) > MaxBreak:
		err = fault.Invalid("until", "error.break_too_long", "Hours", int(MaxBreak.Hours()))
	}
	return until, err
}
