package tournament

import (
	"errors"
	"slices"
)

// MaxRoundRobin is the most entries in one round robin.
const MaxRoundRobin = 128

// RoundRobin has every entry play every other.
type RoundRobin struct {
	Length int
	// TwoCycles adds a second cycle, with the sides changed.
	TwoCycles bool
	// TieBreaks are usually HeadToHead, then SonnebornBerger. With none, ties stand.
	TieBreaks []TieBreak
}

// Fixtures lays out every round by the circle method. In an odd field each entry
// rests once in a cycle, with no fixture.
func (r RoundRobin) Fixtures(drawn []Entry) ([]Fixture, error) {
	if err := errors.Join(checkField(drawn), checkLengths([]int{r.Length})); err != nil {
		return nil, err
	}
	if len(drawn) > MaxRoundRobin {
		return nil, ErrField
	}
	// All but the last seat of an even circle move round it. In an odd field that seat is empty.
	seats := len(drawn) + len(drawn)%2
	moving := seats - 1
	var fixtures []Fixture
	for round := range r.cycles() * moving {
		for table := len(drawn) % 2; table < seats/2; table++ {
			a, b := (round+table)%moving, (round+moving-table)%moving
			if table == 0 {
				b = moving
			}
			if round >= moving {
				a, b = b, a
			}
			fixtures = append(fixtures, Fixture{
				Number: len(fixtures) + 1, Flight: MainFlight, Round: round + 1, Index: table - len(drawn)%2, Length: r.Length,
				Slots: [2]Slot{{Entry: drawn[a]}, {Entry: drawn[b]}},
			})
		}
	}
	return fixtures, nil
}

// Standings ranks every entry by score, walkovers included. The results of an entry
// that withdrew with under half its matches played leave the table, and it comes last.
func (r RoundRobin) Standings(s Stage) ([]Standing, error) {
	whole, err := newScoreTable(s)
	if err != nil {
		return nil, err
	}
	struck := map[Entry]bool{}
	for _, entry := range whole.records {
		played := entry.count(game.WasPlayed)
		struck[entry.Entry] = entry.withdrawn && 2*played < r.cycles()*(len(s.Entries)-1)
	}
	s.Fixtures = slices.DeleteFunc(slices.Clone(s.Fixtures), func(f Fixture) bool {
		return struck[f.Slots[0].Entry] || struck[f.Slots[1].Entry]
	})
	t, err := newScoreTable(s)
	if err != nil {
		return nil, err
	}
	t.allPlayAll = true
	return t.place(nil, t.records, func(entry *record) int {
		if entry.Struck = struck[entry.Entry]; entry.Struck {
			return -1
		}
		return entry.Score
	}, r.TieBreaks), nil
}

func (r RoundRobin) cycles() int {
	if r.TwoCycles {
		return 2
	}
	return 1
}
