package cube

// Resignation is the offer that waits for an answer, if one does.
func (m Match) Resignation() (Seat, Kind, bool) {
	return m.game.resigner, m.game.resigned, m.game.resigned != ""
}

// Resign offers to lose the game as kind at the present cube. Worst is the
// highest kind that seat could still lose on the board. An offer that gives as
// many points as that would needs no consent, and ends the game at once.
//
// A player who has been doubled answers the double first.
func (m Match) Resign(seat Seat, kind, worst Kind) (Match, error) {
	for _, k := range []Kind{kind, worst} {
		if err := checkEnding(seat, k); err != nil {
			return m, err
		}
	}
	if err := m.at(opening, moving, beforeThrow, beavered, taken); err != nil {
		return m, err
	}
	offer := Game{Winner: seat.Other(), Kind: kind, Cube: m.game.cube}
	offered, err := m.gain(offer, m.game.owned)
	if err != nil {
		return m, err
	}
	most, err := m.gain(Game{Winner: offer.Winner, Kind: worst, Cube: offer.Cube}, m.game.owned)
	if err == nil && offered >= most {
		return m.end(offer, m.game.owned)
	}
	m.game.resigner, m.game.resigned = seat, kind
	return m, nil
}

// Accept ends the game on the terms of the resignation.
func (m Match) Accept() (Match, error) {
	seat, kind, offered := m.Resignation()
	if !offered {
		return m, ErrNotNow
	}
	return m.end(Game{Winner: seat.Other(), Kind: kind, Cube: m.game.cube}, m.game.owned)
}

// PlayOn turns the resignation down. The game goes on where it stood.
func (m Match) PlayOn() (Match, error) {
	if m.game.resigned == "" {
		return m, ErrNotNow
	}
	m.game.resigner, m.game.resigned = First, ""
	return m, nil
}
