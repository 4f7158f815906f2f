package tournament

// Withdraw makes entries lose by walkover wherever they stand or land. Their
// earlier results stay. A match that is conceded must be decided first.
func (b *Bracket) Withdraw(entries ...Entry) {
	for _, entry := range entries {
		b.withdrawn[entry] = true
	}
	b.fixtures, _ = b.revise(func([]Fixture) {})
}

// Reinstate takes a withdrawal back, with the matches that it forfeited. Unless
// dependents is Replay, a forfeit stands if play has gone on from it, and Reinstate
// fails with a *DependentsError if that would leave the entry out all the same.
func (b *Bracket) Reinstate(entry Entry, dependents Dependents) error {
	withdrawn := b.withdrawn[entry]
	delete(b.withdrawn, entry)
	var inTheWay []int
	playing := false
	for i := range b.fixtures {
		if f := b.fixtures[i]; f.Forfeited && f.SideOf(entry) >= 0 {
			revised, voided := b.revise(func(fixtures []Fixture) { fixtures[i].decide(Decision{}) })
			if len(voided) == 0 || dependents == Replay {
				b.fixtures, playing = revised, true
			} else if inTheWay == nil {
				inTheWay = voided
			}
		}
		playing = playing || b.fixtures[i].Outcome == Undecided && b.fixtures[i].SideOf(entry) >= 0
	}
	if inTheWay != nil && !playing {
		b.withdrawn[entry] = withdrawn
		return &DependentsError{Fixtures: inTheWay}
	}
	return nil
}
