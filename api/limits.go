package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/limits"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func limitRoutes(r router, env txn.Env) {
	l := limits.New(env)

	answer(r, operation{id: "list-club-limits", route: "GET /clubs/{slug}/limits", summary: "A club's limits, and how much of each is used", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Limit], error) {
			all, err := l.OfClub(ctx, in.Slug)
			return wire.ListAll(in.Paging, all, err, wire.LimitOf)
		})

	type clubLimit struct {
		Slug string      `path:"slug"`
		Name model.Quota `path:"name" enum:"players,results,postings,tournaments,events,series,leagues,seasons,invitations"`
		Body wire.LimitChange
	}
	act(r, operation{id: "set-club-limit", route: "PUT /clubs/{slug}/limits/{name}", summary: "Change one of a club's limits", notes: forAdmins},
		func(ctx context.Context, in *clubLimit) error {
			return l.SetForClub(ctx, in.Slug, limits.Changes{in.Name: in.Body.Max})
		})

	answer(r, operation{id: "list-account-limits", route: "GET /accounts/{id}/limits", summary: "An account's limits, and how much of each is used", notes: "For its holder and site administrators."},
		func(ctx context.Context, in *idPage) (wire.List[wire.Limit], error) {
			all, err := l.OfAccount(ctx, in.ID)
			return wire.ListAll(in.Paging, all, err, wire.LimitOf)
		})

	type accountLimit struct {
		ID   model.ID    `path:"id"`
		Name model.Quota `path:"name" enum:"clubs,tokens"`
		Body wire.LimitChange
	}
	act(r, operation{id: "set-account-limit", route: "PUT /accounts/{id}/limits/{name}", summary: "Change one of an account's limits", notes: forAdmins},
		func(ctx context.Context, in *accountLimit) error {
			return l.SetForAccount(ctx, in.ID, limits.Changes{in.Name: in.Body.Max})
		})
}
