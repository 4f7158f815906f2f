package tournament

// DoubleElimination is a knockout in which it takes two losses to be out.
type DoubleElimination struct {
	// Lengths and LowerLengths go back from each bracket's last match; the last one
	// repeats. The finals are as long as the main bracket's last match.
	Lengths, LowerLengths []int
	// NoReset lets one final decide, even if the unbeaten entry loses it.
	NoReset bool
}

// Fixtures lays out the stage for entries in the order of the draw. A second final
// that is not needed becomes a bye.
func (d DoubleElimination) Fixtures(drawn []Entry) ([]Fixture, error) {
	l, err := newLayout(drawn, d.Lengths)
	if err == nil {
		err = checkLengths(d.LowerLengths)
	}
	if err != nil {
		return nil, err
	}
	mainFinal := l.main[len(l.main)-1][0]
	lowerFinal := l.addLosers(LowerFlight, 2*len(l.main)-2, d.LowerLengths)
	final := l.addRound(FinalFlight, 1, 1, d.Lengths[0])[0]
	l.at(mainFinal).WinnerTo = Link{Fixture: final, Side: 0}
	if lowerFinal == 0 { // two entries need no lower bracket
		l.at(mainFinal).LoserTo = Link{Fixture: final, Side: 1}
	} else {
		l.at(lowerFinal).WinnerTo = Link{Fixture: final, Side: 1}
	}
	if !d.NoReset {
		second := l.addRound(FinalFlight, 2, 1, d.Lengths[0])[0]
		first := l.at(final)
		first.LastLife, first.WinnerTo, first.LoserTo = true, Link{Fixture: second, Side: 0}, Link{Fixture: second, Side: 1}
	}
	return l.resolved()
}

// Standings ranks every entry of a whole stage: the finalists, then by how far they
// got in the lower bracket.
func (DoubleElimination) Standings(fixtures []Fixture) []Standing {
	return eliminations(fixtures, func(f Fixture, e exit) int {
		switch {
		case e == dropped:
			return stillIn
		case e == wonFlight:
			return champion
		case f.Flight == FinalFlight:
			return champion - 1
		case f.Flight == LowerFlight:
			return f.Round
		}
		return joiningRound(f)
	})
}
