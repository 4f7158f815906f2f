// Package conduct runs a whole tournament in memory: its draw, its stages one after
// another, its tables, and all that a director can do to it. It joins the formats of
// package tournament to the stored records, and makes no queries.
//
// Load a [Tournament], call one action and then [Tournament.Advance], and store what
// differs. After an action that fails, throw the value away.
package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Tournament is a tournament with its records. Actions replace the slices inside a
// record and never write to them, so copying these lists keeps an earlier state.
type Tournament struct {
	model.Tournament
	Entries  []model.Entry   // by number
	Stages   []model.Stage   // by number
	Fixtures []model.Fixture // by stage and number
	// LoserScores are by fixture. They are nil unless the tie-break by points needs them.
	LoserScores map[model.ID]int
	// Barred says, by entry, why the rating limits would leave it out of the draw. It is nil after the draw.
	Barred map[model.ID]error
	// Credit is how much each player on the waiting list may still be charged. It is nil where there is no limit.
	Credit map[model.ID]int64

	// Neighbours are the other running tournaments of its event, with their open matches alone.
	Neighbours []*Tournament
	// Taken are further tables that are not free, where only a part of the hall has been read.
	Taken []int

	Now model.Instant
	// Log say what has been done, for the log.
	Log    []LogEntry
	Alerts []Alert
}

// LogEntry is one thing that was done.
type LogEntry struct {
	Action string
	model.Details
}

// Alert asks for a notice that does not follow from the changed records.
type Alert struct {
	Kind model.NoticeKind
	// Match is zero where the alert is for some Entries or, with none, for the directors.
	Match   model.Fixture
	Entries []model.Entry
	// By is the side of the match that acted, or that was given a walkover.
	By           tournament.Entry
	At           model.Instant
	Round, Count int
}

func (t *Tournament) alert(a Alert) { t.Alerts = append(t.Alerts, a) }

// Clone is a copy that later actions leave as it is.
func (t *Tournament) Clone() *Tournament {
	c := *t
	c.Entries, c.Stages, c.Fixtures = slices.Clone(t.Entries), slices.Clone(t.Stages), slices.Clone(t.Fixtures)
	c.Log, c.Alerts = slices.Clone(t.Log), slices.Clone(t.Alerts)
	return &c
}

// log returns the details, which stay valid until the next line is added.
func (t *Tournament) log(action string, number int, entries ...tournament.Entry) *model.Details {
	d := model.Details{Number: number}
	for _, key := range entries {
		d = d.Naming(t.entry(key).Entrant)
	}
	t.Log = append(t.Log, LogEntry{action, d})
	return &t.Log[len(t.Log)-1].Details
}

// logMatch names who plays on some sides of a match, or on both.
func (t *Tournament) logMatch(action string, number int, f model.Fixture, sides ...int) *model.Details {
	d, who := t.log(action, number), t.Sides(f)
	for _, side := range lo.Ternary(sides == nil, []int{0, 1}, sides) {
		*d = d.Naming(model.Entrant{Side: who[side]})
	}
	return d
}

func keyOf(e model.Entry) tournament.Entry { return tournament.Entry(e.ID) }

func keysOf(entries []model.Entry) []tournament.Entry {
	keys := make([]tournament.Entry, len(entries))
	for i, e := range entries {
		keys[i] = keyOf(e)
	}
	return keys
}

// entry is nil if there is no such one.
func (t *Tournament) entry(key tournament.Entry) *model.Entry {
	for i := range t.Entries {
		if keyOf(t.Entries[i]) == key {
			return &t.Entries[i]
		}
	}
	return nil
}

func (t *Tournament) Entry(id model.ID) (*model.Entry, error) {
	if e := t.entry(tournament.Entry(id)); e != nil {
		return e, nil
	}
	return nil, fault.NotFound("error.no_entry")
}

// LiveEntry is the entry that a player is in and that no re-buy has replaced, or nil.
func (t *Tournament) LiveEntry(player model.ID) *model.Entry {
	if i := slices.IndexFunc(t.Entries, func(e model.Entry) bool { return e.Has(player) && e.Status != model.Replaced }); i >= 0 {
		return &t.Entries[i]
	}
	return nil
}

// Sides are who plays in a fixture.
func (t *Tournament) Sides(f model.Fixture) (sides model.Sides) {
	for side, slot := range f.Slots {
		if e := t.entry(slot.Entry); e != nil {
			sides[side] = e.In(f, side)
		}
	}
	return sides
}

type roster map[tournament.Entry]*model.Entry

func (t *Tournament) entriesByKey() roster {
	byKey := make(roster, len(t.Entries))
	for i, e := range t.Entries {
		byKey[keyOf(e)] = &t.Entries[i]
	}
	return byKey
}

func (t *Tournament) withdrawn() (keys []tournament.Entry) {
	for i := range t.Entries {
		if t.Entries[i].Withdrawn() {
			keys = append(keys, keyOf(t.Entries[i]))
		}
	}
	return keys
}

// Fixture is nil if there is no such one. Actions that add or remove fixtures outdate it.
func (t *Tournament) Fixture(id model.ID) *model.Fixture {
	for i := range t.Fixtures {
		if t.Fixtures[i].ID == id {
			return &t.Fixtures[i]
		}
	}
	return nil
}

func (t *Tournament) unresolved() bool { return slices.ContainsFunc(t.Fixtures, undecided) }

func undecided(f model.Fixture) bool { return f.Outcome == tournament.Undecided }

// byLot sorts entries by their lots.
func (r roster) byLot(keys []tournament.Entry) []tournament.Entry {
	return slices.SortedFunc(slices.Values(keys), func(a, b tournament.Entry) int { return cmp.Compare(r[a].Lot, r[b].Lot) })
}
