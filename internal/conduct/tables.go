package conduct

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

var errOnBreak = fault.Conflict("error.on_break")

// TakeBreak holds the calls and the counts of lateness until a time. One that is zero ends the break.
func (h Hall) TakeBreak(until model.Instant) {
	was := h.t.Break
	switch h.t.Break = was.Until(until, h.t.Now); {
	case h.t.Break == was:
	case until.IsZero():
		h.t.log("break-ended", 0)
	default:
		h.t.log("break-taken", 0).At = until
	}
}

// CallAll starts as much of the queue as there are tables for, held matches too. With no
// tables set up it starts all of it.
func (h Hall) CallAll() error {
	if h.t.OnBreak(h.t.Now.Time) {
		return errOnBreak
	}
	for i := range h.t.Fixtures {
		h.t.Fixtures[i].Held = false
	}
	called := h.seat(h.t.is)[h.t]
	for h.t.Boards().unsealNext() {
		called += h.seat(h.t.is)[h.t]
	}
	h.t.log("matches-called", called)
	return h.t.Need(model.Running)
}

// HoldAll takes back every call, and holds every match that is ready.
func (h Hall) HoldAll() error {
	for i := range h.t.Fixtures {
		if f := &h.t.Fixtures[i]; f.Playable() && !f.Early {
			h.hold(f)
		}
	}
	h.t.log("calls-taken-back", 0)
	return h.t.Need(model.Running)
}

func (h Hall) hold(f *model.Fixture) {
	f.Started, f.StartedAt, f.Table, f.Held = false, model.Instant{}, 0, h.t.SeatsItself()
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

// ErrTie refuses for a tie what is done to its boards.
var ErrTie = fault.Conflict("error.tie_by_boards")

func checkOpened(f model.Fixture) error {
	switch {
	case f.IsTie():
		return ErrTie
	case f.Early:
		return fault.Conflict("error.round_not_open")
	case f.Suspended:
		return fault.Conflict("error.match_suspended")
	case f.Sealed:
		return fault.Conflict("error.line_up_sealed")
	}
	return nil
}

// Call starts a match, or moves one that has started. Table 0 is the lowest free one,
// or none where no tables are set up.
func (h Hall) Call(f *model.Fixture, table int) error {
	if f.Sealed {
		if h.t.Boards().unseal(*f); !f.Ready() { // which the line-up has left empty
			return checkOpened(*f)
		}
	}
	if err := h.t.NeedOpen(f); err != nil || f.Started && (table == 0 || table == f.Table) {
		return err
	}
	if !f.Started && h.t.OnBreak(h.t.Now.Time) {
		return errOnBreak
	}
	if err := h.checkPlayersFree(f); err != nil {
		return err
	}
	table, err := h.tableFor(table)
	if err != nil {
		return err
	}
	action := "match-moved"
	if !f.Started {
		f.StartedAt, action = h.t.Now, lo.Ternary(table > 0, "match-called", "match-started")
	}
	f.Started, f.Table, f.Held = true, table, false
	h.t.logMatch(action, table, *f)
	return nil
}

func (h Hall) tableFor(asked int) (int, error) {
	switch free := h.FreeTables(); {
	case h.t.Policy.Tables == 0 && asked != 0:
		return 0, fault.Conflict("error.no_tables")
	case h.t.Policy.Tables == 0:
		return 0, nil
	case asked < 0 || asked > h.t.Policy.Tables:
		return 0, fault.Invalid("table", "error.between", "Min", 1, "Max", h.t.Policy.Tables)
	case asked == 0 && len(free) == 0:
		return 0, fault.Conflict("error.no_free_table")
	case asked == 0:
		return free[0], nil
	}
	return asked, h.checkTableFree(asked)
}

// TakeBackCall says that a match has not started after all. It then waits for a call by hand.
func (h Hall) TakeBackCall(f *model.Fixture) error {
	if err := h.t.NeedOpen(f); err != nil || !f.Started {
		return err
	}
	h.hold(f)
	h.t.logMatch("call-taken-back", 0, *f)
	return nil
}

// Penalise sets the score that a match starts from, for how late each side is. If that
// loses the match, it gives the decision to enter instead.
func (h Hall) Penalise(f *model.Fixture, late [2]time.Duration) (d tournament.Decision, err error) {
	if err := h.t.NeedOpen(f); err != nil {
		return d, err
	}
	if late == [2]time.Duration{} && f.HeadStart != [2]int{} {
		h.t.logMatch("penalty-waived", 0, *f)
	}
	f.HeadStart, d = tournament.Lateness(f.Length, late)
	for side, by := range late {
		if by > 0 {
			h.t.logMatch("late", int(by/time.Minute), *f, side)
		}
	}
	return d, nil
}

// StartOnline starts a match that needs no table, and frees any that it had.
func (t *Tournament) StartOnline(f *model.Fixture) error {
	if err := t.NeedPlayers(f); err != nil {
		return err
	}
	f.Started, f.StartedAt, f.Table, f.Held = true, t.Now, 0, false
	t.logMatch("match-started", 0, *f)
	return nil
}

// NeedPlayers refuses a match that is not open, or one of whose players is in another.
func (t *Tournament) NeedPlayers(f *model.Fixture) error {
	if err := t.NeedOpen(f); err != nil {
		return err
	}
	return t.Hall().checkPlayersFree(f)
}
