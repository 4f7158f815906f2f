package scoresheet

import "github.com/zaryclub/zary/cube"

// Prospect is a state that a sheet may come to.
type Prospect struct {
	Sheet
	// Next is where each offered tap leads, as an index of the prospects, or -1 past their end.
	Next map[Tap]int
}

// Ahead lists up to n states, nearest first, so that a phone with no connection can follow taps
// without knowing the rules. The first is the sheet itself. Then come, the latest first, up to
// undos states that undoing leads back through; back says how many.
func (s Sheet) Ahead(n, undos int) (all []Prospect, back int) {
	for at := &s; at != nil && len(all) <= undos; at = at.before {
		all = append(all, Prospect{Sheet: *at})
	}
	back = len(all) - 1
	known := map[likeness]int{}
	for i := 0; i < len(all); i++ {
		all[i].Next = map[Tap]int{}
		for _, tap := range all[i].Offers() {
			if tap.Type == Undo {
				continue
			}
			next, _ := all[i].Apply(tap)
			like := next.likeness()
			if _, seen := known[like]; !seen && len(all) < n {
				known[like], all = len(all), append(all, Prospect{Sheet: next})
			} else if !seen {
				known[like] = -1
			}
			all[i].Next[tap] = known[like]
		}
	}
	return all, back
}

// likeness is the part of a sheet's state that decides which taps may follow. Sheets with the same likeness share a prospect.
type likeness struct {
	score           [2]int64
	cube            int64
	owner           cube.Seat
	owned, crawford bool
	// answerable is the last tap, if a beaver or a raccoon may follow it.
	answerable Type
}

func (s Sheet) likeness() likeness {
	like := likeness{score: s.Score(), cube: s.Cube(), crawford: s.Crawford()}
	if like.owner, like.owned = s.Owner(); like.owned && s.Rules().Beaver {
		like.answerable = s.last.Type
	}
	return like
}
