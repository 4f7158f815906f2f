package cube

// Record enters a whole game, as from a score sheet, in place of the game in
// progress. A sheet does not tell automatic doubles from offered ones, so for
// the Jacoby rule any cube above 1 has been turned.
func (m Match) Record(g Game) (Match, error) {
	if err := m.allows(g); err != nil {
		return m, err
	}
	return m.end(g, g.Cube > 1)
}

func (m Match) allows(g Game) error {
	switch {
	case m.over():
		return ErrOver
	case !g.Winner.valid():
		return ErrSeat
	case g.Kind != Drop && g.Kind.multiplier() == 0:
		return ErrKind
	}
	if g.Cube > 1 || g.Kind == Drop {
		if err := m.cubeInPlay(); err != nil {
			return err
		}
	}
	if err := m.rules.shows(g.Cube); err != nil {
		return err
	}
	if g.Kind == Drop {
		_, err := m.rules.Next(g.Cube)
		return err
	}
	return nil
}

// RecordSheet records a complete score sheet. It must finish a match; a money session
// may stop anywhere. Its error is a [*SheetError].
func (m Match) RecordSheet(games []Game) (Match, error) {
	played := m
	for i, g := range games {
		var err error
		if played, err = played.Record(g); err != nil {
			return m, &SheetError{Game: i + 1, Err: err}
		}
	}
	if played.length > 0 && !played.over() {
		return m, &SheetError{Game: len(games), Err: ErrUnfinished}
	}
	return played, nil
}
