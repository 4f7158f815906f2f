package tournament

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
	l, err := newLayout(drawn, s.Lengths)
	if err != nil {
		return nil, err
	}
	if rounds := len(l.main); s.ThirdPlace && rounds > 1 {
		third := l.addRound(ThirdPlaceFlight, 1, 1, lengthBefore(s.Lengths, 1))[0]
		for side, semi := range l.main[rounds-2] {
			l.at(semi).LoserTo = Link{Fixture: third, Side: side}
		}
	}
	return l.resolved()
}

// Standings ranks every entry of a whole stage, best first. Losers of one round
// share a place, and so do all who are still in.
func (SingleElimination) Standings(fixtures []Fixture) []Standing {
	rounds := lastRound(fixtures, MainFlight)
	return eliminations(fixtures, func(f Fixture, e exit) int {
		switch {
		case f.Flight == ThirdPlaceFlight && e == wonFlight:
			return 2*(rounds-1) + 1
		case f.Flight == ThirdPlaceFlight:
			return 2 * (rounds - 1)
		case e == wonFlight:
			return champion
		}
		return 2 * f.Round
	})
}
