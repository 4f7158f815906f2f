package ratings

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// Rivalries lists a player's head-to-head records for anybody, the most frequent opponent first.
func (r Ratings) Rivalries(ctx context.Context, id model.ID, variant engine.Variant, page model.Page) ([]model.Rivalry, error) {
	return overRecord(ctx, r.env, id, func(tx *txn.Tx) ([]model.Rivalry, error) {
		_, _, err := access.Player(tx, id, access.Anybody)
		if err := cmp.Or(err, model.CheckVariant(variant)); err != nil {
			return nil, err
		}
		return tx.Results().Rivalries(id, "", variant, page)
	})
}

// Versus is two players side by side.
type Versus struct {
	Players   [2]model.Player
	Standings [2]rating.Standing
	// Record is the first player's, and zero if they have never met.
	Record  model.Rivalry
	options rating.Options
}

// Prospect is what a match of some length holds for the first player.
type Prospect struct {
	Length int
	// Chance is that of winning. Gain is what that would add to the rating, and Loss what losing would.
	Chance, Gain, Loss float64
}

// Prospect refuses what cannot be a match length.
func (v Versus) Prospect(length int) (Prospect, error) {
	if err := fault.Between("length", length, 1, cube.MaxLength); err != nil {
		return Prospect{}, err
	}
	own, other := v.Standings[0], v.Standings[1]
	won, _ := v.options.Rate(own, other, length)
	_, lost := v.options.Rate(other, own, length)
	return Prospect{length, rating.Chance(own.Rating, other.Rating, length), won.Rating - own.Rating, lost.Rating - own.Rating}, nil
}

// Versus compares a player with an opponent in their club, for anybody.
func (r Ratings) Versus(ctx context.Context, id, opponent model.ID, variant engine.Variant) (Versus, error) {
	return overRecord(ctx, r.env, id, func(tx *txn.Tx) (v Versus, err error) {
		var club access.Club
		v.Players[0], club, err = access.Player(tx, id, access.Anybody)
		if err := cmp.Or(err, model.CheckVariant(variant)); err != nil {
			return v, err
		}
		v.Players[1], err = tx.Players().Get(opponent)
		switch _, err := store.Found(err); {
		case err != nil:
			return v, err
		case v.Players[1].ClubID != club.ID:
			return v, fault.NotFound("error.not_in_roster")
		case opponent == id:
			return v, fault.Invalid("", "error.same_player")
		}
		v.options = club.RatingOptions()
		ratings, badRatings := tx.Ratings().OfPlayers(variant, []model.ID{id, opponent})
		for i, p := range v.Players {
			v.Standings[i] = cmp.Or(ratings[p.ID].Standing, v.options.Newcomer())
		}
		records, err := tx.Results().Rivalries(id, opponent, variant, model.Page{})
		if len(records) > 0 {
			v.Record = records[0]
		}
		return v, cmp.Or(badRatings, err)
	})
}
