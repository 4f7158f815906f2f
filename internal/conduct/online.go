package conduct

import (
	"github.com/zaryclub/zary/internal/model"
)

// StartOnline starts a match that needs no table, and frees any that it had.
func (t *Tournament) StartOnline(f *model.Fixture) error {
	if err := t.NeedPlayers(f); err != nil {
		return err
	}
	f.Started, f.StartedAt, f.Table, f.Held = true, t.Now, 0, false
	t.log("match-started", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

// NeedPlayers refuses a match that is not open, or one of whose players is in another.
func (t *Tournament) NeedPlayers(f *model.Fixture) error {
	if err := t.NeedOpen(f); err != nil {
		return err
	}
	return t.Hall().checkPlayersFree(f)
}

// LateOnlineSince is when lateness is counted from without a director's say, or zero if it is not.
// A match at a table is the director's affair. With no time set, the first player to be ready starts the count.
func LateOnlineSince(t model.Tournament, f model.Fixture, m model.OnlineMatch) (since model.Instant) {
	switch due := LateSince(t, f); {
	case !t.Policy.Online || m.Excused || f.Table > 0 || f.Early || f.Suspended:
		return since
	case !due.IsZero():
		return model.Later(due, f.ReadyAt)
	case t.Timetable.Mode == model.Window:
		return since
	}
	return model.Sooner(m.FirstReadyAt, m.SecondReadyAt)
}
