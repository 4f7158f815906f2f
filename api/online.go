package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/transport"
)

// guestHeader carries a secret that a guest makes up. It identifies the guest's seats in online matches.
const guestHeader = "Zary-Guest"

const forGuestsToo = "A guest sends a random key of their own, of at least 20 characters, as " + guestHeader + "."

func onlineRoutes(r router, env txn.Env) {
	o, state := online.New(env), as(wire.StateOf)
	answer(r, operation{id: "get-state", route: "GET /matches/{id}/state", summary: "An online match, and what you may do in it", public: true},
		func(ctx context.Context, in *byID) (wire.State, error) { return state(o.Get(ctx, in.ID)) })
	answer(r, operation{id: "act", route: "POST /matches/{id}/actions", summary: "Act in an online match", public: true, notes: "For its players. A stale seq is 409, and changes nothing. " + forGuestsToo},
		func(ctx context.Context, in *idBody[wire.NewAction]) (wire.State, error) {
			return state(o.Act(ctx, in.ID, in.Body.Seq, in.Body.Action.Action(), in.Body.Action.Seed))
		})
	handle(r, streaming(operation{id: "follow-state", route: "GET /matches/{id}/state/changes", summary: "Follow an online match"},
		"Server-sent events named state, each with the whole state as its data. The first comes at once, and a slow reader skips to the latest."),
		func(ctx context.Context, in *byID) (*huma.StreamResponse, error) {
			m, err := o.Get(ctx, in.ID)
			return &huma.StreamResponse{Body: func(stream huma.Context) {
				c := humaecho.UnwrapV4(stream)
				env.Hub.ServeData(c.Response(), c.Request(), m.Topics(), "state", func(ctx context.Context, news any) (_ any, err error) {
					m, err = o.Follow(ctx, m, news)
					return state(m, err)
				})
			}}, err
		})
	answer(r, operation{id: "get-hint", route: "GET /matches/{id}/hint", summary: "What the computer would do in your place", public: true, notes: "Only for its own opponent. The answer can be posted as an action. " + forGuestsToo},
		func(ctx context.Context, in *byID) (wire.NewAction, error) {
			m, a, err := o.Hint(ctx, in.ID)
			return wire.HintOf(m, a), err
		})
	answer(r, operation{id: "get-dice", route: "GET /matches/{id}/dice", summary: "The record by which to check an online match's dice", public: true},
		func(ctx context.Context, in *byID) (dice.Record, error) { return o.Dice(ctx, in.ID) })
	answer(r, operation{id: "list-actions", route: "GET /matches/{id}/actions", summary: "The actions that have been made in an online match", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.MadeAction], error) {
			actions, err := o.History(ctx, in.ID)
			return wire.ListAll(in.Paging, actions, err, wire.MadeActionOf)
		})
	answer(r, operation{id: "list-earlier-plays", route: "GET /matches/{id}/earlier-plays", summary: "What was played online before a match was restarted", public: true, notes: "Each is a void match, whose own id leads to its state, its actions and its dice."},
		func(ctx context.Context, in *idPage) (wire.List[wire.OnlineMatch], error) {
			earlier, err := o.Earlier(ctx, in.ID)
			return wire.ListAll(in.Paging, earlier, err, wire.OnlineMatchOf)
		})
	answer(r, operation{id: "go-online", route: "PUT /matches/{id}/online", summary: "Offer a tournament's match to be played online", notes: forKeepers + " In an online tournament that is so already."},
		func(ctx context.Context, in *byID) (wire.State, error) { return state(o.GoOnline(ctx, in.ID)) })
	act(r, operation{id: "go-offline", route: "DELETE /matches/{id}/online", summary: "Move a tournament's match to a real board", notes: "For scorekeepers and directors."},
		func(ctx context.Context, in *byID) error { return o.GoOffline(ctx, in.ID) })
	createOnce(r, operation{id: "rematch", route: "POST /matches/{id}/rematch", summary: "Offer or join a rematch", public: true, notes: "For the players of a finished online match."},
		func(ctx context.Context, in *byID) (wire.State, bool, error) {
			m, isNew, err := o.Rematch(ctx, in.ID, transport.ClientOf(ctx).Address)
			shown, err := state(m, err)
			return shown, isNew, err
		})
}

func lobbyRoutes(r router, env txn.Env) {
	o, state := online.New(env), as(wire.StateOf)
	list := func(op operation, fetch func(context.Context, model.Page) ([]online.MatchView, error)) {
		op.public = true
		answer(r, op, func(ctx context.Context, in *pageOnly) (wire.List[wire.OnlineMatch], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]online.MatchView, error) { return fetch(ctx, p) }, wire.OnlineMatchOf)
		})
	}
	list(operation{id: "list-seeks", route: "GET /seeks", summary: "The seeks that are open to all"}, o.Seeks)
	list(operation{id: "list-live-matches", route: "GET /live-matches", summary: "The matches that are being played online"}, o.Live)
	list(operation{id: "list-my-online-matches", route: "GET /me/online-matches", summary: "Your seeks, challenges and unfinished online matches", notes: forGuestsToo}, o.Own)

	answer(r, operation{id: "seek", route: "POST /seeks", summary: "Offer a match", status: http.StatusCreated, public: true, notes: "The match keeps the seek's id. " + forGuestsToo},
		func(ctx context.Context, in *body[wire.NewSeek]) (wire.State, error) {
			return state(o.Seek(ctx, in.Body.Seek(), transport.ClientOf(ctx).Address))
		})
	answer(r, operation{id: "accept-seek", route: "POST /seeks/{id}/accept", summary: "Take the free seat", public: true, notes: forGuestsToo},
		func(ctx context.Context, in *byID) (wire.State, error) {
			return state(o.Accept(ctx, in.ID, transport.ClientOf(ctx).Address))
		})
	act(r, operation{id: "withdraw-seek", route: "DELETE /seeks/{id}", summary: "Take a seek back, or decline a challenge", public: true, notes: forGuestsToo},
		func(ctx context.Context, in *byID) error { return o.Withdraw(ctx, in.ID) })
}
