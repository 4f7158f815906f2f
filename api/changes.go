package api

import (
	"context"

	"github.com/zaryclub/zary/internal/app/chouettes"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/live"
)

// streaming describes an operation that answers with server-sent events.
func streaming(op operation, notes string) operation {
	op.public, op.notes = true, notes
	op.adjust = func(described *huma.Operation) {
		described.Responses = map[string]*huma.Response{"200": {
			Description: "An endless stream",
			Content:     map[string]*huma.MediaType{"text/event-stream": {Schema: &huma.Schema{Type: huma.TypeString}}},
		}}
	}
	return op
}

func changeRoutes(r router, env txn.Env) {
	follow := func(op operation) operation {
		return streaming(op, "Server-sent events named change, with no data: read again when one comes. The first comes at once.")
	}
	stream := func(topics ...live.Topic) *huma.StreamResponse {
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			c := humaecho.UnwrapV4(ctx)
			env.Hub.Serve(c.Response(), c.Request(), topics)
		}}
	}

	handle(r, follow(operation{id: "follow-club", route: "GET /clubs/{slug}/changes", summary: "Follow a club"}),
		func(ctx context.Context, in *inClub) (*huma.StreamResponse, error) {
			club, err := clubs.New(env).Get(ctx, in.Slug, access.Anybody)
			return stream(club.Topics()...), err
		})

	handle(r, follow(operation{id: "follow-tournament", route: "GET /tournaments/{id}/changes", summary: "Follow a tournament"}),
		func(ctx context.Context, in *byID) (*huma.StreamResponse, error) {
			t, err := tournaments.New(env).Get(ctx, in.ID, access.Anybody)
			return stream(t.Topics()...), err
		})

	handle(r, follow(operation{id: "follow-scores", route: "GET /tournaments/{id}/sheets/changes", summary: "Follow a tournament and its live scores"}),
		func(ctx context.Context, in *byID) (*huma.StreamResponse, error) {
			t, err := tournaments.New(env).Get(ctx, in.ID, access.Anybody)
			return stream(append(t.Topics(), live.Scores(t.ID))...), err
		})

	handle(r, follow(operation{id: "follow-lobby", route: "GET /seeks/changes", summary: "Follow the seeks and the list of live matches"}),
		func(context.Context, *nothing) (*huma.StreamResponse, error) { return stream(live.Lobby), nil })
	handle(r, follow(operation{id: "follow-chouette", route: "GET /chouettes/{id}/changes", summary: "Follow a chouette"}),
		func(ctx context.Context, in *byID) (*huma.StreamResponse, error) {
			c, err := chouettes.New(env).Get(ctx, in.ID)
			return stream(c.Topics()...), err
		})
	handle(r, follow(operation{id: "follow-sheet", route: "GET /sheets/{id}/changes", summary: "Follow a score sheet"}),
		func(ctx context.Context, in *byID) (*huma.StreamResponse, error) {
			s, err := results.New(env).Sheet(ctx, in.ID)
			return stream(s.Topics()...), err
		})
}
