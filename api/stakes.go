package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

const ownOrAll = "A member gets their own. The club's officials get all, and so do members where the club has open_ledger."

func stakesRoutes(r router, env txn.Env) {
	s, c := stakes.New(env), tournaments.New(env)
	posted := func(p stakes.Posted, err error) (wire.Posting, bool, error) {
		return wire.PostingOf(p.Line), p.New, err
	}

	answer(r, operation{id: "list-balances", route: "GET /clubs/{slug}/balances", summary: "Players' balances, the largest first", notes: ownOrAll + " A player with no posting is left out."},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Balance], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Balance, error) { return s.Balances(ctx, in.Slug, p) }, wire.BalanceOf)
		})

	answer(r, operation{id: "get-ledger", route: "GET /clubs/{slug}/ledger", summary: "The ledger's totals, and how to settle up", notes: ownOrAll},
		func(ctx context.Context, in *clubPage) (wire.Books, error) {
			return wire.BooksOf(in.Paging, func(p model.Page) (stakes.Books, error) { return s.Books(ctx, in.Slug, p) })
		})

	type filtered struct {
		Slug   string            `path:"slug"`
		Event  model.ID          `query:"event_id"`
		Player model.ID          `query:"player_id"`
		Kind   model.PostingKind `query:"kind"`
		Text   string            `query:"q" doc:"Part of a player's or a tournament's name, or of a note."`
		wire.Paging
	}
	answer(r, operation{id: "list-postings", route: "GET /clubs/{slug}/postings", summary: "A club's postings, the newest first", notes: ownOrAll},
		func(ctx context.Context, in *filtered) (wire.List[wire.Posting], error) {
			filter := model.PostingFilter{EventID: in.Event, PlayerID: in.Player, Kind: in.Kind, Text: in.Text}
			return wire.ListOf(in.Paging, func(p model.Page) ([]stakes.Line, error) { return s.Journal(ctx, in.Slug, filter, p) }, wire.PostingOf)
		})

	answer(r, operation{id: "get-statement", route: "GET /players/{id}/statement", summary: "A player's postings, the newest first", notes: ownOrAll},
		func(ctx context.Context, in *idPage) (wire.List[wire.StatementLine], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]stakes.Line, error) {
				statement, err := s.Statement(ctx, in.ID, p)
				return statement.Lines, err
			}, func(l stakes.Line) wire.StatementLine {
				return wire.StatementLine{Posting: wire.PostingOf(l), Change: l.For(in.ID), Balance: l.Balance}
			})
		})

	createOnce(r, operation{id: "record-payment", route: "POST /clubs/{slug}/postings", summary: "Record a settlement or a transfer", notes: forDirectors + " A tournament's or an event's payments are simpler for cash at the desk."},
		func(ctx context.Context, in *keyedBody[wire.Payment]) (wire.Posting, bool, error) {
			return posted(s.Record(ctx, in.Slug, in.Body.Payment(in.Key)))
		})

	createOnce(r, operation{id: "reverse-posting", route: "POST /postings/{id}/reverse", summary: "Reverse a settlement or a transfer", notes: forDirectors + " Other postings follow their tournament or sheet."},
		func(ctx context.Context, in *byID) (wire.Posting, bool, error) { return posted(s.Reverse(ctx, in.ID)) })

	answer(r, operation{id: "list-pots", route: "GET /tournaments/{id}/pots", summary: "A tournament's pot and side pools", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Pot], error) {
			whole, err := c.Whole(ctx, in.ID, access.Anybody)
			return wire.ListAll(in.Paging, whole.Pots, err, wire.PotOf)
		})

	type choice struct {
		wire.OneEntry
		Body wire.SidePoolChoice
	}
	answer(r, operation{id: "set-side-pools", route: "PUT " + entryPath + "/side-pools", summary: "Join or leave side pools", notes: forTheEntrant + " Until the entry's first match."},
		func(ctx context.Context, in *choice) (wire.Entry, error) {
			return as(wire.EntryOf)(c.SetSidePools(ctx, in.Ref(), in.Body.Names))
		})
}
