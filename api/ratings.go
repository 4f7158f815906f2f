package api

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/rating"
)

type (
	inVariant struct {
		ID      model.ID     `path:"id"`
		Variant wire.Variant `query:"variant" default:"short"`
	}
	opening struct {
		ID      model.ID     `path:"id"`
		Variant wire.Variant `query:"variant" default:"short"`
		Body    wire.Opening
	}
)

func ratingRoutes(r router, env txn.Env) {
	rated := ratings.New(env)

	type board struct {
		Slug        string       `path:"slug"`
		Variant     wire.Variant `query:"variant" default:"short"`
		Text        string       `query:"q" doc:"A part of the name. Those who have it keep their ranks."`
		AsOf        string       `query:"as_of" doc:"A date, such as 2026-03-27: the list at its end."`
		Active      bool         `query:"active" doc:"Leave out those who have not played for a year."`
		Established bool         `query:"established" doc:"Leave out provisional ratings."`
		wire.Paging
	}
	answer(r, operation{id: "get-leaderboard", route: "GET /clubs/{slug}/leaderboard", summary: "A club's leaderboard", notes: "Everyone with a rated match or an opening rating in the variant, the best first.", public: true},
		func(ctx context.Context, in *board) (wire.List[wire.Rating], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Rating, error) {
				return rated.Leaderboard(ctx, in.Slug, engine.Variant(in.Variant), ratings.View{Text: in.Text, AsOf: in.AsOf, Active: in.Active, Established: in.Established}, p)
			}, wire.RatingOf)
		})

	type history struct {
		ID      model.ID     `path:"id"`
		Variant wire.Variant `query:"variant" default:"short"`
		wire.Paging
	}
	answer(r, operation{id: "get-rating-history", route: "GET /players/{id}/rating-history", summary: "A player's rating changes with their arithmetic, the newest first", public: true},
		func(ctx context.Context, in *history) (wire.List[wire.RatingStep], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]ratings.Step, error) {
				return rated.History(ctx, in.ID, engine.Variant(in.Variant), p)
			}, wire.RatingStepOf)
		})
	answer(r, operation{id: "list-opponents", route: "GET /players/{id}/opponents", summary: "A player's head-to-head records, the most frequent opponent first", public: true},
		func(ctx context.Context, in *history) (wire.List[wire.Rivalry], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Rivalry, error) {
				return rated.Rivalries(ctx, in.ID, engine.Variant(in.Variant), p)
			}, wire.RivalryOf)
		})
	type versus struct {
		ID         model.ID     `path:"id"`
		OpponentID model.ID     `path:"opponent_id"`
		Variant    wire.Variant `query:"variant" default:"short"`
		Length     int          `query:"length" default:"7"`
	}
	answer(r, operation{id: "get-versus", route: "GET /players/{id}/opponents/{opponent_id}", summary: "The chance that a player beats another, and their record", public: true},
		func(ctx context.Context, in *versus) (wire.Versus, error) {
			v, err := rated.Versus(ctx, in.ID, in.OpponentID, engine.Variant(in.Variant))
			prospect, badLength := v.Prospect(in.Length)
			return wire.VersusOf(v, prospect), cmp.Or(err, badLength)
		})
	answer(r, operation{id: "get-cube-record", route: "GET /players/{id}/cube-record", summary: "A player's games and doubles, from score sheets", public: true},
		func(ctx context.Context, in *inVariant) (wire.CubeRecord, error) {
			return as(wire.CubeRecordOf)(rated.CubeRecord(ctx, in.ID, engine.Variant(in.Variant)))
		})

	act(r, operation{id: "set-opening", route: "PUT /players/{id}/opening", summary: "Give a player a rating from an earlier list", notes: forDirectors + " Their matches are rated on top of it."},
		func(ctx context.Context, in *opening) error {
			return rated.SetOpening(ctx, in.ID, engine.Variant(in.Variant), new(rating.Standing(in.Body)))
		})
	act(r, operation{id: "delete-opening", route: "DELETE /players/{id}/opening", summary: "Take an opening rating away", notes: forDirectors},
		func(ctx context.Context, in *inVariant) error {
			return rated.SetOpening(ctx, in.ID, engine.Variant(in.Variant), nil)
		})
}
