// Package ratings holds the use cases that show ratings: a club's leaderboard and
// a player's record.
package ratings

import (
	"cmp"
	"context"
	"errors"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view/index"
)

type Ratings struct{ env txn.Env }

func New(env txn.Env) Ratings { return Ratings{env} }

// View narrows a leaderboard. The zero value is everyone who has a rating now.
type View struct {
	// Text is a part of a name. Those who have it keep their ranks.
	Text string
	// AsOf is a date of the club's, at whose end to show the list.
	AsOf string
	// Active leaves out those who have not played for a year, and Established provisional ratings.
	Active, Established bool
}

// Leaderboard lists a club's ratings in a variant for anybody, the best first.
func (r Ratings) Leaderboard(ctx context.Context, slug string, variant engine.Variant, v View, page model.Page) ([]model.Rating, error) {
	list := func(find func(store.Tx, model.Pool) (*index.Board, error)) func(*txn.Tx) ([]model.Rating, error) {
		return func(tx *txn.Tx) ([]model.Rating, error) {
			club, err := access.BySlug(tx, slug, access.Anybody)
			end, badDate := model.EndOfDay("as_of", v.AsOf, club.Club)
			if err := cmp.Or(err, model.CheckVariant(variant), badDate); err != nil {
				return nil, err
			}
			pool, cut := model.Pool{ClubID: club.ID, Variant: variant}, index.Cut{Ranking: model.Ranking{Established: v.Established}, End: end}
			if v == (View{}) {
				return tx.Ratings().Board(pool, model.Ranking{}, "", page)
			}
			if v.Active {
				cut.ActiveSince = model.ActiveSince(model.Sooner(end, tx.Now()))
			}
			board, err := find(tx.Tx, pool)
			if err != nil {
				return nil, err
			}
			return r.env.Indexes.Leaderboard(tx.Tx, board, cut, v.Text, page)
		}
	}
	if v.AsOf == "" {
		return txn.Read(ctx, r.env, list(r.env.Indexes.Present))
	}
	board, err := txn.Read(ctx, r.env, list(r.env.Indexes.KeptHistory))
	if errors.Is(err, index.ErrUnread) {
		return txn.Replaying(ctx, r.env, list(r.env.Indexes.History))
	}
	return board, err
}

// Variants lists for anybody the variants in which a club has ratings, the most
// played first.
func (r Ratings) Variants(ctx context.Context, slug string) ([]engine.Variant, error) {
	return access.Read(ctx, r.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]engine.Variant, error) {
		return tx.Ratings().Variants(club.ID)
	})
}
