package tournament

import "slices"

// Admit gives a late entry a bye of the first round, whose holder comes back to play
// it. Of the byes on which no match that has begun depends, it takes the one whose
// holder [Draw] puts first.
func (b *Bracket) Admit(entry Entry, seed string) error {
	return b.admit(entry, b.byes(seed), func([]Fixture) {})
}

// Rebuy admits a new entry for a loser of the first round, in the other half of the
// sheet if it can. The old entry keeps its result and leaves the losers' bracket.
func (b *Bracket) Rebuy(old, entry Entry, seed string) error {
	lost := b.opening(old)
	if lost < 0 || !b.fixtures[lost].MayRebuy(old) {
		return ErrNoRebuy
	}
	leave := func(fixtures []Fixture) { fixtures[lost].Rebought = true }
	if revised, _ := b.revise(leave); b.disturbs(revised) {
		return ErrBegun
	}
	matches := slices.IndexFunc(b.fixtures, func(f Fixture) bool { return !b.opens(f) })
	var far, near []int
	for _, bye := range b.byes(seed) {
		if 2*bye/matches == 2*lost/matches {
			near = append(near, bye)
		} else {
			far = append(far, bye)
		}
	}
	return b.admit(entry, append(far, near...), leave)
}

// MayRebuy reports whether the entry lost this fixture, in the first round of the main
// bracket, and has not re-bought since.
func (f Fixture) MayRebuy(entry Entry) bool {
	return f.Flight == MainFlight && f.Round == 1 && !f.Rebought && entry != "" && f.Loser() == entry
}

// byes are the indexes of those in the first round, by their holders' lots.
func (b *Bracket) byes(seed string) (indexes []int) {
	var holders []Entry
	at := map[Entry]int{}
	for i, f := range b.fixtures {
		if holder := f.Slots[f.Winner].Entry; b.opens(f) && f.Outcome == Bye && !b.withdrawn[holder] {
			holders, at[holder] = append(holders, holder), i
		}
	}
	for _, holder := range Draw(holders, seed) {
		indexes = append(indexes, at[holder])
	}
	return indexes
}

func (b *Bracket) admit(entry Entry, byes []int, also func([]Fixture)) error {
	if entry == "" || b.opening(entry) >= 0 {
		return ErrEntries
	}
	for _, i := range byes {
		if to := b.fixtures[i].WinnerTo; to != (Link{}) && b.fixtures[b.index[to.Fixture]].Begun() {
			continue // the usual reason, and far cheaper to see
		}
		revised, _ := b.revise(func(fixtures []Fixture) {
			fixtures[i].Slots[1-fixtures[i].Winner] = Slot{Entry: entry}
			also(fixtures)
		})
		if !b.disturbs(revised) {
			b.fixtures = revised
			return nil
		}
	}
	return ErrNoBye
}

// Swap has two entries change places in the first of the bracket's rounds, which for
// a Swiss should be its only one. To move a bye, swap its holder.
func (b *Bracket) Swap(one, other Entry) error {
	i, j := b.opening(one), b.opening(other)
	if i < 0 || j < 0 || i == j || b.fixtures[i].Outcome == Missed || b.fixtures[j].Outcome == Missed {
		return ErrEntries
	}
	revised, _ := b.replace(map[Entry]Entry{one: other, other: one})
	if b.disturbs(revised) {
		return ErrBegun
	}
	b.fixtures = revised
	return nil
}

// opening is the index of an entry's fixture in the first round, or -1.
func (b *Bracket) opening(entry Entry) int {
	return slices.IndexFunc(b.fixtures, func(f Fixture) bool { return b.opens(f) && f.SideOf(entry) >= 0 })
}

// disturbs reports whether a revision changes who plays a match that has begun.
func (b *Bracket) disturbs(revised []Fixture) bool {
	for i, f := range b.fixtures {
		if f.Begun() && f.Slots != revised[i].Slots {
			return true
		}
	}
	return false
}
