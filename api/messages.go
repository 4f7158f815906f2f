package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/messages"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func messageRoutes(r router, env txn.Env) {
	const forPlayers = "For the match's two players, if both have accounts."
	m := messages.New(env)

	answer(r, operation{id: "get-messages", route: "GET /matches/{id}/messages", summary: "A match's messages", notes: forPlayers},
		func(ctx context.Context, in *byID) (wire.Conversation, error) {
			return as(wire.ConversationOf)(m.Get(ctx, in.ID))
		})
	answer(r, operation{id: "send-message", route: "POST /matches/{id}/messages", summary: "Write to your opponent", notes: forPlayers, status: http.StatusCreated},
		func(ctx context.Context, in *idBody[wire.Remark]) (wire.Message, error) {
			return as(wire.MessageOf)(m.Send(ctx, in.ID, in.Body.Text))
		})
	act(r, operation{id: "mute", route: "PUT /matches/{id}/mute", summary: "Hide the opponent's messages in this match", notes: forPlayers},
		func(ctx context.Context, in *byID) error { return m.Mute(ctx, in.ID, true) })
	act(r, operation{id: "unmute", route: "DELETE /matches/{id}/mute", summary: "Show them again", notes: forPlayers},
		func(ctx context.Context, in *byID) error { return m.Mute(ctx, in.ID, false) })
	act(r, operation{id: "report-messages", route: "POST /matches/{id}/messages/report", summary: "Show the opponent's messages to the directors", notes: forPlayers + " It becomes one of the club's objections."},
		func(ctx context.Context, in *idBody[*wire.Remark]) error {
			return m.Report(ctx, in.ID, cmp.Or(in.Body, &wire.Remark{}).Text)
		})

	answer(r, operation{id: "list-blocks", route: "GET /me/blocks", summary: "Whom you have blocked"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Block], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Block, error) { return m.Blocked(ctx, p) }, wire.BlockOf)
		})
	act(r, operation{id: "block", route: "PUT /me/blocks/{id}", summary: "Block an account", notes: "Neither can then write to the other, and it cannot invite you to play."},
		func(ctx context.Context, in *byID) error { return m.Block(ctx, in.ID, true) })
	act(r, operation{id: "unblock", route: "DELETE /me/blocks/{id}", summary: "Unblock an account"},
		func(ctx context.Context, in *byID) error { return m.Block(ctx, in.ID, false) })
}
