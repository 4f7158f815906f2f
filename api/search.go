package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/search"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func searchRoutes(r router, env txn.Env) {
	type words struct {
		Text string `query:"q" doc:"Words or their parts, in any order and case, in Cyrillic or Latin letters."`
	}
	answer(r, operation{id: "search", route: "GET /search", summary: "Find clubs, tournaments and players", public: true},
		func(ctx context.Context, in *words) (wire.Found, error) {
			return as(wire.FoundOf)(search.New(env).Find(ctx, in.Text))
		})

	type place struct {
		City   string `query:"city"`
		Online bool   `query:"online" doc:"Only what is played online."`
		wire.Paging
	}
	answer(r, operation{id: "whats-on", route: "GET /whats-on", summary: "What is on in the next seven days", notes: "Private clubs are left out.", public: true},
		func(ctx context.Context, in *place) (wire.List[wire.Listing], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]events.Date, error) {
				return events.New(env).WhatsOn(ctx, model.Place{City: in.City, Online: in.Online}, p)
			}, wire.ListingOf)
		})
}
