package conduct

import (
	"cmp"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Queue is the matches that can start, first come first: by round, then by how long
// they have waited. Nobody stands in it twice, nor while playing. Like [Tournament.Seat],
// it needs of the tournament only the fixtures that are ready.
func (t *Tournament) Queue() []*store.Fixture {
	var ready []*store.Fixture
	busy := map[tournament.Slot]bool{}
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Started {
			busy[f.Slots[0]], busy[f.Slots[1]] = true, true
		} else if f.Ready() {
			ready = append(ready, f)
		}
	}
	slices.SortStableFunc(ready, func(a, b *store.Fixture) int { return cmp.Or(a.Round-b.Round, a.ReadyAt.Compare(b.ReadyAt.Time)) })
	return sift.Where(ready, func(f *store.Fixture) bool {
		if busy[f.Slots[0]] || busy[f.Slots[1]] {
			return false
		}
		busy[f.Slots[0]], busy[f.Slots[1]] = true, true
		return true
	})
}

// FreeTables are those that a match may be called to without a director's say, the lowest first.
func (t *Tournament) FreeTables() (free []int) {
	taken := make([]bool, t.Policy.Tables+1)
	for _, table := range slices.Concat(t.Policy.ReservedTables, t.Policy.DisabledTables) {
		taken[table] = true
	}
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Started && f.Table < len(taken) {
			taken[f.Table] = true
		}
	}
	for table := 1; table < len(taken); table++ {
		if !taken[table] {
			free = append(free, table)
		}
	}
	return free
}

// SeatsItself reports whether matches are called to tables without anybody's say.
func (t *Tournament) SeatsItself() bool { return t.Policy.Tables > 0 && !t.Policy.ManualCalls }

// Seat calls the queue to the free tables, if the tournament seats itself.
func (t *Tournament) Seat() {
	if t.SeatsItself() {
		t.seat()
	}
}

func (t *Tournament) seat() (called int) {
	free := t.FreeTables()
	for _, f := range t.Queue() {
		switch {
		case f.Held:
			continue
		case len(free) > 0:
			f.Table, free = free[0], free[1:]
		case t.Policy.Tables > 0:
			return called
		}
		f.Started, f.StartedAt, called = true, t.Now, called+1
	}
	return called
}

// CallAll starts as much of the queue as there are tables for, held matches too. With no
// tables set up it starts all of it.
func (t *Tournament) CallAll() error {
	for i := range t.Fixtures {
		t.Fixtures[i].Held = false
	}
	t.note("matches-called", t.seat())
	return t.Need(store.Running)
}

// HoldAll takes back every call, and holds every match that is ready.
func (t *Tournament) HoldAll() error {
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Ready() {
			t.hold(f)
		}
	}
	t.note("calls-taken-back", 0)
	return t.Need(store.Running)
}

func (t *Tournament) hold(f *store.Fixture) {
	f.Started, f.StartedAt, f.Table, f.Held = false, store.Instant{}, 0, t.SeatsItself()
}

func (t *Tournament) needOpen(f *store.Fixture) error {
	switch err := t.Need(store.Running); {
	case err != nil:
		return err
	case !undecided(*f):
		return fault.Conflict("error.match_over")
	case !f.Ready():
		return fault.Conflict("error.match_waiting")
	}
	return nil
}

// Call starts a match, or moves one that has started. Table 0 is the lowest free one,
// or none where no tables are set up.
func (t *Tournament) Call(f *store.Fixture, table int) error {
	if err := t.needOpen(f); err != nil || f.Started && (table == 0 || table == f.Table) {
		return err
	}
	for _, slot := range f.Slots {
		if other := t.Playing(slot.Entry); other != nil && other != f {
			return t.inTheWay("error.player_busy", []store.Fixture{*other})
		}
	}
	table, err := t.tableFor(table)
	if err != nil {
		return err
	}
	action := "match-moved"
	if !f.Started {
		f.StartedAt, action = t.Now, map[bool]string{true: "match-called", false: "match-started"}[table > 0]
	}
	f.Started, f.Table, f.Held = true, table, false
	t.note(action, table, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

func (t *Tournament) tableFor(asked int) (int, error) {
	there := sift.Where(t.Fixtures, func(f store.Fixture) bool { return f.Started && f.Table == asked })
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
	case slices.Contains(t.Policy.DisabledTables, asked):
		return 0, fault.Conflict("error.table_disabled", "Table", asked)
	case len(there) > 0:
		return 0, t.inTheWay("error.table_taken", there)
	}
	return asked, nil
}

// TakeBackCall says that a match has not started after all. It then waits for a call by hand.
func (t *Tournament) TakeBackCall(f *store.Fixture) error {
	if err := t.needOpen(f); err != nil || !f.Started {
		return err
	}
	t.hold(f)
	t.note("call-taken-back", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	return nil
}

// Penalise sets the score that a match starts from, for how late each side is. If that
// loses the match, it gives the decision to enter instead.
func (t *Tournament) Penalise(f *store.Fixture, late [2]time.Duration) (d tournament.Decision, err error) {
	if err := t.needOpen(f); err != nil {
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
