package tournament

import "cmp"

// Decider is a round of matches between entries tied at a qualifying cut. It may leave
// a smaller tie, for another round.
type Decider struct {
	// Places is how many of the tied can qualify.
	Places, Length int
}

// Fixtures pairs the tied, given by lot. In an odd number the last has no match.
func (d Decider) Fixtures(tied []Entry) ([]Fixture, error) {
	if err := cmp.Or(checkField(tied), checkLengths([]int{d.Length})); err != nil {
		return nil, err
	}
	l := &layout{}
	for i, number := range l.addRound(MainFlight, 1, len(tied)/2, d.Length) {
		l.at(number).Slots = [2]Slot{{Entry: tied[2*i]}, {Entry: tied[2*i+1]}}
	}
	return l.fixtures, nil
}

// Ranks orders the tied once the round is decided: the lower, the better. One who had
// no match stays level with the losers if there are places for more than the winners,
// and otherwise with the winners, so that nobody is in or out without playing.
func (d Decider) Ranks(tied []Entry, round []Fixture) map[Entry]int {
	const won, lost, absent = 0, 1, 2
	ranks := make(map[Entry]int, len(tied))
	for _, entry := range tied {
		if ranks[entry] = won; 2*d.Places > len(tied) {
			ranks[entry] = lost
		}
	}
	for _, f := range round {
		ranks[f.Slots[0].Entry], ranks[f.Slots[1].Entry] = absent, absent
		if f.HasWinner() {
			ranks[f.Slots[f.Winner].Entry], ranks[f.Slots[1-f.Winner].Entry] = won, lost
		}
	}
	return ranks
}

// Value says what a decided round gave one of the tied: 1 for a win, 0 for a loss and -1 for
// a double no-show. One who had no match gets the value of those with whom it stays level.
func (d Decider) Value(entry Entry, tied []Entry, round []Fixture) TieBreakValue {
	term := Term{Value: 1 - d.Ranks(tied, round)[entry]}
	for _, f := range round {
		term.Round = f.Round
		if side := f.SideOf(entry); side >= 0 {
			term.Opponent = f.Slots[1-side].Entry
		}
	}
	return TieBreakValue{TieBreak: DecidingMatch, Value: term.Value, Terms: []Term{term}}
}
