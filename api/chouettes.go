package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/chouettes"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

type chouetteGame struct {
	ID     model.ID `path:"id"`
	Number int      `path:"number" doc:"From 1."`
	Body   wire.EnteredGame
}

func chouetteRoutes(r router, env txn.Env) {
	const (
		forPlayers = "For its players, and the club's scorekeepers and directors."
		whoPosts   = " The totals are posted once all who lose have confirmed, or an official who did not play has."
	)
	c, shown := chouettes.New(env), as(wire.ChouetteOf)

	answer(r, operation{id: "begin-chouette", route: "POST /clubs/{slug}/chouettes", summary: "Begin a chouette, or enter a finished one", notes: forPlayers + whoPosts, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewChouette]) (wire.Chouette, error) {
			return shown(c.Begin(ctx, in.Slug, in.Body.Plan()))
		})
	answer(r, operation{id: "list-chouettes", route: "GET /clubs/{slug}/chouettes", summary: "A club's chouettes, the newest first", notes: ownOrAll},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Chouette], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]chouettes.Chouette, error) { return c.OfClub(ctx, in.Slug, p) }, wire.ChouetteOf)
		})
	answer(r, operation{id: "list-my-chouettes", route: "GET /me/chouettes", summary: "Your chouettes that are not settled"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Chouette], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]chouettes.Chouette, error) { return c.Mine(ctx, p) }, wire.ChouetteOf)
		})
	answer(r, operation{id: "get-chouette", route: "GET /chouettes/{id}", summary: "A chouette", notes: "For its players, and those who see the whole ledger."},
		func(ctx context.Context, in *byID) (wire.Chouette, error) { return shown(c.Get(ctx, in.ID)) })

	answer(r, operation{id: "add-chouette-game", route: "POST /chouettes/{id}/games", summary: "Enter the next game", notes: forPlayers},
		func(ctx context.Context, in *idBody[wire.EnteredGame]) (wire.Chouette, error) {
			return shown(c.AddGame(ctx, chouettes.Ref{ID: in.ID, Seq: in.Body.Seq}, in.Body.Game()))
		})
	answer(r, operation{id: "correct-chouette-game", route: "PUT /chouettes/{id}/games/{number}", summary: "Correct a game", notes: forPlayers + " The order that was played stands."},
		func(ctx context.Context, in *chouetteGame) (wire.Chouette, error) {
			return shown(c.CorrectGame(ctx, chouettes.Ref{ID: in.ID, Seq: in.Body.Seq}, in.Number, in.Body.Game()))
		})
	answer(r, operation{id: "set-presence", route: "POST /chouettes/{id}/players", summary: "Have a player join, sit out, come back or leave", notes: forPlayers},
		func(ctx context.Context, in *idBody[wire.NewPresence]) (wire.Chouette, error) {
			return shown(c.SetPresence(ctx, chouettes.Ref{ID: in.ID, Seq: in.Body.Seq}, chouettes.Who{ID: in.Body.PlayerID, Field: "player_id"}, in.Body.Presence))
		})

	plain := func(op operation, do func(context.Context, chouettes.Ref) (chouettes.Chouette, error)) {
		answer(r, op, func(ctx context.Context, in *idBody[wire.Seen]) (wire.Chouette, error) {
			return shown(do(ctx, chouettes.Ref{ID: in.ID, Seq: in.Body.Seq}))
		})
	}
	plain(operation{id: "undo-chouette-game", route: "POST /chouettes/{id}/undo", summary: "Take the last game away", notes: forPlayers}, c.Undo)
	plain(operation{id: "end-chouette", route: "POST /chouettes/{id}/end", summary: "End play", notes: forPlayers + whoPosts}, c.End)
	plain(operation{id: "confirm-chouette", route: "POST /chouettes/{id}/confirm", summary: "Confirm the totals", notes: "For those who lose, and officials who did not play."}, c.Confirm)
	plain(operation{id: "reopen-chouette", route: "POST /chouettes/{id}/reopen", summary: "Open it again", notes: forPlayers + " Once it counts or is void, for directors; its postings are reversed."}, c.Reopen)
	plain(operation{id: "discard-chouette", route: "POST /chouettes/{id}/discard", summary: "Make an open one void", notes: forPlayers + " Once it has a game, for directors."}, c.Discard)
}
