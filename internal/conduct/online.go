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
