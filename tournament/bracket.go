package tournament

import (
	"cmp"
	"slices"
)

// Bracket moves entries along the links between fixtures. A call that fails
// changes nothing.
type Bracket struct {
	fixtures  []Fixture // by rising number
	stored    []Fixture // the same, as NewBracket got them
	index     map[int]int
	withdrawn map[Entry]bool
}

// Decision is a result for a fixture.
type Decision struct {
	Outcome Outcome // Played, Walkover, DoubleNoShow or, in a fixture without links, Drawn
	Winner  int     // the side, 0 or 1
}

func (d Decision) hasWinner() bool { return d.Outcome == Played || d.Outcome == Walkover }

func (d Decision) fits(f Fixture) bool {
	if d.Outcome == Drawn {
		return f.WinnerTo == Link{} && f.LoserTo == Link{}
	}
	return d.Outcome == DoubleNoShow || d.hasWinner() && (d.Winner == 0 || d.Winner == 1)
}

// NewBracket takes stored fixtures and the entries that have withdrawn. The
// fixtures may be a part of a stage, such as one fixture and all that it feeds,
// but no link may lead out of them.
func NewBracket(fixtures []Fixture, withdrawn []Entry) (*Bracket, error) {
	b := &Bracket{
		stored:    slices.Clone(fixtures),
		index:     make(map[int]int, len(fixtures)),
		withdrawn: make(map[Entry]bool, len(withdrawn)),
	}
	slices.SortFunc(b.stored, func(x, y Fixture) int { return cmp.Compare(x.Number, y.Number) })
	b.fixtures = slices.Clone(b.stored)
	for i, f := range b.fixtures {
		b.index[f.Number] = i
	}
	for _, f := range b.fixtures {
		if !b.leadsOn(f, f.WinnerTo) || !b.leadsOn(f, f.LoserTo) {
			return nil, ErrFixture
		}
	}
	for _, entry := range withdrawn {
		b.withdrawn[entry] = true
	}
	return b, nil
}

func (b *Bracket) leadsOn(from Fixture, link Link) bool {
	_, known := b.index[link.Fixture]
	return link == Link{} || known && link.Fixture > from.Number && (link.Side == 0 || link.Side == 1)
}

// Fixtures are all the fixtures as they now stand, by number.
func (b *Bracket) Fixtures() []Fixture { return slices.Clone(b.fixtures) }

// Changed are the fixtures that differ from what [NewBracket] was given.
func (b *Bracket) Changed() []Fixture {
	var changed []Fixture
	for i, f := range b.fixtures {
		if f != b.stored[i] {
			changed = append(changed, f)
		}
	}
	return changed
}

// Finished reports whether every fixture in the bracket is decided.
func (b *Bracket) Finished() bool {
	return !slices.ContainsFunc(b.fixtures, func(f Fixture) bool { return f.Outcome == Undecided })
}

// Decide enters the first result of a ready fixture.
func (b *Bracket) Decide(number int, d Decision) error {
	i, err := b.contested(number)
	switch {
	case err != nil:
		return err
	case !d.fits(b.fixtures[i]):
		return ErrDecision
	case b.fixtures[i].Outcome != Undecided:
		return ErrDecided
	}
	b.fixtures, _ = b.revise(func(fixtures []Fixture) { fixtures[i].decide(d) })
	return nil
}

// contested finds a fixture that has both its entries.
func (b *Bracket) contested(number int) (int, error) {
	i, ok := b.index[number]
	switch {
	case !ok:
		return 0, ErrFixture
	case !b.fixtures[i].contested():
		return 0, ErrNotReady
	}
	return i, nil
}

// revise works out on a copy what a change would lead to.
func (b *Bracket) revise(change func([]Fixture)) (revised []Fixture, voided []int) {
	revised = slices.Clone(b.fixtures)
	change(revised)
	return revised, b.resolve(revised)
}

// resolve decides whatever needs no play and fills every linked slot. One pass
// is enough, since links lead forwards. It returns the numbers of the fixtures,
// started or played, that it has voided because one of their entries changed.
func (b *Bracket) resolve(fixtures []Fixture) (voided []int) {
	for i, was := range b.fixtures {
		f := &fixtures[i]
		if f.Slots != was.Slots && !b.walkoverStands(was, f.Slots) {
			if f.Started || f.WasPlayed() {
				voided = append(voided, f.Number)
			}
			f.decide(Decision{})
		}
		if f.Outcome == Undecided {
			if forced := b.withoutPlay(f.Slots); forced.Outcome != Undecided {
				f.decide(forced)
				f.Forfeited = f.contested()
			}
		}
		winner, loser := f.onward()
		b.send(fixtures, f.WinnerTo, winner)
		b.send(fixtures, f.LoserTo, loser)
	}
	return voided
}

func (b *Bracket) send(fixtures []Fixture, to Link, slot Slot) {
	if to != (Link{}) {
		fixtures[b.index[to.Fixture]].Slots[to.Side] = slot
	}
}

// walkoverStands reports whether a walkover passes to a new opponent: whoever
// failed to come would have failed to come for him too.
func (b *Bracket) walkoverStands(was Fixture, now [2]Slot) bool {
	absent, present := 1-was.Winner, now[was.Winner]
	return was.Outcome == Walkover && !was.RecordOnly && now[absent] == was.Slots[absent] &&
		present.Filled() && !b.withdrawn[present.Entry]
}

// withoutPlay is the decision that two slots force, or the zero one.
func (b *Bracket) withoutPlay(slots [2]Slot) Decision {
	first, second := slots[0], slots[1]
	switch {
	case first.Pending() || second.Pending():
		return Decision{}
	case first.Empty && second.Empty:
		return Decision{Outcome: Void}
	case second.Empty:
		return Decision{Bye, 0}
	case first.Empty:
		return Decision{Bye, 1}
	case b.withdrawn[first.Entry] && b.withdrawn[second.Entry]:
		return Decision{Outcome: DoubleNoShow}
	case b.withdrawn[second.Entry]:
		return Decision{Walkover, 0}
	case b.withdrawn[first.Entry]:
		return Decision{Walkover, 1}
	}
	return Decision{}
}
