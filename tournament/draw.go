package tournament

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/bits"
	"slices"
)

// Draw returns the entries in a random order that anyone with the seed can
// check: entry i, counted from 1 in the order given, draws the lot
// SHA-256("<seed>:<i>"), and the lowest lot comes first.
func Draw(entries []Entry, seed string) []Entry {
	lots := make(map[Entry][]byte, len(entries))
	for i, entry := range entries {
		lot := sha256.Sum256(fmt.Appendf(nil, "%s:%d", seed, i+1))
		lots[entry] = lot[:]
	}
	drawn := slices.Clone(entries)
	slices.SortFunc(drawn, func(a, b Entry) int { return bytes.Compare(lots[a], lots[b]) })
	return drawn
}

func checkField(entries []Entry) error {
	if len(entries) < 2 || len(entries) > MaxField {
		return ErrField
	}
	seen := make(map[Entry]bool, len(entries))
	for _, entry := range entries {
		if entry == "" || seen[entry] {
			return ErrEntries
		}
		seen[entry] = true
	}
	return nil
}

func sheetSize(entries int) int { return 1 << bits.Len(uint(max(entries-1, 0))) }

// sheet places drawn entries on the first round of the smallest bracket that
// holds them, in the order 1 8 4 5 2 7 3 6, so that byes never meet.
func sheet(drawn []Entry) []Slot {
	order := []int{1}
	for len(order) < sheetSize(len(drawn)) {
		doubled := make([]int, 0, 2*len(order))
		for _, number := range order {
			doubled = append(doubled, number, 2*len(order)+1-number)
		}
		order = doubled
	}
	slots := make([]Slot, len(order))
	for i, number := range order {
		if number <= len(drawn) {
			slots[i].Entry = drawn[number-1]
		} else {
			slots[i].Empty = true
		}
	}
	return slots
}
