package tournament

import "slices"

// SwissLives is a Swiss that an entry leaves at so many losses. A missed round costs
// a life, and a bye does not.
type SwissLives struct {
	Lives, Length int
	// Playoff ends the stage once a round leaves at most so many. With 0 it goes on
	// until one is left.
	Playoff int
	// TieBreaks order those who are still in with equal losses.
	TieBreaks []TieBreak
}

// NextRound is as [Swiss.NextRound]. Lives are counted afresh each time, so a
// corrected result revives or eliminates an entry from the next round on.
func (s SwissLives) NextRound(stage Stage, sittingOut []Entry) ([]Fixture, error) {
	t, err := betweenRounds(stage, s.Length)
	if err != nil {
		return nil, err
	}
	if s.Lives < 1 || s.Playoff < 0 {
		return nil, ErrSettings
	}
	alive := slices.DeleteFunc(slices.Clone(t.records), func(r *record) bool { return r.withdrawn || r.livesLost() >= s.Lives })
	if len(stage.Fixtures) > 0 && len(alive) <= s.Playoff {
		return nil, nil
	}
	return t.nextRound(alive, sittingOut, s.Length, func(r *record) int { return -r.livesLost() })
}

// Standings ranks those still in by their losses, and the others by the last round
// that they reached, in which they share a place.
func (s SwissLives) Standings(stage Stage) ([]Standing, error) {
	t, err := newScoreTable(stage)
	if err != nil {
		return nil, err
	}
	var alive, out []*record
	for _, r := range t.records {
		r.Lives = max(s.Lives-r.livesLost(), 0)
		if r.Out = r.withdrawn || r.Lives == 0; r.Out {
			out = append(out, r)
		} else {
			alive = append(alive, r)
		}
	}
	standings := t.place(nil, alive, func(r *record) int { return -r.livesLost() }, s.TieBreaks)
	return t.place(standings, out, (*record).lastRound, nil), nil
}

func (r *record) livesLost() int { return r.count(func(g game) bool { return !g.won }) }

func (r *record) lastRound() (last int) {
	for _, g := range r.games {
		last = max(last, g.Round)
	}
	return last
}
