package model

import (
	"time"

	"github.com/zaryclub/zary/tournament"
)

// How long an online match waits for somebody, where no clock or tournament says.
const (
	seekLife    = time.Hour
	invitedLife = 24 * time.Hour
	readyLife   = 10 * time.Minute
	silenceLife = 30 * time.Minute
	// aloneLife is for a match on one device or against the computer, where nobody is kept waiting.
	aloneLife = 24 * time.Hour
	// voidLife is how long a casual match that came to nothing can still be looked at.
	voidLife = 24 * time.Hour
)

// OnlineDeadline is when the wait in an online match runs out, or zero. For a tournament's match that
// has not begun it is the next time at which lateness costs a point.
func OnlineDeadline(m OnlineMatch, now Instant) (none Instant) {
	casual, from := m.TournamentID == "", m.Since.Add(m.Paused)
	switch {
	case m.State == OnlineVoid && casual:
		return At(m.Since.Add(voidLife))
	case !m.State.Live() || m.Since.IsZero():
		return none
	case m.State == OnlineSought && m.Listed:
		return At(from.Add(seekLife))
	case m.State == OnlineSought:
		return At(from.Add(invitedLife))
	case m.State == OnlineWaiting && casual:
		return At(from.Add(readyLife))
	case m.State == OnlineWaiting:
		return At(from.Add(max(now.Sub(from), 0).Truncate(tournament.LatenessPerPoint) + tournament.LatenessPerPoint))
	}
	if deadline, running := m.Play.Deadline(); running {
		return At(deadline.Add(m.Paused + time.Microsecond))
	}
	if m.OneDevice || m.Level > 0 {
		return At(from.Add(aloneLife))
	}
	return At(from.Add(silenceLife))
}
