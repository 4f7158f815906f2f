package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func leagueRoutes(r router, env txn.Env) {
	l := leagues.New(env)
	shown := as(wire.LeagueOf)

	answer(r, operation{id: "list-leagues", route: "GET /clubs/{slug}/leagues", summary: "A club's leagues", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.League], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]leagues.League, error) { return l.OfClub(ctx, in.Slug, p) }, wire.LeagueOf)
		})
	answer(r, operation{id: "create-league", route: "POST /clubs/{slug}/leagues", summary: "Create a league", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewLeague]) (wire.League, error) {
			return shown(l.Create(ctx, in.Slug, in.Body.Settings(&in.Body.Name)))
		})
	answer(r, operation{id: "get-league", route: "GET /leagues/{id}", summary: "A league", public: true},
		func(ctx context.Context, in *byID) (wire.League, error) {
			return shown(l.Get(ctx, in.ID, access.Anybody))
		})
	answer(r, operation{id: "change-league", route: "PATCH /leagues/{id}", summary: "Change a league from its next season", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.LeagueChange]) (wire.League, error) {
			return shown(l.Update(ctx, in.ID, in.Body.Settings(in.Body.Name)))
		})

	answer(r, operation{id: "list-league-players", route: "GET /leagues/{id}/players", summary: "Who plays in the next season, and where", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.LeaguePlayer], error) {
			lineup, _, err := l.Lineup(ctx, in.ID)
			return wire.ListAll(in.Paging, wire.LineupOf(lineup), err, func(p wire.LeaguePlayer) wire.LeaguePlayer { return p })
		})
	createOnce(r, operation{id: "join-league", route: "POST /leagues/{id}/players", summary: "Join from the next season", notes: "Joining yourself also makes you a member of the club."},
		func(ctx context.Context, in *idBody[*wire.Joining]) (wire.LeaguePlayer, bool, error) {
			asked := cmp.Or(in.Body, &wire.Joining{})
			if asked.TeamID != "" {
				team, isNew, err := l.JoinTeam(ctx, in.ID, asked.TeamID)
				return wire.LeaguePlayerOf(team, 0), isNew, err
			}
			player, isNew, err := l.Join(ctx, in.ID, roster.Who(asked.Who))
			return wire.LeaguePlayerOf(player, 0), isNew, err
		})
	type onePlayer struct {
		ID     model.ID `path:"id"`
		Player model.ID `path:"player_id"`
	}
	act(r, operation{id: "leave-league", route: "DELETE /leagues/{id}/players/{player_id}", summary: "Leave after this season", notes: forTheEntrant + " In a league of teams the id is the team's."},
		func(ctx context.Context, in *onePlayer) error { return l.Leave(ctx, in.ID, in.Player) })

	type oneSeason struct {
		ID     model.ID `path:"id"`
		Season int      `path:"season"`
	}
	answer(r, operation{id: "start-league-season", route: "PUT /leagues/{id}/seasons/{season}", summary: "Start the next season now", notes: forDirectors + " Asking again changes nothing."},
		func(ctx context.Context, in *oneSeason) (wire.League, error) {
			return shown(l.Start(ctx, in.ID, in.Season))
		})
	type inSeason struct {
		ID     model.ID `path:"id"`
		Season int      `query:"season" doc:"The latest unless set."`
		wire.Paging
	}
	answer(r, operation{id: "list-divisions", route: "GET /leagues/{id}/divisions", summary: "A season's divisions with their tables, the highest first", public: true},
		func(ctx context.Context, in *inSeason) (wire.List[wire.Division], error) {
			divisions, err := l.Divisions(ctx, in.ID, in.Season)
			return wire.ListAll(in.Paging, divisions, err, wire.DivisionOf)
		})
}

func seasonRoutes(r router, env txn.Env) {
	s := seasons.New(env)
	shown := as(wire.SeasonOf)

	answer(r, operation{id: "list-seasons", route: "GET /clubs/{slug}/seasons", summary: "A club's seasons of points", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Season], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]seasons.Season, error) { return s.OfClub(ctx, in.Slug, p) }, wire.SeasonOf)
		})
	answer(r, operation{id: "create-season", route: "POST /clubs/{slug}/seasons", summary: "Create a season of points", notes: forDirectors + " With a federation's slug it is a ranking of its people, by all that it has sanctioned or imported.", status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.SeasonSettings]) (wire.Season, error) {
			return shown(s.Create(ctx, in.Slug, seasons.Settings(in.Body)))
		})
	answer(r, operation{id: "get-season", route: "GET /seasons/{id}", summary: "A season", public: true},
		func(ctx context.Context, in *byID) (wire.Season, error) {
			return shown(s.Get(ctx, in.ID, access.Anybody))
		})
	answer(r, operation{id: "change-season", route: "PATCH /seasons/{id}", summary: "Change a season", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.SeasonSettings]) (wire.Season, error) {
			return shown(s.Update(ctx, in.ID, seasons.Settings(in.Body)))
		})
	act(r, operation{id: "delete-season", route: "DELETE /seasons/{id}", summary: "Delete a season", notes: forDirectors + " Its tournaments stay."},
		func(ctx context.Context, in *byID) error { return s.Delete(ctx, in.ID) })
	answer(r, operation{id: "list-season-tournaments", route: "GET /seasons/{id}/tournaments", summary: "The tournaments within a season's bounds, with their weights", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.SeasonEvent], error) {
			season, events, err := s.Events(ctx, in.ID)
			return wire.ListAll(in.Paging, events, err, func(e model.RankedEvent) wire.SeasonEvent {
				return wire.SeasonEvent{ID: e.ID, Name: e.Name, State: e.State, Weight: season.WeightOf(e)}
			})
		})
	answer(r, operation{id: "get-season-standings", route: "GET /seasons/{id}/standings", summary: "A season's points, the best first", notes: "From finished tournaments, without ladders and leagues.", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.SeasonStanding], error) {
			table, err := s.Table(ctx, in.ID)
			return wire.ListAll(in.Paging, table.Standings, err, wire.SeasonStandingIn(table))
		})
}
