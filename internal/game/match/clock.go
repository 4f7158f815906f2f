package match

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/zaryclub/zary/cube"
)

// Clock is a time control with simple delay. The zero value is no clock.
type Clock struct {
	// Bank is each player's time for the whole match.
	Bank time.Duration
	// Delay passes at the start of each turn before the bank begins to run.
	Delay time.Duration
}

// TournamentClock is the usual control: two minutes a point, and twelve seconds' delay.
func TournamentClock(length int) Clock {
	return Clock{Bank: time.Duration(length) * 2 * time.Minute, Delay: 12 * time.Second}
}

// Pace names a time control, or spells one out as "1080+8": the bank and the delay, in seconds.
type Pace string

const (
	Standard Pace = "standard"
	Fast     Pace = "fast"
	Blitz    Pace = "blitz"
	Untimed  Pace = "none"
)

// Paces lists the paces, the usual one first.
func Paces() []Pace { return []Pace{Standard, Fast, Blitz, Untimed} }

// Clock is the pace's control for a match of that length.
func (p Pace) Clock(length int) Clock {
	switch p {
	case Standard:
		return TournamentClock(length)
	case Fast:
		return Clock{Bank: time.Duration(length) * time.Minute, Delay: 10 * time.Second}
	case Blitz:
		return Clock{Bank: time.Duration(length) * 20 * time.Second, Delay: 10 * time.Second}
	}
	bank, delay, _ := strings.Cut(string(p), "+")
	return Clock{Bank: seconds(bank), Delay: seconds(delay)}
}

// seconds is 0 for what is not a number.
func seconds(text string) time.Duration {
	n, _ := strconv.Atoi(text)
	return time.Duration(n) * time.Second
}

// Pace is the clock as the pace of a match of that length.
func (c Clock) Pace(length int) Pace {
	if c == TournamentClock(length) {
		return Standard
	}
	return Pace(fmt.Sprintf("%d+%d", c.Bank/time.Second, c.Delay/time.Second))
}

// clock is each seat's time as it stood at the last action.
type clock struct {
	bank, delay [2]time.Duration
	// since is in Unix nanoseconds, which compare with ==. It is 0 until the first action.
	since int64
}

func newClock(c Clock) clock {
	return clock{bank: [2]time.Duration{c.Bank, c.Bank}, delay: [2]time.Duration{c.Delay, c.Delay}}
}

// StartClock has the time run from a moment, and not only from the first action.
func (s State) StartClock(now time.Time) State {
	s, _ = s.runClock(now)
	return s
}

// Deadline is when the waiting seat's time runs out, if a clock is running.
func (s State) Deadline() (time.Time, bool) {
	seat, waiting := s.Waiting()
	if !waiting || s.setup.Clock == (Clock{}) || s.clock.since == 0 {
		return time.Time{}, false
	}
	return time.Unix(0, s.clock.since).Add(s.clock.delay[seat] + s.clock.bank[seat]), true
}

// Bank is what is left of a seat's time at a moment.
func (s State) Bank(seat cube.Seat, now time.Time) time.Duration {
	s, _ = s.runClock(now)
	return s.clock.bank[seat]
}

// runClock charges the waiting seat up to a moment, and reports whether that is too
// late. A moment before the last action, as from another machine, costs nothing.
func (s State) runClock(now time.Time) (_ State, late bool) {
	if s.setup.Clock == (Clock{}) {
		return s, false
	}
	if deadline, running := s.Deadline(); running {
		seat, _ := s.Waiting()
		spent := max(now.Sub(time.Unix(0, s.clock.since)), 0)
		free := min(spent, s.clock.delay[seat])
		s.clock.delay[seat] -= free
		s.clock.bank[seat] = max(s.clock.bank[seat]-(spent-free), 0)
		late = !now.Before(deadline)
	}
	if !now.IsZero() {
		s.clock.since = max(s.clock.since, now.UnixNano())
	}
	return s, late
}

// pressClock gives a new delay to whoever play waits for after an action. A throw
// is part of its turn, and a resigner gets none when his offer is refused.
func (s State) pressClock(after Type) State {
	if seat, waiting := s.Waiting(); waiting && after != Roll && after != Bonus && after != PlayOn {
		s.clock.delay[seat] = s.setup.Clock.Delay
	}
	return s
}
