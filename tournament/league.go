package tournament

import "slices"

// League plays seasons in divisions, each a round robin, with promotion and relegation
// between them. Its entries stand for people, and last from season to season.
type League struct {
	// Size is about how many a new division holds.
	Size int
	// Promotions is how many go up and down between two divisions.
	Promotions int
}

// PromotionsBetween is how many change places between divisions of those sizes: never more than half of either.
func (l League) PromotionsBetween(upper, lower int) int { return min(l.Promotions, upper/2, lower/2) }

// Next lines up a season's divisions, the highest first. Last is the final order of each
// division of the season before, if there was one. Playing is everybody who plays now, with
// the newcomers in the order of their strength.
//
// The bottom of each division swaps with the top of the next. A vacancy is filled by reprieving
// the best of the relegated, and then by promoting from the division just below. Newcomers join
// the lowest division, which splits once it is half as large again as Size, and joins the one
// above when it is under half of Size. Nobody climbs two divisions, unless too few are left
// above them to make up a division.
func (l League) Next(last [][]Entry, playing []Entry) [][]Entry {
	unplaced := make(map[Entry]bool, len(playing))
	for _, entry := range playing {
		unplaced[entry] = true
	}
	// fill adds those of the candidates who need a place, until the division has that size.
	fill := func(division []Entry, size int, candidates ...[]Entry) []Entry {
		for _, entry := range slices.Concat(candidates...) {
			if unplaced[entry] && len(division) < size {
				division, unplaced[entry] = append(division, entry), false
			}
		}
		return division
	}
	var divisions [][]Entry
	var division, relegated []Entry
	for i := 0; i+1 < len(last); i++ {
		own, below := last[i], last[i+1]
		swap := l.PromotionsBetween(len(own), len(below))
		division = fill(division, len(playing), relegated, own[:len(own)-swap], below[:swap])
		relegated = own[len(own)-swap:]
		division = fill(division, len(own), relegated, below)
		// A player who is left alone is joined by the next division.
		if len(division) > 1 {
			divisions, division = append(divisions, division), nil
		}
	}
	lowest := fill(division, len(playing), slices.Concat(last...), playing)
	if len(divisions) == 0 || len(lowest) > 1 && 2*len(lowest) >= l.Size {
		return append(divisions, l.split(lowest)...)
	}
	return l.merge(append(divisions, lowest), last)
}

// merge joins the lowest division to the one above for as long as it is too small, but not
// where somebody would climb two divisions by it.
func (l League) merge(divisions, last [][]Entry) [][]Entry {
	for n := len(divisions) - 1; n > 0 && 2*len(divisions[n]) < max(l.Size, 3); n-- {
		above, lowest := divisions[n-1], divisions[n]
		further := slices.Concat(last[min(n+1, len(last)):]...)
		leaps := slices.ContainsFunc(lowest, func(e Entry) bool { return slices.Contains(further, e) })
		switch {
		case leaps && len(lowest) > 1:
			return divisions
		case leaps && len(above) > 2: // the last one to get a place above comes down as an opponent
			divisions[n-1], divisions[n] = above[:len(above)-1], append([]Entry{above[len(above)-1]}, lowest...)
			return divisions
		}
		divisions = append(divisions[:n-1], slices.Concat(above, lowest))
	}
	return divisions
}

// split deals the lowest division into even parts, the larger ones first.
func (l League) split(entries []Entry) (divisions [][]Entry) {
	if len(entries) < 2 {
		return nil
	}
	size := max(l.Size, 2)
	for parts := max(1, min((len(entries)+size/2)/size, len(entries)/2)); parts > 0; parts-- {
		n := (len(entries) + parts - 1) / parts
		divisions, entries = append(divisions, entries[:n:n]), entries[n:]
	}
	return divisions
}
