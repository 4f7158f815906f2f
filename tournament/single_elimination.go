package tournament

import (
	"math/bits"
	"slices"
)

// SingleElimination is a knockout: one loss puts an entry out.
type SingleElimination struct {
	// Lengths are the match lengths back from the final; the last one repeats.
	Lengths []int
	// ThirdPlace adds a match between the losing semi-finalists.
	ThirdPlace bool
}

// Fixtures lays out the stage for entries in the order of the draw, with the
// byes already given. The first entries drawn get them.
func (s SingleElimination) Fixtures(drawn []Entry) ([]Fixture, error) {
	if err := checkField(drawn); err != nil {
		return nil, err
	}
	if len(s.Lengths) == 0 || slices.Min(s.Lengths) < 1 {
		return nil, ErrLengths
	}
	slots := sheet(drawn)
	rounds := bits.Len(uint(len(slots))) - 1
	var fixtures []Fixture
	for round := 1; round <= rounds; round++ {
		matches := len(slots) >> round
		nextRound := len(fixtures) + matches + 1
		for i := range matches {
			f := Fixture{Number: len(fixtures) + 1, Flight: Main, Round: round, Index: i, Length: s.length(rounds - round)}
			if round == 1 {
				f.Slots = [2]Slot{slots[2*i], slots[2*i+1]}
			}
			if round < rounds {
				f.WinnerTo = Link{Fixture: nextRound + i/2, Side: i % 2}
			}
			if round == rounds-1 && s.ThirdPlace {
				f.LoserTo = Link{Fixture: len(slots), Side: i}
			}
			fixtures = append(fixtures, f)
		}
	}
	if s.ThirdPlace && rounds > 1 {
		fixtures = append(fixtures, Fixture{Number: len(slots), Flight: ThirdPlace, Round: 1, Length: s.length(1)})
	}
	bracket, err := NewBracket(fixtures, nil)
	if err != nil {
		return nil, err
	}
	bracket.resolve(bracket.fixtures)
	return bracket.fixtures, nil
}

func (s SingleElimination) length(roundsBeforeFinal int) int {
	return s.Lengths[min(roundsBeforeFinal, len(s.Lengths)-1)]
}

// Standings ranks every entry of a whole stage, best first. Losers of one round
// share a place, and so do all who are still in.
func (SingleElimination) Standings(fixtures []Fixture) []Standing {
	table := newTable(fixtures)
	champion := true
	for _, f := range fixtures {
		through, _ := f.onward()
		switch {
		case f.Outcome == Undecided:
		case f.Flight == ThirdPlace:
			if through.Filled() {
				table.rows[through.Entry].rank++
			}
		default:
			for _, slot := range f.Slots {
				if slot.Filled() && slot != through {
					// Doubled, to leave room for the winner of third place.
					table.rows[slot.Entry].rank = 2 * f.Round
				}
			}
			if f.WinnerTo == (Link{}) {
				champion = through.Filled()
			}
		}
	}
	standings := table.standings()
	for i := range standings {
		if !champion && standings[i].Place == 1 {
			standings[i].Place = 2
		}
	}
	return standings
}
