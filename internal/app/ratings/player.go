package ratings

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/internal/view/index"
	"github.com/zaryclub/zary/rating"
)

// Profile is a player with their ratings, the most played variant first.
type Profile struct {
	model.Player
	Access  access.Club
	Ratings []Standing
	// PictureID is their account's.
	PictureID model.ID
	// Travels says that their account also plays in another club that anybody may see.
	Travels bool
}

// Standing is a rating with its rank among all, and what it started from.
type Standing struct {
	model.Rating
	// ActiveRank is the rank among those who have played within a year, or 0 if the player has not.
	ActiveRank int
	Opening    *rating.Standing
}

// Profile shows a player to anybody. The id of a row that was merged away gives its heir.
func (r Ratings) Profile(ctx context.Context, id model.ID) (Profile, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) (p Profile, err error) {
		heirs, err := tx.Players().Mentioned([]model.ID{id})
		if err != nil {
			return p, err
		}
		if p.Player, p.Access, err = access.Player(tx, heirs[id].ID, access.Anybody); err != nil {
			return p, err
		}
		profiles, err := tx.Memberships().Profiles(p.ClubID, []model.ID{p.AccountID})
		if err != nil {
			return p, err
		}
		p.PictureID = profiles[p.AccountID].PictureID
		if p.AccountID != "" {
			if p.Travels, err = tx.Players().InOtherPublicClub(p.Player); err != nil {
				return p, err
			}
		}
		ratings, err := tx.Ratings().InAllVariants(p.ID)
		p.Ratings = make([]Standing, len(ratings))
		for i := 0; i < len(ratings) && err == nil; i++ {
			ratings[i].Name, ratings[i].Erased = p.Name, p.Erased
			p.Ratings[i], err = r.standingOf(tx, ratings[i])
		}
		return p, err
	})
}

func (r Ratings) standingOf(tx *txn.Tx, own model.Rating) (Standing, error) {
	s := Standing{Rating: own}
	board, err := r.env.Indexes.Present(tx.Tx, own.Pool)
	if err != nil {
		return s, err
	}
	if s.Rank, err = board.Rank(tx.Tx, index.Cut{}, own.Rating); err != nil {
		return s, err
	}
	if active := (model.Ranking{ActiveSince: model.ActiveSince(tx.Now())}); active.Has(own) {
		if s.ActiveRank, err = board.Rank(tx.Tx, index.Cut{Ranking: active}, own.Rating); err != nil {
			return s, err
		}
	}
	opening, err := tx.Openings().OfPlayer(own.PlayerID, own.Variant)
	found, err := store.Found(err)
	if found {
		s.Opening = &opening.Standing
	}
	return s, err
}

// Step is what one match did to a player's rating.
type Step struct {
	view.Working
	MatchID, OpponentID model.ID
	PlayedAt            model.Instant
}

// History lists a player's rating changes in a variant for anybody, the newest first.
func (r Ratings) History(ctx context.Context, id model.ID, variant engine.Variant, page model.Page) ([]Step, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]Step, error) {
		_, club, err := access.Player(tx, id, access.Anybody)
		if err == nil {
			err = model.CheckVariant(variant)
		}
		if err != nil {
			return nil, err
		}
		results, err := tx.Results().List(store.ResultFilter{PlayerID: id, Variant: variant, RatedOnly: true}, page)
		history := make([]Step, len(results))
		for i, result := range results {
			history[i] = Step{view.WorkingOf(result, id, club.Club), result.MatchID(), result.Opponent(id), result.PlayedAt}
		}
		return history, err
	})
}

// Placings lists a player's finished tournaments for anybody, the newest first.
func (r Ratings) Placings(ctx context.Context, id model.ID, page model.Page) ([]view.Placing, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]view.Placing, error) {
		if _, _, err := access.Player(tx, id, access.Anybody); err != nil {
			return nil, err
		}
		entries, err := tx.Entries().Placed(id, page)
		if err != nil {
			return nil, err
		}
		return view.Placings(tx.Tx, entries)
	})
}

// Played lists the variants in which the player has a rating.
func (p Profile) Played() []engine.Variant {
	return lo.Map(p.Ratings, func(s Standing, _ int) engine.Variant { return s.Variant })
}

// In is the player's standing in a variant, or zero.
func (p Profile) In(variant engine.Variant) Standing {
	return lo.KeyBy(p.Ratings, func(s Standing) engine.Variant { return s.Variant })[variant]
}

// longRecord is the number of matches above which reading a player's whole record counts as a replay.
const longRecord = 2000

// overRecord runs a read that goes through all of a player's matches. A long one waits its turn among the replays.
func overRecord[T any](ctx context.Context, env txn.Env, player model.ID, read func(*txn.Tx) (T, error)) (none T, _ error) {
	ratings, err := txn.Glance(ctx, env, func(tx *txn.Tx) ([]model.Rating, error) { return tx.Ratings().InAllVariants(player) })
	if err != nil {
		return none, err
	}
	var matches int
	for _, r := range ratings {
		matches += r.Wins + r.Losses
	}
	if matches > longRecord {
		return txn.Replaying(ctx, env, read)
	}
	return txn.Read(ctx, env, read)
}
