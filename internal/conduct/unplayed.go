package conduct

import (
	"maps"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// unplayed are the entries of those who withdrew or were absent without playing a match.
func (rk ranker) unplayed() map[tournament.Entry]bool {
	unplayed, entries := tournament.Unplayed(model.Layout(rk.t.Fixtures), rk.t.withdrawn()), rk.t.entriesByKey()
	played := map[model.ID]bool{}
	for _, f := range rk.t.Fixtures {
		if f.Outcome == tournament.Played {
			played[entries[f.Slots[0].Entry].PlayerID], played[entries[f.Slots[1].Entry].PlayerID] = true, true
		}
	}
	// A player who re-bought may have played under another entry. On a ladder a forfeit only
	// costs a rung, for as long as the player stays.
	maps.DeleteFunc(unplayed, func(key tournament.Entry, _ bool) bool {
		return played[entries[key].PlayerID] || rk.t.ladder() && !entries[key].Withdrawn()
	})
	return unplayed
}

// placedLast are the unplayed entries. A finished tournament goes by those that were stored with its
// final places, so that its standings agree with the prizes that were paid.
func (rk ranker) placedLast() map[tournament.Entry]bool {
	if rk.t.State != model.Finished {
		return rk.unplayed()
	}
	stored := map[tournament.Entry]bool{}
	for _, e := range rk.t.Entries {
		stored[keyOf(e)] = e.Unplayed
	}
	return stored
}
