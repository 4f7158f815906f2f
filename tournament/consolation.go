package tournament

// Consolation is a knockout whose losers, all but the finalist, play on in a second
// bracket, which they join the later the further they got. It needs three entries.
type Consolation struct {
	// Lengths and ConsolationLengths go back from each final; the last one repeats.
	Lengths, ConsolationLengths []int
}

// Fixtures lays out the stage for entries in the order of the draw.
func (c Consolation) Fixtures(drawn []Entry) ([]Fixture, error) {
	l, err := newLayout(drawn, c.Lengths)
	switch {
	case err != nil:
		return nil, err
	case len(drawn) < 3:
		return nil, ErrField
	}
	if err := checkLengths(c.ConsolationLengths); err != nil {
		return nil, err
	}
	l.addLosers(ConsolationFlight, 2*len(l.main)-3, c.ConsolationLengths)
	return l.resolved()
}

// Standings ranks every entry of a whole stage: the main bracket's winner and
// finalist, then by how far they got in the consolation.
func (Consolation) Standings(fixtures []Fixture) []Standing {
	return eliminations(fixtures, func(f Fixture, e exit) int {
		switch {
		case e == dropped, e == wonFlight && f.Flight == ConsolationFlight:
			return champion - 2
		case f.Flight == ConsolationFlight:
			return f.Round
		case e == wonFlight:
			return champion
		case f.WinnerTo == Link{}:
			return champion - 1
		}
		return joiningRound(f)
	})
}

// joiningRound is the round in which the loser of a main match joins the other
// losers. One who is out without joining them, after a double no-show, ranks so too.
func joiningRound(f Fixture) int { return max(2*f.Round-2, 1) }

// LastChance lists those who lost in the consolation before its last two rounds, for whom
// a further knockout is often held.
func (Consolation) LastChance(fixtures []Fixture) (entries []Entry) {
	rounds := lastRound(fixtures, ConsolationFlight)
	for _, f := range fixtures {
		if _, loser := f.onward(); f.Flight == ConsolationFlight && f.Round <= rounds-2 && loser.Filled() {
			entries = append(entries, loser.Entry)
		}
	}
	return entries
}
