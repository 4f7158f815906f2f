package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

func tournamentRoutes(r router, env step.Env) {
	c := competitions.New(env)
	shown := as(wire.TournamentOf)

	type ofClub struct {
		Slug  string      `path:"slug"`
		State store.State `query:"state" enum:"registration,running,finished,cancelled"`
		wire.Paging
	}
	answer(r, operation{id: "list-tournaments", route: "GET /clubs/{slug}/tournaments", summary: "A club's tournaments", notes: "Running ones, then those to come, then the past.", public: true},
		func(ctx context.Context, in *ofClub) (wire.List[wire.Tournament], error) {
			return wire.ListOf(in.Paging, func(p store.Page) ([]view.Tournament, error) { return c.OfClub(ctx, in.Slug, in.State, p) }, wire.TournamentOf)
		})

	answer(r, operation{id: "create-tournament", route: "POST /clubs/{slug}/tournaments", summary: "Create a tournament", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewTournament]) (wire.Tournament, error) {
			return shown(c.Create(ctx, in.Slug, in.Body.Settings(&in.Body.Name)))
		})

	answer(r, operation{id: "get-tournament", route: "GET /tournaments/{id}", summary: "A tournament", public: true},
		func(ctx context.Context, in *byID) (wire.Tournament, error) {
			summary, err := c.Get(ctx, in.ID, step.Anybody)
			return shown(summary.Tournament, err)
		})

	answer(r, operation{id: "change-tournament", route: "PATCH /tournaments/{id}", summary: "Change a tournament's settings", notes: forDirectors + " After the draw only name and about may change."},
		func(ctx context.Context, in *idBody[wire.TournamentChange]) (wire.Tournament, error) {
			return shown(c.Update(ctx, in.ID, in.Body.Settings(in.Body.Name)))
		})

	answer(r, operation{id: "start-tournament", route: "POST /tournaments/{id}/start", summary: "Make the draw", notes: forDirectors + " Starting again changes nothing."},
		func(ctx context.Context, in *byID) (wire.Tournament, error) { return shown(c.Start(ctx, in.ID)) })

	answer(r, operation{id: "cancel-tournament", route: "POST /tournaments/{id}/cancel", summary: "Call a tournament off", notes: forDirectors + " Matches already played stay rated."},
		func(ctx context.Context, in *byID) (wire.Tournament, error) { return shown(c.Cancel(ctx, in.ID)) })

	type inState struct {
		ID    store.ID        `path:"id"`
		State view.MatchState `query:"state" enum:"waiting,ready,playing,finished,bye,void"`
		wire.Paging
	}
	answer(r, operation{id: "list-tournament-matches", route: "GET /tournaments/{id}/matches", summary: "A tournament's matches", public: true},
		func(ctx context.Context, in *inState) (wire.List[wire.Match], error) {
			return wire.ListOf(in.Paging, func(p store.Page) ([]view.Match, error) { return c.Matches(ctx, in.ID, in.State, p) }, wire.MatchOf)
		})

	answer(r, operation{id: "get-standings", route: "GET /tournaments/{id}/standings", summary: "A tournament's standings", notes: "Every entry, the best first.", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Standing], error) {
			return wire.ListOf(in.Paging, func(p store.Page) ([]competitions.Standing, error) { return c.Standings(ctx, in.ID, p) }, wire.StandingOf)
		})

	answer(r, operation{id: "get-agenda", route: "GET /me/agenda", summary: "What now?", notes: "The tournaments of your clubs that are open, running or up to 12 hours over, with your next match in each."},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Engagement], error) {
			agenda, err := c.Agenda(ctx)
			return wire.ListAll(in.Paging, agenda, err, wire.EngagementOf)
		})
}
