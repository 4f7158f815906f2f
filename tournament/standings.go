package tournament

import (
	"cmp"
	"math"
	"slices"
)

// Standing is one entry's line in the standings.
type Standing struct {
	Entry Entry
	// Place is 1 plus the number of entries strictly ahead. First place stays
	// vacant when nobody wins the final.
	Place int
	// Wins and Losses count walkovers but not byes.
	Wins, Losses int
	// Out is set once the entry can no longer win the stage.
	Out bool
}

const stillIn = math.MaxInt

type row struct {
	Standing
	rank int // the higher, the better
}

// table counts wins and losses; a format then sets the ranks.
type table struct {
	rows  map[Entry]*row
	order []*row // as on the sheet, which orders those who share a place
}

func newTable(fixtures []Fixture) *table {
	t := &table{rows: map[Entry]*row{}}
	for _, f := range fixtures {
		for side, slot := range f.Slots {
			if !slot.Filled() {
				continue
			}
			r := t.row(slot.Entry)
			switch {
			case f.Outcome == Undecided || f.Outcome == Bye:
			case f.HasWinner() && f.Winner == side:
				r.Wins++
			default:
				r.Losses++
			}
		}
	}
	return t
}

func (t *table) row(entry Entry) *row {
	r, ok := t.rows[entry]
	if !ok {
		r = &row{Standing: Standing{Entry: entry}, rank: stillIn}
		t.rows[entry] = r
		t.order = append(t.order, r)
	}
	return r
}

func (t *table) standings() []Standing {
	slices.SortStableFunc(t.order, func(a, b *row) int { return cmp.Compare(b.rank, a.rank) })
	standings := make([]Standing, len(t.order))
	for i, r := range t.order {
		r.Place, r.Out = i+1, r.rank != stillIn
		if i > 0 && r.rank == t.order[i-1].rank {
			r.Place = t.order[i-1].Place
		}
		standings[i] = r.Standing
	}
	return standings
}
