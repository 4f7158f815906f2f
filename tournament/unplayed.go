package tournament

// Unplayed are the entries that withdrew or were absent without playing a match. An entry is
// absent from a match that it loses by walkover or by a double no-show, and from a round that it misses.
func Unplayed(fixtures []Fixture, withdrawn []Entry) map[Entry]bool {
	unplayed := map[Entry]bool{}
	for _, entry := range withdrawn {
		unplayed[entry] = true
	}
	for _, f := range fixtures {
		for side, slot := range f.Slots {
			if slot.Filled() && f.Outcome != Undecided && !f.WasPlayed() && !f.WonBy(side) {
				unplayed[slot.Entry] = true
			}
		}
	}
	for _, f := range fixtures {
		if f.WasPlayed() {
			delete(unplayed, f.Slots[0].Entry)
			delete(unplayed, f.Slots[1].Entry)
		}
	}
	return unplayed
}

// PlaceLast moves the unplayed entries of some standings to a shared last place. The others
// keep their order and their ties, and close up. A vacant first place stays vacant, and no
// unplayed entry takes it.
func PlaceLast(standings []Standing, unplayed map[Entry]bool) []Standing {
	var ahead, last []Standing
	for _, s := range standings {
		if s.Unplayed = unplayed[s.Entry]; s.Unplayed {
			last = append(last, s)
		} else {
			ahead = append(ahead, s)
		}
	}
	if len(last) == 0 {
		return standings
	}
	place, before := standings[0].Place-1, 0
	for i, s := range ahead {
		if s.Place != before {
			place, before = max(i, place)+1, s.Place
		}
		ahead[i].Place = place
	}
	for i := range last {
		last[i].Place, last[i].TieBreaks = max(len(ahead), place, 1)+1, nil
	}
	return append(ahead, last...)
}
