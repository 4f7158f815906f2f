package ratings

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/rating"
)

// SetOpening lets a director give a player a standing from an earlier list or, with nil, take it
// away. Every match in the variant is rated again.
func (r Ratings) SetOpening(ctx context.Context, id model.ID, variant engine.Variant, opening *rating.Standing) error {
	return txn.Do(ctx, r.env, func(tx *txn.Tx) error {
		_, club, err := access.Player(tx, id, model.Director)
		if err := cmp.Or(err, model.CheckVariant(variant)); err != nil {
			return err
		}
		var openings []model.Opening
		if opening != nil {
			err = model.CheckOpening(*opening)
			openings = []model.Opening{{PlayerID: id, Standing: *opening}}
		}
		if err != nil {
			return err
		}
		pool, err := pools.Lock(tx, model.Pool{ClubID: club.ID, Variant: variant}, len(openings))
		if err != nil {
			return err
		}
		if err := tx.Openings().Delete(id, variant); err != nil {
			return err
		}
		if err := pool.Open(openings); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "opening-set", Club: club.ID, Subject: id})
	})
}
