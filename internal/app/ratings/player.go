package ratings

import (
	"context"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/rating"
)

// Profile is a player with their ratings, the most played variant first.
type Profile struct {
	store.Player
	Access  step.Access
	Ratings []Ranked
}

// Profile shows a player to anybody.
func (r Ratings) Profile(ctx context.Context, id store.ID) (Profile, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) (p Profile, err error) {
		if p.Player, p.Access, err = tx.Player(id, step.Anybody); err != nil {
			return p, err
		}
		ratings, err := tx.Ratings().InAllVariants(id)
		if err != nil {
			return p, err
		}
		p.Ratings = make([]Ranked, len(ratings))
		for i, row := range ratings {
			if p.Ratings[i], err = rank(tx, row); err != nil {
				return p, err
			}
		}
		return p, nil
	})
}

// Step is what one match did to a player's rating.
type Step struct {
	rating.Change
	MatchID  store.ID
	PlayedAt store.Instant
}

// History lists a player's rating changes in a variant for anybody, the newest first.
func (r Ratings) History(ctx context.Context, id store.ID, variant engine.Variant, page store.Page) ([]Step, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) ([]Step, error) {
		_, _, err := tx.Player(id, step.Anybody)
		if err == nil {
			err = step.CheckVariant(variant)
		}
		if err != nil {
			return nil, err
		}
		results, err := tx.Results().List(store.ResultFilter{PlayerID: id, Variant: variant, RatedOnly: true}, page)
		history := make([]Step, len(results))
		for i, result := range results {
			history[i] = Step{Change: result.Change(id), MatchID: result.MatchID(), PlayedAt: result.PlayedAt}
		}
		return history, err
	})
}

// Placing is where a player came in a finished tournament.
type Placing struct {
	view.Tournament
	Place int
}

// Placings lists a player's finished tournaments for anybody, the newest first.
func (r Ratings) Placings(ctx context.Context, id store.ID, page store.Page) ([]Placing, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) ([]Placing, error) {
		if _, _, err := tx.Player(id, step.Anybody); err != nil {
			return nil, err
		}
		entries, err := tx.Entries().Placed(id, page)
		if err != nil {
			return nil, err
		}
		ids := make([]store.ID, len(entries))
		for i, entry := range entries {
			ids[i] = entry.TournamentID
		}
		byID, err := tx.Tournaments().ByIDs(ids)
		if err != nil {
			return nil, err
		}
		stored := make([]store.Tournament, len(ids))
		for i, id := range ids {
			stored[i] = byID[id]
		}
		tournaments, err := view.Tournaments(tx.Tx, stored)
		placings := make([]Placing, len(tournaments))
		for i, t := range tournaments {
			placings[i] = Placing{Tournament: t, Place: entries[i].Place}
		}
		return placings, err
	})
}
