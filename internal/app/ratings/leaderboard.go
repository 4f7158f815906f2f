// Package ratings holds the use cases that show ratings: a club's leaderboard and
// a player's record.
package ratings

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Ratings is the use cases.
type Ratings struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Ratings { return Ratings{env} }

// View narrows a leaderboard. The zero value is everyone who has a rating now.
type View struct {
	// Text is a part of a name. Those who have it keep their ranks.
	Text string
	// AsOf is a date of the club's, at whose end to show the list.
	AsOf string
	// Active leaves out those who have not played for a year, and Established provisional ratings.
	Active, Established bool
}

func activeSince(at store.Instant) store.Instant { return store.At(at.AddDate(-1, 0, 0)) }

// Leaderboard lists a club's ratings in a variant for anybody, the best first.
func (r Ratings) Leaderboard(ctx context.Context, slug string, variant engine.Variant, v View, page store.Page) ([]store.Rating, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) ([]store.Rating, error) {
		club, err := tx.Club(slug, step.Anybody)
		end, badDate := step.EndOfDay("as_of", v.AsOf, club.Club)
		if err := cmp.Or(err, step.CheckVariant(variant), badDate); err != nil {
			return nil, err
		}
		pool, ranking := store.Pool{ClubID: club.ID, Variant: variant}, store.Ranking{Established: v.Established}
		if v.Active {
			ranking.ActiveSince = activeSince(store.Sooner(end, tx.Now()))
		}
		if end.IsZero() {
			return tx.Ratings().Board(pool, ranking, v.Text, page)
		}
		board, err := tx.BoardBefore(pool, end, ranking, v.Text)
		return store.Cut(board, page), err
	})
}

// Variants lists for anybody the variants in which a club has ratings, the most
// played first.
func (r Ratings) Variants(ctx context.Context, slug string) ([]engine.Variant, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) ([]engine.Variant, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err != nil {
			return nil, err
		}
		return tx.Ratings().Variants(club.ID)
	})
}
