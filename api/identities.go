package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/transport"
)

func identityRoutes(r router, env txn.Env) {
	c, a := clubs.New(env), accounts.New(env)

	type merge struct {
		ID      model.ID `path:"id"`
		Preview bool     `query:"preview" doc:"Store nothing, and answer 200 with the effect and the conflicts."`
		Body    wire.NewMerge
	}
	createOnce(r, operation{id: "merge-players", route: "POST /players/{id}/merges", summary: "Merge another player into this one", notes: forDirectors + " Matches, entries, balance and account move, and ratings are replayed."},
		func(ctx context.Context, in *merge) (wire.MergeReport, bool, error) {
			if in.Preview {
				m, err := c.PreviewMerge(ctx, in.Body.PlayerID, in.ID)
				return wire.MergeReportOf(m), false, err
			}
			m, err := c.Merge(ctx, in.Body.PlayerID, in.ID, in.Body.Partial)
			return wire.MergeReportOf(m), true, err
		})
	answer(r, operation{id: "list-merges", route: "GET /clubs/{slug}/merges", summary: "A club's merges and approved claims, the newest first", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Merge], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]clubs.PastMerge, error) { return c.Merges(ctx, in.Slug, p) },
				func(m clubs.PastMerge) wire.Merge { return wire.MergeOf(m.Merge) })
		})
	answer(r, operation{id: "list-namesakes", route: "GET /clubs/{slug}/namesakes", summary: "Pairs of players with one name, who may be one person", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Namesakes], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([][2]model.Player, error) { return c.Namesakes(ctx, in.Slug, p) }, wire.NamesakesOf)
		})
	act(r, operation{id: "undo-merge", route: "DELETE /merges/{id}", summary: "Undo a merge", notes: forDirectors},
		func(ctx context.Context, in *byID) error { return c.UndoMerge(ctx, in.ID) })

	const forGood = " It cannot be undone."
	act(r, operation{id: "erase-player", route: "POST /players/{id}/erase", summary: "Anonymise a player who has no account", notes: forDirectors + " No rating moves." + forGood},
		func(ctx context.Context, in *byID) error { return c.ErasePlayer(ctx, in.ID) })
	act(r, operation{id: "delete-me", route: "POST /me/delete", summary: "Delete your account", notes: "You are anonymised in every club, and no rating moves." + forGood},
		func(ctx context.Context, in *body[wire.Deletion]) error {
			return a.DeleteOwn(ctx, in.Body.Confirm, transport.ClientOf(ctx).Address)
		})
	act(r, operation{id: "delete-account", route: "DELETE /accounts/{id}", summary: "Delete somebody's account", notes: "For site administrators." + forGood},
		func(ctx context.Context, in *byID) error { return a.Delete(ctx, in.ID) })
	type deletion struct {
		Slug    string `path:"slug"`
		Confirm string `query:"confirm" doc:"The slug again."`
	}
	act(r, operation{id: "delete-club", route: "DELETE /clubs/{slug}", summary: "Delete a club and all that is in it", notes: forOwners + forGood},
		func(ctx context.Context, in *deletion) error { return c.Delete(ctx, in.Slug, in.Confirm) })
}
