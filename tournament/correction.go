package tournament

// Dependents says what a correction does about later matches that were started or
// played with an entry which the correction takes out of them.
type Dependents string

// The choices. They matter only when there are such matches.
const (
	Refuse     Dependents = ""            // fail with a *DependentsError
	Replay     Dependents = "replay"      // void them, to be played again
	RecordOnly Dependents = "record-only" // change the record and let the bracket stand
)

// Correct replaces a fixture's result, and refills every slot that depends on
// it, through byes and walkovers.
func (b *Bracket) Correct(number int, d Decision, dependents Dependents) error {
	i, err := b.decided(number)
	if err != nil {
		return err
	}
	if !d.fits(b.fixtures[i]) {
		return ErrDecision
	}
	f := &b.fixtures[i]
	swappable := f.HasWinner() && d.hasWinner()
	if swappable && d.Winner == f.Winner && dependents != Replay {
		f.Outcome, f.Forfeited = d.Outcome, false
		return nil
	}
	revised, voided := b.revise(func(fixtures []Fixture) { fixtures[i].decide(d) })
	undoesRebuy := f.Rebought && (!swappable || d.Winner != f.through())
	switch {
	case (len(voided) > 0 || undoesRebuy) && dependents == RecordOnly && swappable:
		f.Outcome, f.Winner, f.RecordOnly, f.Forfeited = d.Outcome, d.Winner, d.Winner != f.through(), false
		return nil
	case undoesRebuy:
		return ErrRebought
	}
	return b.adopt(revised, voided, dependents)
}

// Reopen takes a fixture's result away, so that it is ready again.
func (b *Bracket) Reopen(number int, dependents Dependents) error {
	i, err := b.decided(number)
	if err != nil {
		return err
	}
	if b.withoutPlay(b.fixtures[i].Slots).Outcome == b.fixtures[i].Outcome {
		return ErrWithdrawn
	}
	if b.fixtures[i].Rebought {
		return ErrRebought
	}
	revised, voided := b.revise(func(fixtures []Fixture) { fixtures[i].decide(Decision{}) })
	return b.adopt(revised, voided, dependents)
}

func (b *Bracket) decided(number int) (int, error) {
	i, err := b.contested(number)
	if err == nil && b.fixtures[i].Outcome == Undecided {
		return 0, ErrUndecided
	}
	return i, err
}

// Reseed puts other entries in the places of those drawn, number for number, as
// when a correction has changed who qualified.
func (b *Bracket) Reseed(drawn, instead []Entry, dependents Dependents) error {
	if err := checkField(instead); err != nil || len(drawn) != len(instead) {
		return ErrEntries
	}
	successors := make(map[Entry]Entry, len(drawn))
	for i, entry := range drawn {
		successors[entry] = instead[i]
	}
	revised, voided := b.replace(successors)
	return b.adopt(revised, voided, dependents)
}

// replace works out the bracket with entries replaced in its first round.
func (b *Bracket) replace(successors map[Entry]Entry) (revised []Fixture, voided []int) {
	return b.revise(func(fixtures []Fixture) {
		for i, f := range fixtures {
			for side, slot := range f.Slots {
				if successor, ok := successors[slot.Entry]; ok && b.opens(f) {
					fixtures[i].Slots[side].Entry = successor
				}
			}
		}
	})
}

// opens reports whether a fixture is of the bracket's first round.
func (b *Bracket) opens(f Fixture) bool {
	return f.Flight == MainFlight && f.Round == b.fixtures[0].Round
}

func (b *Bracket) adopt(revised []Fixture, voided []int, dependents Dependents) error {
	switch {
	case len(voided) == 0 || dependents == Replay:
		b.fixtures = revised
		return nil
	case dependents == RecordOnly:
		return ErrRecordOnly
	default:
		return &DependentsError{Fixtures: voided}
	}
}
