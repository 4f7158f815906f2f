package cube

// Cube is the value of the cube. An offer does not count until it is taken.
func (m Match) Cube() int64 { return m.game.cube }

// Owner is the seat that owns the cube; false means that it is in the middle.
func (m Match) Owner() (Seat, bool) { return m.game.owner, m.game.owned }

// Doubler is the seat whose double waits for an answer, if one does.
func (m Match) Doubler() (Seat, bool) { return m.game.actor, m.game.phase == doubled }

// JustTaken reports whether a double has been taken, and the doubler has not yet thrown.
func (m Match) JustTaken() bool { return m.game.phase == taken }

// CubeInPlay reports whether the present game has a cube at all.
func (m Match) CubeInPlay() bool { return m.cubeInPlay() == nil }

func (m Match) cubeInPlay() error {
	switch {
	case !m.rules.Cube || m.length == 1:
		return ErrNoCube
	case m.Crawford():
		return ErrCrawford
	}
	return nil
}

// OffersDouble reports whether a program should offer seat a double now: it is
// legal, and a win at the present cube would not end the match anyway.
// [Match.Double] still accepts such a pointless double, as transcripts hold them.
func (m Match) OffersDouble(seat Seat) bool {
	_, err := m.Double(seat)
	return err == nil && (m.length == 0 || m.game.cube < m.length-m.score[seat])
}

// Double offers the cube, before seat throws.
func (m Match) Double(seat Seat) (Match, error) {
	if err := m.at(beforeThrow); err != nil {
		return m, err
	}
	if err := m.cubeInPlay(); err != nil {
		return m, err
	}
	if seat != m.game.actor {
		return m, ErrNotNow
	}
	if m.game.owned && m.game.owner != seat {
		return m, ErrNotOwner
	}
	if _, err := m.rules.Next(m.game.cube); err != nil {
		return m, err
	}
	m.game.phase = doubled
	return m, nil
}

// Take accepts the double. The taker owns the cube.
func (m Match) Take() (Match, error) {
	if err := m.at(doubled); err != nil {
		return m, err
	}
	return m.turnCube(1, taken)
}

// Drop refuses the double, and loses the game at the value before the offer.
func (m Match) Drop() (Match, error) {
	if err := m.at(doubled); err != nil {
		return m, err
	}
	return m.end(Game{Winner: m.game.actor, Kind: Drop, Cube: m.game.cube}, m.game.owned)
}

// Beaver takes the double and redoubles at once. The taker keeps the cube.
func (m Match) Beaver() (Match, error) {
	if err := m.at(doubled); err != nil {
		return m, err
	}
	if !m.rules.Beaver {
		return m, ErrNotNow
	}
	return m.turnCube(2, beavered)
}

// Raccoon answers a beaver by redoubling again. The cube stays with the taker.
func (m Match) Raccoon() (Match, error) {
	if err := m.at(beavered); err != nil {
		return m, err
	}
	if !m.rules.Raccoon {
		return m, ErrNotNow
	}
	return m.turnCube(1, taken)
}

// turnCube raises the cube and leaves it with the doubler's opponent.
func (m Match) turnCube(times int, then phase) (Match, error) {
	value := m.game.cube
	for range times {
		var err error
		if value, err = m.rules.Next(value); err != nil {
			return m, err
		}
	}
	m.game.cube, m.game.phase = value, then
	m.game.owner, m.game.owned = m.game.actor.Other(), true
	return m, nil
}
