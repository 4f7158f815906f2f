package view

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// RatingsIn gives the present ratings of some players in a variant.
func RatingsIn(tx store.Tx, variant engine.Variant, club model.Club, players ...model.ID) (func(player model.ID) float64, error) {
	ratings, err := tx.Ratings().OfPlayers(variant, players)
	return func(player model.ID) float64 {
		if r, rated := ratings[player]; rated {
			return r.Rating
		}
		return club.RatingStart
	}, err
}
