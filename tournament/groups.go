package tournament

import "slices"

// Groups divides a field into round robins, whose best go on to a knockout.
type Groups struct {
	// Size is about how many a group holds. Groups differ by at most one, and hold at least two.
	Size int
}

// Split deals entries into groups, there and back again, so that an order by rating
// gives groups of like strength.
func (g Groups) Split(drawn []Entry) ([][]Entry, error) {
	if err := checkField(drawn); err != nil {
		return nil, err
	}
	if g.Size < 2 {
		return nil, ErrSettings
	}
	groups := make([][]Entry, max(1, min((2*len(drawn)+g.Size)/(2*g.Size), len(drawn)/2)))
	for i, entry := range drawn {
		at := i % (2 * len(groups))
		at = min(at, 2*len(groups)-1-at)
		groups[at] = append(groups[at], entry)
	}
	return groups, nil
}

// Qualifier is an entry that goes on from its group.
type Qualifier struct {
	Entry        Entry
	Group, Place int
}

// Seed orders qualifiers, given by lot, for a [SingleElimination]: by their place in the
// group, then by lot, except where that would have group-mates meet in the first round.
func (Groups) Seed(qualifiers []Qualifier) []Entry {
	seeds := slices.SortedStableFunc(slices.Values(qualifiers), func(a, b Qualifier) int { return a.Place - b.Place })
	size := sheetSize(len(seeds))
	clashes := func(i int) bool { return size-1-i < len(seeds) && seeds[i].Group == seeds[size-1-i].Group }
	// The lower seeds move first, so that as few byes as possible change hands.
	for i := len(seeds) - 1; i >= 0; i-- {
		for j := len(seeds) - 1; j >= 0 && clashes(i); j-- {
			if seeds[j].Place == seeds[i].Place {
				if seeds[i], seeds[j] = seeds[j], seeds[i]; clashes(i) || clashes(j) {
					seeds[i], seeds[j] = seeds[j], seeds[i]
				}
			}
		}
	}
	entries := make([]Entry, len(seeds))
	for i, seed := range seeds {
		entries[i] = seed.Entry
	}
	return entries
}
