package tournament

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
// The bottom of each division swaps with the top of the next. A vacancy means an extra
// promotion. Newcomers join the lowest division, which splits once it is half as large again
// as Size, and joins the one above if a single entry is left in it.
func (l League) Next(last [][]Entry, playing []Entry) [][]Entry {
	placed, plays := map[Entry]bool{}, make(map[Entry]bool, len(playing))
	for _, entry := range playing {
		plays[entry] = true
	}
	// In this order the vacancies are filled from just below.
	var order []Entry
	take := func(entries []Entry) {
		for _, entry := range entries {
			if plays[entry] && !placed[entry] {
				order, placed[entry] = append(order, entry), true
			}
		}
	}
	var relegated []Entry
	for i, division := range last {
		var down int
		var promoted []Entry
		if i+1 < len(last) {
			down = l.PromotionsBetween(len(division), len(last[i+1]))
			promoted = last[i+1][:down]
		}
		take(division[:len(division)-down])
		take(relegated)
		take(promoted)
		relegated = division[len(division)-down:]
	}
	take(playing)

	var divisions [][]Entry
	for i := 0; i+1 < len(last) && len(order) >= len(last[i])+2; i++ {
		divisions, order = append(divisions, order[:len(last[i]):len(last[i])]), order[len(last[i]):]
	}
	return append(divisions, l.split(order)...)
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
