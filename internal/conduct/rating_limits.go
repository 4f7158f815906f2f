package conduct

import (
	"github.com/zaryclub/zary/internal/model"
)

// ChecksRatings reports whether the tournament has rating limits that its draw has yet to apply.
func (en Entrants) ChecksRatings() bool {
	return en.t.State == model.Registration && (en.t.Policy.MinRating > 0 || en.t.Policy.MaxRating > 0)
}

// Bar notes the entries that the rating limits no longer admit, since a rating or a limit may
// change between entering and the draw.
func (en Entrants) Bar(ratingOf func(player model.ID) float64) {
	en.t.Barred = map[model.ID]error{}
	for _, e := range en.t.Entries {
		if err := model.CheckRatingLimits(en.t.Policy, e.Name, ratingOf(e.PlayerID)); err != nil {
			en.t.Barred[e.ID] = err
		}
	}
}

// leaveOutBarred takes those entries out of the field, and tells their players.
func (en Entrants) leaveOutBarred() {
	for i, e := range en.t.Entries {
		if en.t.Barred[e.ID] != nil {
			en.t.Entries[i].Status = model.Ineligible
			en.t.log("left-out", 0, keyOf(e))
			en.t.alert(Alert{Kind: model.LeftOut, Entries: []model.Entry{e}})
		}
	}
	en.t.Barred = nil
}
