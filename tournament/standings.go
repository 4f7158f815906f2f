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
	// Wins, Draws and Losses count walkovers but not byes.
	Wins, Draws, Losses int
	// Out is set once the entry can no longer win the stage.
	Out bool
	// Struck says that the entry left a round robin so early that its results do not count.
	Struck bool
	// Unplayed says that [PlaceLast] has put the entry below all who played.
	Unplayed bool
	// Score, Boards and TieBreaks are for the formats that count points.
	Score, Boards int
	TieBreaks     []TieBreakValue
	// Lives are those left, in a Swiss that has them.
	Lives int
	// Won are the lengths of the matches won at the board. Only a [Season] that goes [ByMatches] needs them.
	Won []int
}

// The two highest ranks.
const (
	stillIn  = math.MaxInt
	champion = stillIn - 1
)

type row struct {
	Standing
	rank int // the higher, the better
}

// table counts wins and losses; a format then sets the ranks.
type table struct {
	rows  map[Entry]*row
	order []*row // as on the sheet, which orders those who share a place
}

// exit is how an entry leaves a fixture, if not as a winner who goes on.
type exit int

const (
	knockedOut exit = iota
	dropped         // along the loser's link
	wonFlight
)

// eliminations ranks the entries of a bracket by their last exit.
func eliminations(fixtures []Fixture, rank func(Fixture, exit) int) []Standing {
	t := newTable(fixtures)
	for _, f := range fixtures {
		winner, loser := f.onward()
		for _, slot := range f.Slots {
			switch {
			case !slot.Filled() || f.Outcome == Undecided || slot == winner && f.WinnerTo != Link{}:
			case slot == winner:
				t.rows[slot.Entry].rank = rank(f, wonFlight)
			case slot == loser && f.LoserTo != Link{}:
				t.rows[slot.Entry].rank = rank(f, dropped)
			default:
				t.rows[slot.Entry].rank = rank(f, knockedOut)
			}
		}
	}
	standings := t.standings()
	if len(standings) > 0 && t.order[0].rank < champion { // nobody won the final
		for i := 0; i < len(standings) && standings[i].Place == 1; i++ {
			standings[i].Place = 2
		}
	}
	return standings
}

// FlightStandings ranks those who have stood in one flight of a bracket by that flight
// alone, as if it were a knockout of its own.
func FlightStandings(fixtures []Fixture, flight Flight) []Standing {
	var own []Fixture
	for _, f := range fixtures {
		if f.Flight == flight {
			f.Flight, f.LoserTo = MainFlight, Link{}
			own = append(own, f)
		}
	}
	return SingleElimination{}.Standings(own)
}

func lastRound(fixtures []Fixture, flight Flight) (last int) {
	for _, f := range fixtures {
		if f.Flight == flight {
			last = max(last, f.Round)
		}
	}
	return last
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
			case f.Outcome == Undecided || f.Outcome == Bye || f.Outcome == Missed:
			case f.WonBy(side):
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
		r.Place, r.Out = i+1, r.rank < champion
		if i > 0 && r.rank == t.order[i-1].rank {
			r.Place = t.order[i-1].Place
		}
		standings[i] = r.Standing
	}
	return standings
}
