package conduct

import (
	"slices"
	"strconv"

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
	in *Tournament
	// people are the first of each side and then, in a match of pairs, the second.
	people [4]model.ID
}

// Hall calls matches to tables.
type Hall struct{ t *Tournament }

func (t *Tournament) Hall() Hall { return Hall{t} }

// hall lists the matches that are open, in every tournament that has not been called off.
func (h Hall) hall() (open []pairing) {
	for _, in := range append([]*Tournament{h.t}, h.t.Neighbours...) {
		var entries roster
		if len(h.t.Neighbours) > 0 {
			entries = in.entriesByKey()
		}
		open = in.pairings(open, entries)
	}
	return open
}

// pairings appends the tournament's open matches. With no roster, entries and their seats stand for people.
func (t *Tournament) pairings(open []pairing, entries roster) []pairing {
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Playable() && !f.Early && !f.Suspended && t.State != model.Cancelled {
			open = append(open, pairing{f, t, entries.peopleIn(f)})
		}
	}
	return open
}

func (r roster) peopleIn(f *model.Fixture) (people [4]model.ID) {
	for side, slot := range f.Slots {
		switch e := r[slot.Entry]; {
		case r == nil && f.IsBoard():
			people[side] = model.ID(string(slot.Entry) + " " + strconv.Itoa(f.Seats[side]))
		case r == nil:
			people[side] = model.ID(slot.Entry)
		case f.IsBoard():
			people[side] = e.In(*f, side).PlayerID
		default:
			people[side], people[side+2] = e.PlayerID, lo.NthOrEmpty(e.Members, 1).PlayerID
		}
	}
	return people
}

// disabledTables are those that any tournament in the hall has put out of use.
func (h Hall) disabledTables() []int {
	tables := h.t.Policy.DisabledTables
	for _, other := range h.t.Neighbours {
		tables = slices.Concat(tables, other.Policy.DisabledTables)
	}
	return tables
}

// takenTables are those in play or out of use.
func (h Hall) takenTables(hall []pairing) map[int]bool {
	taken := map[int]bool{}
	for _, table := range slices.Concat(h.disabledTables(), h.t.Taken) {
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
func (h Hall) freeAbove(table int, taken map[int]bool) int {
	for table++; table <= h.t.Policy.Tables; table++ {
		if !taken[table] && !slices.Contains(h.t.Policy.ReservedTables, table) {
			return table
		}
	}
	return 0
}

// FreeTables are those that a match may be called to without a director's say, the lowest first.
func (h Hall) FreeTables() (free []int) {
	taken := h.takenTables(h.hall())
	for table := h.freeAbove(0, taken); table > 0; table = h.freeAbove(table, taken) {
		free = append(free, table)
	}
	return free
}

// Seat calls to the free tables the queue of the tournaments in the hall that seat themselves.
func (h Hall) Seat() {
	if !h.t.SeatsItself() && h.t.EventID == "" {
		return
	}
	called := h.seat((*Tournament).calling)
	h.File()
	for _, other := range h.t.Neighbours {
		if called[other] > 0 {
			other.log("matches-called", called[other])
		}
	}
}

func (t *Tournament) calling() bool { return t.SeatsItself() && !t.OnBreak(t.Now.Time) }

// File notes on the open matches of an event which of them wait for nothing but a table, so that those can be found without the rest.
func (h Hall) File() {
	if h.t.EventID == "" {
		return
	}
	for _, in := range append([]*Tournament{h.t}, h.t.Neighbours...) {
		for i := range in.Fixtures {
			if f := &in.Fixtures[i]; f.Ready() {
				f.HallID, f.QueueRank = "", 0
			}
		}
	}
	hall := h.hall()
	busy := playing(hall)
	for _, p := range hall {
		if p.HallID = h.t.EventID; p.in.calling() && !p.Held && !p.Sealed && busy.free(p) {
			p.QueueRank = p.in.Policy.Rank()
		}
	}
}

// seat keeps the players of a held or a sealed match for it. A match for which there is no table keeps nobody from another.
func (h Hall) seat(of func(*Tournament) bool) (called map[*Tournament]int) {
	hall := h.hall()
	taken, last, called := h.takenTables(hall), map[*Tournament]int{}, map[*Tournament]int{}
	busy := playing(hall)
	for _, p := range waiting(hall, of) {
		if !busy.free(p) {
			continue
		}
		if p.Held || p.Sealed {
			busy.add(p)
			continue
		}
		if p.in.Policy.Tables > 0 {
			if p.Table = p.in.Hall().freeAbove(last[p.in], taken); p.Table == 0 {
				last[p.in] = p.in.Policy.Tables
				continue
			}
			taken[p.Table], last[p.in] = true, p.Table
		}
		if p.Started, p.StartedAt = true, h.t.Now; p.IsBoard() {
			p.in.Boards().mark(p.in.Fixture(p.TieID), true)
		}
		busy.add(p)
		called[p.in]++
	}
	return called
}

// checkPlayersFree refuses to start a match while one of its players is in another.
func (h Hall) checkPlayersFree(f *model.Fixture) error {
	hall := h.hall()
	own := hall[slices.IndexFunc(hall, func(p pairing) bool { return p.Fixture == f })]
	for _, p := range hall {
		if p.Started && p.Fixture != f && lo.Some(p.people[:], lo.Compact(own.people[:])) {
			return p.in.inTheWay("error.player_busy", []model.Fixture{*p.Fixture})
		}
	}
	return nil
}

// checkTableFree refuses a table that is in play or out of use.
func (h Hall) checkTableFree(table int) error {
	if slices.Contains(h.disabledTables(), table) {
		return fault.Conflict("error.table_disabled", "Table", table)
	}
	for _, p := range h.hall() {
		if p.Started && p.Table == table {
			return p.in.inTheWay("error.table_taken", []model.Fixture{*p.Fixture})
		}
	}
	return nil
}
