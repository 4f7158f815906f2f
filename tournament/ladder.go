package tournament

import "slices"

// Ladder ranks entries on rungs, which they climb by challenging those above. A challenge
// is a fixture with the challenger on side 0 and the defender on side 1.
type Ladder struct {
	// Reach is how many rungs above an entry may challenge.
	Reach int
}

// Standings puts the entries on their rungs, from 1. The stage's entries are in the order of
// joining, and its fixtures in the order that they were decided. A winning challenger takes
// the defender's rung, and those from the defender down to the challenger's old rung move
// down one. Entries that have withdrawn come after the last rung, and are out.
func (Ladder) Standings(s Stage) []Standing {
	rungs := slices.Clone(s.Entries)
	lines := make(map[Entry]*Standing, len(rungs))
	for _, entry := range rungs {
		lines[entry] = &Standing{Entry: entry, Out: slices.Contains(s.Withdrawn, entry)}
	}
	for _, f := range s.Fixtures {
		challenger, defender := slices.Index(rungs, f.Slots[0].Entry), slices.Index(rungs, f.Slots[1].Entry)
		if f.Outcome == Undecided || challenger < 0 || defender < 0 {
			continue
		}
		for side, slot := range f.Slots {
			if f.WonBy(side) {
				lines[slot.Entry].Wins++
			} else {
				lines[slot.Entry].Losses++
			}
		}
		if f.WonBy(0) && defender < challenger {
			copy(rungs[defender+1:], rungs[defender:challenger])
			rungs[defender] = f.Slots[0].Entry
		}
	}
	var in, out []Standing
	for _, entry := range rungs {
		if line := *lines[entry]; line.Out {
			out = append(out, line)
		} else {
			line.Place = len(in) + 1
			in = append(in, line)
		}
	}
	for i := range out {
		out[i].Place = len(in) + 1
	}
	return append(in, out...)
}

// Reaches reports whether the entry on one rung may challenge the entry on another.
func (l Ladder) Reaches(challenger, defender int) bool {
	return defender < challenger && challenger-defender <= l.Reach
}
