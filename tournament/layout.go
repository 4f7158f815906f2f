package tournament

import (
	"math/bits"
	"slices"
)

// layout builds the fixtures of a bracket. It knows them by number.
type layout struct {
	fixtures []Fixture
	main     [][]int // round by round
}

// newLayout begins with the main bracket.
func newLayout(drawn []Entry, lengths []int) (*layout, error) {
	if err := checkField(drawn); err != nil {
		return nil, err
	}
	if err := checkLengths(lengths); err != nil {
		return nil, err
	}
	l, slots := &layout{}, sheet(drawn)
	for matches := len(slots) / 2; matches > 0; matches /= 2 {
		round := l.addRound(MainFlight, len(l.main)+1, matches, lengthBefore(lengths, bits.Len(uint(matches))-1))
		if len(l.main) > 0 {
			l.pairWinners(l.main[len(l.main)-1], round)
		}
		l.main = append(l.main, round)
	}
	for i, number := range l.main[0] {
		l.at(number).Slots = [2]Slot(slots[2*i:])
	}
	return l, nil
}

func checkLengths(lengths []int) error {
	if len(lengths) == 0 || slices.Min(lengths) < 1 {
		return ErrLengths
	}
	return nil
}

// lengthBefore is the match length so many rounds before a final.
func lengthBefore(lengths []int, rounds int) int { return lengths[min(rounds, len(lengths)-1)] }

func (l *layout) at(number int) *Fixture { return &l.fixtures[number-1] }

func (l *layout) addRound(flight Flight, round, matches, length int) (numbers []int) {
	for i := range matches {
		l.fixtures = append(l.fixtures, Fixture{Number: len(l.fixtures) + 1, Flight: flight, Round: round, Index: i, Length: length})
		numbers = append(numbers, len(l.fixtures))
	}
	return numbers
}

// pairWinners has the winners of neighbouring matches meet.
func (l *layout) pairWinners(from, to []int) {
	for i, number := range from {
		l.at(number).WinnerTo = Link{Fixture: to[i/2], Side: i % 2}
	}
}

// addLosers lays out so many rounds of a bracket for the main one's losers, and
// returns its last match. Those of main round 1 begin it, and those of round r meet
// its survivors in round 2r−2.
func (l *layout) addLosers(flight Flight, rounds int, lengths []int) (last int) {
	var previous []int
	for round := 1; round <= rounds; round++ {
		matches := len(l.main[(round+1)/2])
		if round%2 == 0 {
			matches = len(previous)
		}
		numbers := l.addRound(flight, round, matches, lengthBefore(lengths, rounds-round))
		switch {
		case round == 1:
			for j, number := range l.main[0] {
				l.at(number).LoserTo = Link{Fixture: numbers[j/2], Side: j % 2}
			}
		case round%2 == 1:
			l.pairWinners(previous, numbers)
		default:
			for j, number := range l.main[round/2] {
				l.at(previous[j]).WinnerTo = Link{Fixture: numbers[j], Side: 0}
				l.at(number).LoserTo = Link{Fixture: numbers[j^crossing(round/2+1, matches)], Side: 1}
			}
		}
		previous, last = numbers, numbers[0]
	}
	return last
}

// crossing moves the losers of a main round away from those whom they have beaten.
// Simply reversing each round would allow rematches from the fourth round on.
func crossing(mainRound, matches int) int {
	return matches * map[int]int{2: 2, 3: 1, 4: 3}[mainRound] / 4
}

// resolved is the fixtures with the byes given.
func (l *layout) resolved() ([]Fixture, error) {
	bracket, err := NewBracket(l.fixtures, nil)
	if err != nil {
		return nil, err
	}
	bracket.resolve(l.fixtures)
	return l.fixtures, nil
}
