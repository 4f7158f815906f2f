package tournament

import "slices"

// Dependents says what a correction does about later matches that were played
// with an entry which the correction takes out of them.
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
	if !d.valid() {
		return ErrDecision
	}
	f := &b.fixtures[i]
	swappable := f.HasWinner() && d.Outcome != DoubleNoShow
	if swappable && d.Winner == f.Winner && dependents != Replay {
		f.Outcome = d.Outcome
		return nil
	}
	revised, voided := b.revise(i, d)
	if len(voided) > 0 && dependents == RecordOnly && swappable {
		f.Outcome, f.Winner, f.RecordOnly = d.Outcome, d.Winner, d.Winner != f.through()
		return nil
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
	revised, voided := b.revise(i, Decision{})
	return b.adopt(revised, voided, dependents)
}

func (b *Bracket) decided(number int) (int, error) {
	i, err := b.contested(number)
	if err == nil && b.fixtures[i].Outcome == Undecided {
		return 0, ErrUndecided
	}
	return i, err
}

// revise works out on a copy what another decision would lead to.
func (b *Bracket) revise(i int, d Decision) (revised []Fixture, voided []int) {
	revised = slices.Clone(b.fixtures)
	revised[i].decide(d)
	return revised, b.resolve(revised)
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
