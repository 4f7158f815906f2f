package conduct

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// CallAll starts as much of the queue as there are tables for, held matches too. With no
// tables set up it starts all of it.
func (t *Tournament) CallAll() error {
	for i := range t.Fixtures {
		t.Fixtures[i].Held = false
	}
	t.note("matches-called", t.seat(t.is)[t])
	return t.Need(model.Running)
}

// HoldAll takes back every call, and holds every match that is ready.
func (t *Tournament) HoldAll() error {
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Ready() && !f.Early {
			t.hold(f)
		}
	}
	t.note("calls-taken-back", 0)
	return t.Need(model.Running)
}

func (t *Tournament) hold(f *model.Fixture) {
	f.Started, f.StartedAt, f.Table, f.Held = false, model.Instant{}, 0, t.SeatsItself()
}

// NeedOpen refuses a match that cannot take its first result.
func (t *Tournament) NeedOpen(f *model.Fixture) error {
	switch err := t.Need(model.Running); {
	case err != nil:
		return err
	case !undecided(*f):
		return fault.Conflict("error.match_over")
	case !f.Ready():
		return fault.Conflict("error.match_waiting")
	}
	return checkOpened(*f)
}

func checkOpened(f model.Fixture) error {
	switch {
	case f.Early:
		return fault.Conflict("error.round_not_open")
	case f.Suspended:
		return fault.Conflict("error.match_suspended")
	}
	return nil
}

// Call starts a match, or moves one that has started. Table 0 is the lowest free one,
// or none where no tables are set up.
func (t *Tournament) Call(f *model.Fixture, table int) error {
	if err := t.NeedOpen(f); err != nil || f.Started && (table == 0 || table == f.Table) {
		return err
	}
	if err := t.checkPlayersFree(f); err != nil {
		return err
	}
	table, err := t.tableFor(table)
	if err != nil {
		return err
	}
	action := "match-moved"
	if !f.Started {
		f.StartedAt, action = t.Now, lo.Ternary(table > 0, "match-called", "match-started")
	}
	f.Started, f.Table, f.Held = true, table, false
	t.note(action, table, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

func (t *Tournament) tableFor(asked int) (int, error) {
	switch free := t.FreeTables(); {
	case t.Policy.Tables == 0 && asked != 0:
		return 0, fault.Conflict("error.no_tables")
	case t.Policy.Tables == 0:
		return 0, nil
	case asked < 0 || asked > t.Policy.Tables:
		return 0, fault.Invalid("table", "error.between", "Min", 1, "Max", t.Policy.Tables)
	case asked == 0 && len(free) == 0:
		return 0, fault.Conflict("error.no_free_table")
	case asked == 0:
		return free[0], nil
	}
	return asked, t.checkTableFree(asked)
}

// TakeBackCall says that a match has not started after all. It then waits for a call by hand.
func (t *Tournament) TakeBackCall(f *model.Fixture) error {
	if err := t.NeedOpen(f); err != nil || !f.Started {
		return err
	}
	t.hold(f)
	t.note("call-taken-back", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

// Penalise sets the score that a match starts from, for how late each side is. If that
// loses the match, it gives the decision to enter instead.
func (t *Tournament) Penalise(f *model.Fixture, late [2]time.Duration) (d tournament.Decision, err error) {
	if err := t.NeedOpen(f); err != nil {
		return d, err
	}
	if late == [2]time.Duration{} && f.HeadStart != [2]int{} {
		t.note("penalty-waived", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	}
	f.HeadStart, d = tournament.Lateness(f.Length, late)
	for side, by := range late {
		if by > 0 {
			t.note("late", int(by/time.Minute), f.Slots[side].Entry)
		}
	}
	return d, nil
}
