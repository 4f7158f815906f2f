package conduct

import (
	"github.com/zaryclub/zary/internal/model"
)

// ChecksRatings reports whether the tournament has rating limits that its draw has yet to apply.
func (t *Tournament) ChecksRatings() bool {
	return t.State == model.Registration && (t.Policy.MinRating > 0 || t.Policy.MaxRating > 0)
}

// Bar notes the entries that the rating limits no longer admit, since a rating or a limit may
// change between entering and the draw.
func (t *Tournament) Bar(ratingOf func(player model.ID) float64) {
	t.Barred = map[model.ID]error{}
	for _, e := range t.Entries {
		if err := CheckRating(t.Policy, e.Name, ratingOf(e.PlayerID)); err != nil {
			t.Barred[e.ID] = err
		}
	}
}

// leaveOutBarred takes those entries out of the field, and tells their players.
func (t *Tournament) leaveOutBarred() {
	for i, e := range t.Entries {
		if t.Barred[e.ID] != nil {
			t.Entries[i].Status = model.Ineligible
			t.note("left-out", 0, keyOf(e))
			t.alert(Alert{Kind: model.LeftOut, Entries: []model.Entry{e}})
		}
	}
	t.Barred = nil
}
