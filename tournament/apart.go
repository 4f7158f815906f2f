package tournament

import "slices"

// KeepApart changes an order of drawing so that as few as possible of one set share a cell, which is a match of the first round or
// a group. Cells has the cell of each place in the order, and sets the set of any entry that is in one.
//
// From the last place to the first, an entry that shares its cell with its set changes places with the nearest entry for
// which that leaves fewer such pairs; of two as near, with the later. This is repeated until nothing changes.
func KeepApart(drawn []Entry, cells []int, sets map[Entry]string) []Entry {
	type part struct{ cell, set int }
	order, setAt, numbers, members := slices.Clone(drawn), make([]int, len(drawn)), map[string]int{"": 0}, map[part]int{}
	for i, entry := range order {
		if _, known := numbers[sets[entry]]; !known {
			numbers[sets[entry]] = len(numbers)
		}
		setAt[i] = numbers[sets[entry]]
		members[part{cells[i], setAt[i]}]++
	}
	// gain is how many pairs fewer there are once the entry at one place has gone to the cell of another.
	gain := func(from, to int) int {
		if setAt[from] == 0 {
			return 0
		}
		return members[part{cells[from], setAt[from]}] - 1 - members[part{cells[to], setAt[from]}]
	}
	exchange := func(i, j int) bool {
		if j < 0 || j >= len(order) || setAt[i] == setAt[j] || cells[i] == cells[j] || gain(i, j)+gain(j, i) <= 0 {
			return false
		}
		for _, move := range [][2]int{{i, j}, {j, i}} {
			members[part{cells[move[0]], setAt[move[0]]}]--
			members[part{cells[move[1]], setAt[move[0]]}]++
		}
		order[i], order[j], setAt[i], setAt[j] = order[j], order[i], setAt[j], setAt[i]
		return true
	}
	for changed := true; changed; {
		changed = false
		for i := range slices.Backward(order) {
			if setAt[i] == 0 || members[part{cells[i], setAt[i]}] < 2 {
				continue
			}
			for distance := 1; distance < len(order); distance++ {
				if exchange(i, i+distance) || exchange(i, i-distance) {
					changed = true
					break
				}
			}
		}
	}
	return order
}

// FirstRoundCells gives each place in the order of drawing its match in a bracket's first round.
func FirstRoundCells(entries int) []int {
	cells := make([]int, entries)
	for i := range cells {
		cells[i] = min(i, sheetSize(entries)-1-i)
	}
	return cells
}
