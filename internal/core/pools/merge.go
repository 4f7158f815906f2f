package pools

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// MergedRatings are those that the player who stays would have after a merge, the most experienced first.
// Call it within [txn.Preview].
func MergedRatings(tx *txn.Tx, club model.Club, m model.Merge) ([]model.Rating, error) {
	ratings, err := tx.Ratings().InAllVariants(m.IntoID)
	if err != nil {
		return nil, err
	}
	edits, err := handingOver(tx, club, m.Moved, m.FromID, m.IntoID, false)
	if err != nil {
		return nil, err
	}
	for _, e := range edits {
		o, err := workOut(tx, e)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(o.ratings, func(r model.Rating) bool { return r.PlayerID == m.IntoID }); i >= 0 {
			ratings = append(slices.DeleteFunc(ratings, func(r model.Rating) bool { return r.Pool == e.Pool }), o.ratings[i])
		}
	}
	slices.SortFunc(ratings, func(a, b model.Rating) int {
		return cmp.Or(b.Experience-a.Experience, cmp.Compare(a.Variant, b.Variant))
	})
	return ratings, nil
}

// handingOver has an edit for each pool in which the belongings hold a rated result or an opening.
func handingOver(tx *txn.Tx, club model.Club, b model.Belongings, giver, taker model.ID, back bool) (edits []edit, _ error) {
	results, err := tx.Players().RatedAmong(b, giver)
	if err != nil {
		return nil, err
	}
	for _, variant := range engine.Variants() {
		e := edit{Pool: model.Pool{ClubID: club.ID, Variant: variant}, options: club.RatingOptions(), moved: results[variant], giver: giver, taker: taker}
		openings, err := tx.Openings().AllOfPool(e.Pool)
		if err != nil {
			return nil, err
		}
		touched := len(e.moved) > 0
		for i, o := range openings {
			if o.PlayerID == giver && slices.Contains(b.Openings, o.ID) {
				openings[i].PlayerID, openings[i].Seq, touched = taker, model.HandedOver(o.Seq, back), true
			}
		}
		if touched {
			slices.SortFunc(openings, func(a, b model.Opening) int { return cmp.Compare(a.Seq, b.Seq) })
			e.openings = startingRatings(openings)
			edits = append(edits, e)
		}
	}
	return edits, nil
}

// RateHandOver rates a club's locked pools as if belongings had moved from one player to another. Back says that this undoes a merge.
func RateHandOver(tx *txn.Tx, club model.Club, b model.Belongings, giver, taker model.ID, back bool) error {
	edits, err := handingOver(tx, club, b, giver, taker, back)
	if err != nil {
		return err
	}
	_, err = rerate(tx, edits...)
	return err
}
