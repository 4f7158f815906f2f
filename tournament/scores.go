package tournament

import (
	"cmp"
	"slices"
)

// Stage is what has happened so far in a stage that counts points.
type Stage struct {
	// Entries are in the order of the draw, which is their lot.
	Entries   []Entry
	Withdrawn []Entry
	Fixtures  []Fixture
	// LoserScores are by the fixture's number, where they are known.
	LoserScores map[int]int
	// MatchPoints has a win or a bye score 2 and a draw 1. Without it a win scores 1, and nothing is [Drawn].
	MatchPoints bool
	// Boards are those that each side won, by the fixture's number, where fixtures are played on several.
	Boards map[int][2]int
}

// game is a decided fixture as one of its entries saw it.
type game struct {
	Fixture
	opponent       Entry
	won            bool
	points, boards int
}

// record is an entry's line, with the games that it comes from.
type record struct {
	Standing
	lot       int
	withdrawn bool
	games     []game
}

func (r *record) count(holds func(game) bool) (n int) {
	for _, g := range r.games {
		if holds(g) {
			n++
		}
	}
	return n
}

type scoreTable struct {
	Stage
	records    []*record // by lot
	byEntry    map[Entry]*record
	allPlayAll bool
}

func newScoreTable(s Stage) (*scoreTable, error) {
	t := &scoreTable{Stage: s, byEntry: make(map[Entry]*record, len(s.Entries))}
	if err := checkField(s.Entries); err != nil {
		return nil, err
	}
	for lot, entry := range s.Entries {
		r := &record{Standing: Standing{Entry: entry}, lot: lot}
		t.records, t.byEntry[entry] = append(t.records, r), r
	}
	for _, entry := range s.Withdrawn {
		if r := t.byEntry[entry]; r != nil {
			r.withdrawn, r.Out = true, true
		}
	}
	for _, f := range s.Fixtures {
		for side, slot := range f.Slots {
			switch r := t.byEntry[slot.Entry]; {
			case slot.Filled() && r == nil:
				return nil, ErrEntries
			case slot.Filled() && f.Outcome != Undecided:
				r.add(s.game(f, side))
			}
		}
	}
	return t, nil
}

func (s Stage) game(f Fixture, side int) game {
	g := game{Fixture: f, opponent: f.Slots[1-side].Entry, won: f.WonBy(side), boards: s.Boards[f.Number][side]}
	switch {
	case g.won && s.MatchPoints:
		g.points = 2
	case g.won || f.Outcome == Drawn:
		g.points = 1
	}
	return g
}

func (r *record) add(g game) {
	r.games, r.Score, r.Boards = append(r.games, g), r.Score+g.points, r.Boards+g.boards
	switch {
	case g.opponent == "":
	case g.won:
		r.Wins++
	case g.Outcome == Drawn:
		r.Draws++
	default:
		r.Losses++
	}
}

// place appends records to the standings in order of a key, the highest first, and
// then of the tie-breaks. Those still tied share a place.
func (t *scoreTable) place(standings []Standing, records []*record, key func(*record) int, by []TieBreak) []Standing {
	for _, tied := range split(records, key) {
		standings = t.breakTie(standings, tied, by)
	}
	return standings
}

func (t *scoreTable) breakTie(standings []Standing, tied []*record, by []TieBreak) []Standing {
	switch {
	case len(tied) == 1 || len(by) == 0:
		first := len(standings) + 1
		for _, r := range tied {
			r.Place = first
			standings = append(standings, r.Standing)
		}
		return standings
	case by[0] == HeadToHead && !pairedEvenly(tied):
		return t.breakTie(standings, tied, by[1:])
	}
	for _, r := range tied {
		r.TieBreaks = append(r.TieBreaks, t.value(by[0], r, tied))
	}
	for _, still := range split(tied, func(r *record) int { return r.TieBreaks[len(r.TieBreaks)-1].Value }) {
		next := by[1:]
		if by[0] == HeadToHead && len(still) < len(tied) {
			next = by
		}
		standings = t.breakTie(standings, still, next)
	}
	return standings
}

// split groups records by a key, the highest first, and keeps their order within a group.
func split(records []*record, key func(*record) int) (groups [][]*record) {
	sorted := slices.SortedStableFunc(slices.Values(records), func(a, b *record) int { return cmp.Compare(key(b), key(a)) })
	for i, r := range sorted {
		if i == 0 || key(r) != key(sorted[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], r)
	}
	return groups
}
