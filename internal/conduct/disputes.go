package conduct

import (
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// suspend holds the matches that have not started and that a disputed result could change: the
// later ones of its two entries in a bracket, a playoff that it helped to seed, and its tie's deciding match.
func (t *Tournament) suspend() {
	var disputed []model.Fixture
	for i := range t.Fixtures {
		f := &t.Fixtures[i]
		if f.Disputed = f.Disputed && f.Outcome == tournament.Played; f.Disputed {
			disputed = append(disputed, *f)
		}
	}
	t.Disputes = len(disputed)
	for i := range t.Fixtures {
		f := &t.Fixtures[i]
		f.Suspended = undecided(*f) && !f.Started && slices.ContainsFunc(disputed, func(d model.Fixture) bool {
			switch {
			case d.IsBoard() && (f.TieID == d.TieID || f.ID == d.TieID):
				return f.Deciding
			case !d.Kind.Bracket():
				return f.Kind == model.PlayoffStage
			}
			return f.Stage >= d.Stage && (f.SideOf(d.Slots[0].Entry) >= 0 || f.SideOf(d.Slots[1].Entry) >= 0)
		})
	}
}
