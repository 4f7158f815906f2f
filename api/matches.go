package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

func matchRoutes(r router, env txn.Env) {
	res := results.New(env)

	type ofClub struct {
		Slug       string       `path:"slug"`
		Variant    wire.Variant `query:"variant"`
		PlayerID   model.ID     `query:"player_id"`
		OpponentID model.ID     `query:"opponent_id" doc:"With player_id: their matches with each other."`
		Pairs      bool         `query:"pairs" doc:"Only matches of pairs. Without it, a list for a player leaves those out."`
		wire.Paging
	}
	answer(r, operation{id: "list-club-matches", route: "GET /clubs/{slug}/matches", summary: "A club's results, the newest first", public: true},
		func(ctx context.Context, in *ofClub) (wire.List[wire.Match], error) {
			filter := results.Filter{Variant: engine.Variant(in.Variant), PlayerID: in.PlayerID, OpponentID: in.OpponentID, Pairs: in.Pairs}
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Match, error) { return res.OfClub(ctx, in.Slug, filter, p) }, wire.MatchOf)
		})

	createOnce(r, operation{id: "record-friendly", route: "POST /clubs/{slug}/matches", summary: "Enter a friendly", notes: whoseCounts},
		func(ctx context.Context, in *keyedBody[wire.Friendly]) (wire.Match, bool, error) {
			recorded, err := res.RecordFriendly(ctx, in.Slug, in.Body.Friendly(in.Key))
			match, err := entered(ctx)(recorded.Entered, err)
			return match, recorded.New, err
		})

	answer(r, operation{id: "get-match", route: "GET /matches/{id}", summary: "A match", public: true},
		func(ctx context.Context, in *byID) (wire.Match, error) {
			match, err := res.Get(ctx, in.ID)
			return as(wire.MatchOf)(match.Match, err)
		})

	answer(r, operation{id: "report-result", route: "POST /matches/{id}/result", summary: "Report a result", notes: forKeepers + " The same result again changes nothing, or confirms it if it is the opponent's; a different one is 409."},
		func(ctx context.Context, in *idBody[wire.Result]) (wire.Match, error) {
			return entered(ctx)(res.Report(ctx, in.ID, in.Body.Claim()))
		})

	answer(r, operation{id: "correct-result", route: "PUT /matches/{id}/result", summary: "Correct a result", notes: forDirectors + " It is 409, naming them, if later matches depend on it and the body does not say what to do about them."},
		func(ctx context.Context, in *idBody[wire.Correction]) (wire.Match, error) {
			return entered(ctx)(res.Correct(ctx, in.ID, in.Body.Correction()))
		})

	answer(r, operation{id: "preview-correction", route: "POST /matches/{id}/result/preview", summary: "What a correction would change", notes: forDirectors + " With no body it is what deleting the result would. It changes nothing."},
		func(ctx context.Context, in *idBody[*wire.Correction]) (wire.Effects, error) {
			if in.Body == nil {
				return as(wire.EffectsOf)(res.PreviewDeletion(ctx, in.ID))
			}
			return as(wire.EffectsOf)(res.PreviewCorrection(ctx, in.ID, in.Body.Correction()))
		})

	type deletion struct {
		ID         model.ID              `path:"id"`
		Dependents tournament.Dependents `query:"dependents" enum:"replay" doc:"Void later matches that depend on this one. They stay rated."`
	}
	act(r, operation{id: "delete-result", route: "DELETE /matches/{id}/result", summary: "Delete a result", notes: forDirectors + " A tournament's match is then open again, and a friendly is gone."},
		func(ctx context.Context, in *deletion) error { return res.Delete(ctx, in.ID, in.Dependents) })
}
