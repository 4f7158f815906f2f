// Package ratings holds the use cases that show ratings: a club's leaderboard and
// a player's record.
package ratings

import (
	"context"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Ratings is the use cases.
type Ratings struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Ratings { return Ratings{env} }

// Ranked is a rating with its rank, which equal ratings share.
type Ranked struct {
	store.Rating
	Rank int
}

// Leaderboard lists for anybody everyone with a rated match in the variant, the
// best first.
func (r Ratings) Leaderboard(ctx context.Context, slug string, variant engine.Variant, page store.Page) ([]Ranked, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) ([]Ranked, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err == nil {
			err = step.CheckVariant(variant)
		}
		if err != nil {
			return nil, err
		}
		rows, err := tx.Ratings().Board(store.Pool{ClubID: club.ID, Variant: variant}, page)
		if err != nil {
			return nil, err
		}
		board := make([]Ranked, len(rows))
		for i, row := range rows {
			board[i] = Ranked{Rating: row, Rank: page.Offset + i + 1}
			switch {
			case i > 0 && row.Rating == rows[i-1].Rating:
				board[i].Rank = board[i-1].Rank
			case i == 0 && page.Offset > 0:
				if board[i], err = rank(tx, row); err != nil {
					return nil, err
				}
			}
		}
		return board, nil
	})
}

func rank(tx *step.Tx, r store.Rating) (Ranked, error) {
	above, err := tx.Ratings().CountAbove(r.Pool, r.Rating)
	return Ranked{Rating: r, Rank: above + 1}, err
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
