package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

func playerRoutes(r router, env txn.Env) {
	c, rated := clubs.New(env), ratings.New(env)

	type roster struct {
		Slug string `path:"slug"`
		Text string `query:"q" doc:"A part of the name."`
		wire.Paging
	}
	answer(r, operation{id: "list-players", route: "GET /clubs/{slug}/players", summary: "A club's roster", public: true},
		func(ctx context.Context, in *roster) (wire.List[wire.Player], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]clubs.Player, error) { return c.Roster(ctx, in.Slug, in.Text, p) },
				func(p clubs.Player) wire.Player { return wire.PlayerOf(p.Player) })
		})

	answer(r, operation{id: "add-player", route: "POST /clubs/{slug}/players", summary: "Add a player, who needs no account", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.PlayerName]) (wire.Player, error) {
			return as(wire.NamedOf)(c.AddPlayer(ctx, in.Slug, in.Body.Name))
		})

	answer(r, operation{id: "get-player", route: "GET /players/{id}", summary: "A player and their ratings", public: true},
		func(ctx context.Context, in *byID) (wire.Profile, error) {
			return as(wire.ProfileOf)(rated.Profile(ctx, in.ID))
		})

	answer(r, operation{id: "rename-player", route: "PATCH /players/{id}", summary: "Rename a player", notes: "For the player and the club's directors."},
		func(ctx context.Context, in *idBody[wire.PlayerName]) (wire.Player, error) {
			return as(wire.NamedOf)(c.RenamePlayer(ctx, in.ID, in.Body.Name))
		})

	act(r, operation{id: "remove-player", route: "DELETE /players/{id}", summary: "Remove a player who was added by mistake", notes: forDirectors + " The player must have no account, result or entry."},
		func(ctx context.Context, in *byID) error { return c.RemovePlayer(ctx, in.ID) })

	answer(r, operation{id: "list-placings", route: "GET /players/{id}/placings", summary: "A player's finished tournaments, the newest first", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Placing], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Placing, error) { return rated.Placings(ctx, in.ID, p) }, wire.PlacingOf)
		})

}
