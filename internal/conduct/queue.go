package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// queue is the matches of some tournaments that can start, first come first: by priority, by round, then by
// how long they have waited. Nobody stands in it twice, nor while playing.
func queue(hall []pairing, of func(*Tournament) bool) []pairing {
	busy := playing(hall)
	return lo.Filter(waiting(hall, of), func(p pairing, _ int) bool {
		free := busy.free(p)
		if free {
			busy.add(p)
		}
		return free
	})
}

func waiting(hall []pairing, of func(*Tournament) bool) []pairing {
	ready := lo.Filter(hall, func(p pairing, _ int) bool { return !p.Started && of(p.in) })
	slices.SortStableFunc(ready, func(a, b pairing) int { return CallingOrder(&a.in.Tournament, &b.in.Tournament, a.Fixture, b.Fixture) })
	return ready
}

// CallingOrder compares two matches of a hall, each with its tournament.
func CallingOrder(ofA, ofB *model.Tournament, a, b *model.Fixture) int {
	return cmp.Or(ofA.Policy.Rank()-ofB.Policy.Rank(), a.Round-b.Round, a.ReadyAt.Compare(b.ReadyAt.Time))
}

// ShareHall lets each of an event's tournaments show who can be called. It gives each the tables that are not free and, as
// its neighbours, only the matches that its own players are in, so that showing them all costs no more than their sum.
func ShareHall(all []*Tournament) {
	var taken []int
	var open []pairing
	for _, t := range lo.Filter(all, func(t *Tournament, _ int) bool { return t.State == model.Running }) {
		taken, open = append(taken, t.Policy.DisabledTables...), t.pairings(open, t.entriesByKey())
	}
	busy := playing(open)
	for _, p := range lo.Filter(open, func(p pairing, _ int) bool { return p.Started }) {
		taken = append(taken, p.Table)
	}
	for _, t := range all {
		t.Taken = taken
		parts, seen := map[*Tournament]*Tournament{}, map[model.ID]bool{}
		for _, player := range model.PlayersOf(t.Entries) {
			other := busy[player]
			if other.in == nil || other.in == t || seen[other.ID] {
				continue
			}
			if seen[other.ID] = true; parts[other.in] == nil {
				parts[other.in] = &Tournament{Tournament: other.in.Tournament, Now: t.Now}
				t.Neighbours = append(t.Neighbours, parts[other.in])
			}
			part := parts[other.in]
			part.Fixtures = append(part.Fixtures, *other.Fixture)
			part.Entries = append(part.Entries, *other.in.entry(other.Slots[0].Entry), *other.in.entry(other.Slots[1].Entry))
		}
	}
}

// engaged has the match that each person is taken up with.
type engaged map[model.ID]pairing

func playing(hall []pairing) engaged {
	busy := engaged{}
	for _, p := range hall {
		if p.Started {
			busy.add(p)
		}
	}
	return busy
}

func (e engaged) free(p pairing) bool {
	return !slices.ContainsFunc(p.people[:], func(person model.ID) bool { return person != "" && e[person].in != nil })
}

func (e engaged) add(p pairing) {
	for _, person := range p.people {
		if person != "" {
			e[person] = p
		}
	}
}

// Elsewhere is the match in another tournament that keeps a player from one here.
type Elsewhere struct {
	Side       int
	PlayerID   model.ID
	Tournament *model.Tournament
	Match      model.Fixture
}

// Elsewhere finds, by fixture, the tournament's open matches that wait for a player who is in another tournament's.
func (h Hall) Elsewhere() map[model.ID]Elsewhere {
	if len(h.t.Neighbours) == 0 {
		return nil
	}
	hall := h.hall()
	busy, found := playing(hall), map[model.ID]Elsewhere{}
	for _, p := range hall {
		for i, person := range p.people {
			if other := busy[person]; p.in == h.t && !p.Started && other.in != nil && other.in != h.t {
				found[p.ID] = Elsewhere{i % 2, person, &other.in.Tournament, *other.Fixture}
			}
		}
	}
	return found
}

func (t *Tournament) is(other *Tournament) bool { return t == other }

// Queue is the tournament's matches that can start, in the order of calling. In deadline
// windows the players choose the order, so it has all that are open, the most pressing first.
func (h Hall) Queue() []*model.Fixture {
	open := queue(h.hall(), h.t.is)
	if h.t.Timetable.Mode == model.Window {
		open = lo.Filter(h.hall(), func(p pairing, _ int) bool { return p.in == h.t && !p.Started })
		slices.SortStableFunc(open, func(a, b pairing) int { return a.Deadline.Compare(b.Deadline.Time) })
	}
	return lo.Map(open, func(p pairing, _ int) *model.Fixture { return p.Fixture })
}
