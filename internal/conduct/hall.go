package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// The tournaments of one event share a hall: no table and no person has two running matches
// in it. A tournament outside any event has a hall to itself. What is here needs of each
// tournament only the fixtures that are ready and, where there are neighbours, their entries.

// pairing is a match in the hall.
type pairing struct {
	*model.Fixture
	in     *Tournament
	people [2]model.ID
}

// hall lists the matches that are open, in every tournament that has not been called off.
func (t *Tournament) hall() (open []pairing) {
	for _, in := range append([]*Tournament{t}, t.Neighbours...) {
		var entries roster
		if len(t.Neighbours) > 0 {
			entries = in.entriesByKey()
		}
		for i := range in.Fixtures {
			if f := &in.Fixtures[i]; f.Ready() && !f.Early && !f.Suspended && in.State != model.Cancelled {
				p := pairing{f, in, f.EntryIDs()}
				if entries != nil {
					p.people = [2]model.ID{entries[f.Slots[0].Entry].PlayerID, entries[f.Slots[1].Entry].PlayerID}
				}
				open = append(open, p)
			}
		}
	}
	return open
}

// queue is the matches of some tournaments that can start, first come first: by round, then by
// how long they have waited. Nobody stands in it twice, nor while playing.
func queue(hall []pairing, of func(*Tournament) bool) []pairing {
	busy := map[model.ID]bool{}
	ready := lo.Filter(hall, func(p pairing, _ int) bool {
		if p.Started {
			busy[p.people[0]], busy[p.people[1]] = true, true
		}
		return !p.Started && of(p.in)
	})
	slices.SortStableFunc(ready, func(a, b pairing) int { return cmp.Or(a.Round-b.Round, a.ReadyAt.Compare(b.ReadyAt.Time)) })
	return lo.Filter(ready, func(p pairing, _ int) bool {
		if busy[p.people[0]] || busy[p.people[1]] {
			return false
		}
		busy[p.people[0]], busy[p.people[1]] = true, true
		return true
	})
}

func (t *Tournament) is(other *Tournament) bool { return t == other }

// Queue is the tournament's matches that can start, in the order of calling. In deadline
// windows the players choose the order, so it has all that are open, the most pressing first.
func (t *Tournament) Queue() []*model.Fixture {
	waiting := queue(t.hall(), t.is)
	if t.Timetable.Mode == model.Window {
		waiting = lo.Filter(t.hall(), func(p pairing, _ int) bool { return p.in == t && !p.Started })
		slices.SortStableFunc(waiting, func(a, b pairing) int { return a.Deadline.Compare(b.Deadline.Time) })
	}
	return lo.Map(waiting, func(p pairing, _ int) *model.Fixture { return p.Fixture })
}

// disabledTables are those that any tournament in the hall has put out of use.
func (t *Tournament) disabledTables() []int {
	tables := t.Policy.DisabledTables
	for _, other := range t.Neighbours {
		tables = slices.Concat(tables, other.Policy.DisabledTables)
	}
	return tables
}

// takenTables are those in play or out of use.
func (t *Tournament) takenTables(hall []pairing) map[int]bool {
	taken := map[int]bool{}
	for _, table := range t.disabledTables() {
		taken[table] = true
	}
	for _, p := range hall {
		if p.Started {
			taken[p.Table] = true
		}
	}
	return taken
}

// freeAbove is the lowest table after one that the tournament may take by itself, or 0.
func (t *Tournament) freeAbove(table int, taken map[int]bool) int {
	for table++; table <= t.Policy.Tables; table++ {
		if !taken[table] && !slices.Contains(t.Policy.ReservedTables, table) {
			return table
		}
	}
	return 0
}

// FreeTables are those that a match may be called to without a director's say, the lowest first.
func (t *Tournament) FreeTables() (free []int) {
	taken := t.takenTables(t.hall())
	for table := t.freeAbove(0, taken); table > 0; table = t.freeAbove(table, taken) {
		free = append(free, table)
	}
	return free
}

// SeatsItself reports whether matches are called to tables without anybody's say. In a
// deadline window the players choose their time.
func (t *Tournament) SeatsItself() bool {
	return t.Policy.Tables > 0 && !t.Policy.ManualCalls && t.Timetable.Mode != model.Window
}

// Seat calls to the free tables the queue of the tournaments in the hall that seat themselves.
func (t *Tournament) Seat() {
	if !t.SeatsItself() && len(t.Neighbours) == 0 {
		return
	}
	called := t.seat((*Tournament).SeatsItself)
	for _, other := range t.Neighbours {
		if called[other] > 0 {
			other.note("matches-called", called[other])
		}
	}
}

func (t *Tournament) seat(of func(*Tournament) bool) (called map[*Tournament]int) {
	hall := t.hall()
	taken, last, called := t.takenTables(hall), map[*Tournament]int{}, map[*Tournament]int{}
	for _, p := range queue(hall, of) {
		if p.Held {
			continue
		}
		if p.in.Policy.Tables > 0 {
			if p.Table = p.in.freeAbove(last[p.in], taken); p.Table == 0 {
				last[p.in] = p.in.Policy.Tables
				continue
			}
			taken[p.Table], last[p.in] = true, p.Table
		}
		p.Started, p.StartedAt = true, t.Now
		called[p.in]++
	}
	return called
}

// checkPlayersFree refuses to start a match while one of its players is in another.
func (t *Tournament) checkPlayersFree(f *model.Fixture) error {
	hall := t.hall()
	own := hall[slices.IndexFunc(hall, func(p pairing) bool { return p.Fixture == f })]
	for _, p := range hall {
		if p.Started && p.Fixture != f && (slices.Contains(p.people[:], own.people[0]) || slices.Contains(p.people[:], own.people[1])) {
			return p.in.inTheWay("error.player_busy", []model.Fixture{*p.Fixture})
		}
	}
	return nil
}

// checkTableFree refuses a table that is in play or out of use.
func (t *Tournament) checkTableFree(table int) error {
	if slices.Contains(t.disabledTables(), table) {
		return fault.Conflict("error.table_disabled", "Table", table)
	}
	for _, p := range t.hall() {
		if p.Started && p.Table == table {
			return p.in.inTheWay("error.table_taken", []model.Fixture{*p.Fixture})
		}
	}
	return nil
}
