package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
)

func tournamentRoutes(r router, env txn.Env) {
	c := tournaments.New(env)
	shown := as(wire.TournamentOf)

	type ofClub struct {
		Slug  string      `path:"slug"`
		State model.State `query:"state" enum:"registration,running,finished,cancelled"`
		wire.Paging
	}
	answer(r, operation{id: "list-tournaments", route: "GET /clubs/{slug}/tournaments", summary: "A club's tournaments", notes: "Running ones, then those to come, then the past. Ladders are listed apart.", public: true},
		func(ctx context.Context, in *ofClub) (wire.List[wire.Tournament], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Tournament, error) { return c.OfClub(ctx, in.Slug, in.State, p) }, wire.TournamentOf)
		})

	answer(r, operation{id: "create-tournament", route: "POST /clubs/{slug}/tournaments", summary: "Create a tournament", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewTournament]) (wire.Tournament, error) {
			return shown(c.Create(ctx, in.Slug, in.Body.EventID, in.Body.Settings(&in.Body.Name)))
		})

	answer(r, operation{id: "get-tournament", route: "GET /tournaments/{id}", summary: "A tournament", public: true},
		func(ctx context.Context, in *byID) (wire.Tournament, error) {
			summary, err := c.Get(ctx, in.ID, access.Anybody)
			return shown(summary.Tournament, err)
		})

	answer(r, operation{id: "change-tournament", route: "PATCH /tournaments/{id}", summary: "Change a tournament's settings", notes: forDirectors + " After the draw only these may change: name, about, limits on entries, re-buys, the last chance, tables, the manual_ settings and the timetable."},
		func(ctx context.Context, in *idBody[wire.TournamentChange]) (wire.Tournament, error) {
			return shown(c.Update(ctx, in.ID, in.Body.Settings(in.Body.Name)))
		})

	type inState struct {
		ID    model.ID        `path:"id"`
		State view.MatchState `query:"state" enum:"waiting,ready,playing,finished,bye,void"`
		wire.Paging
	}
	answer(r, operation{id: "list-tournament-matches", route: "GET /tournaments/{id}/matches", summary: "A tournament's matches", public: true},
		func(ctx context.Context, in *inState) (wire.List[wire.Match], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Match, error) { return c.Matches(ctx, in.ID, in.State, p) }, wire.MatchOf)
		})

	answer(r, operation{id: "get-standings", route: "GET /tournaments/{id}/standings", summary: "A tournament's standings", notes: "Every entry that was drawn, the best first.", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Standing], error) {
			standings, err := c.Standings(ctx, in.ID)
			return wire.ListAll(in.Paging, standings.Overall, err, wire.StandingOf)
		})

	answer(r, operation{id: "list-sections", route: "GET /tournaments/{id}/sections", summary: "The placings of each group or section", notes: "A knockout and a double elimination have none.", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Section], error) {
			standings, err := c.Standings(ctx, in.ID)
			return wire.ListAll(in.Paging, standings.Sections, err, wire.SectionOf)
		})

	answer(r, operation{id: "get-log", route: "GET /tournaments/{id}/log", summary: "Who did what in a tournament, the latest first", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.LogLine], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.LogLine, error) { return c.Log(ctx, in.ID, p) }, wire.LogLineIn(i18n.From(ctx)))
		})

	answer(r, operation{id: "list-presets", route: "GET /tournament-presets", summary: "Settings to start a tournament from", public: true},
		func(_ context.Context, in *pageOnly) (wire.List[wire.Preset], error) {
			return wire.ListAll(in.Paging, tournaments.Presets(), nil, wire.PresetOf)
		})

	answer(r, operation{id: "estimate-tournament", route: "POST /tournament-estimates", summary: "How many matches, and about how long", notes: "It stores nothing."},
		func(_ context.Context, in *body[wire.EstimateRequest]) (wire.Estimate, error) {
			return as(wire.EstimateOf)(tournaments.Estimate(in.Body.Settings(nil), in.Body.Entries))
		})

	answer(r, operation{id: "get-agenda", route: "GET /me/agenda", summary: "What now?", notes: "The tournaments of your clubs that are open, running or up to 12 hours over, with your next match in each."},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Engagement], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]tournaments.Engagement, error) { return c.Agenda(ctx, p) }, wire.EngagementOf)
		})
}
