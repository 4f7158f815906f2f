package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

func pairRoutes(r router, env txn.Env) {
	c := tournaments.New(env)
	const requests = "/tournaments/{id}/partner-requests"

	answer(r, operation{id: "list-partner-requests", route: "GET " + requests, summary: "Who is looking for a partner, or has asked one", notes: "An invitation is listed only for its two players and the club's directors.", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.PartnerRequest], error) {
			w, err := c.Whole(ctx, in.ID, access.Anybody)
			return wire.ListAll(in.Paging, w.PartnerRequests(), err, wire.PartnerRequestOf)
		})
	answer(r, operation{id: "ask-partner", route: "POST " + requests, summary: "Ask a partner, or look for one", notes: "It takes the place of your earlier request, and makes you a member of the club. If you are in a pair, it asks for a new partner."},
		func(ctx context.Context, in *idBody[wire.Ask]) (wire.Asked, error) {
			return as(wire.AskedOf)(c.AskPartner(ctx, in.ID, tournaments.Ask{PartnerID: in.Body.PartnerID, Title: in.Body.Name}))
		})
	type oneRequest struct {
		ID     model.ID `path:"id"`
		Player model.ID `path:"player_id" doc:"Who made the request."`
	}
	answer(r, operation{id: "accept-partner", route: "POST " + requests + "/{player_id}/accept", summary: "Accept an invitation, which enters the pair", notes: "For the one who was asked, and the club's directors."},
		func(ctx context.Context, in *oneRequest) (wire.Entry, error) {
			return as(wire.EntryOf)(c.AcceptPartner(ctx, in.ID, in.Player))
		})
	act(r, operation{id: "drop-partner-request", route: "DELETE " + requests + "/{player_id}", summary: "Take a request back, or decline it", notes: "For its two players, and the club's directors."},
		func(ctx context.Context, in *oneRequest) error { return c.DropPartnerRequest(ctx, in.ID, in.Player) })

	type members struct {
		wire.OneEntry
		Body wire.MembersChange
	}
	answer(r, operation{id: "set-members", route: "PUT " + entryPath + "/players", summary: "Replace a partner, or add to a squad", notes: forDirectors + " A partner can be replaced until the pair's first match starts."},
		func(ctx context.Context, in *members) (wire.Entry, error) {
			return as(wire.EntryOf)(c.SetMembers(ctx, in.Ref(), roster.ByIDs(in.Body.PlayerIDs), in.Body.Name))
		})
}

func teamRoutes(r router, env txn.Env) {
	t, shown := teams.New(env), as(wire.TeamOf)

	answer(r, operation{id: "list-teams", route: "GET /clubs/{slug}/teams", summary: "A club's teams", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Team], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]teams.Team, error) { return t.OfClub(ctx, in.Slug, p) }, wire.TeamOf)
		})
	answer(r, operation{id: "create-team", route: "POST /clubs/{slug}/teams", summary: "Create a team", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.TeamSettings]) (wire.Team, error) {
			return shown(t.Create(ctx, in.Slug, in.Body.Settings()))
		})
	answer(r, operation{id: "get-team", route: "GET /teams/{id}", summary: "A team", public: true},
		func(ctx context.Context, in *byID) (wire.Team, error) {
			return shown(t.Get(ctx, in.ID, access.Anybody))
		})
	answer(r, operation{id: "change-team", route: "PATCH /teams/{id}", summary: "Rename a team, or change its squad", notes: forDirectors + " The entries that it has made keep their squads."},
		func(ctx context.Context, in *idBody[wire.TeamSettings]) (wire.Team, error) {
			return shown(t.Update(ctx, in.ID, in.Body.Settings()))
		})
	act(r, operation{id: "delete-team", route: "DELETE /teams/{id}", summary: "Delete a team that is in no tournament", notes: forDirectors},
		func(ctx context.Context, in *byID) error { return t.Delete(ctx, in.ID) })

	c := tournaments.New(env)
	answer(r, operation{id: "list-ties", route: "GET /tournaments/{id}/ties", summary: "The ties of a tournament of teams, each with its boards", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.TeamTie], error) {
			w, err := c.Whole(ctx, in.ID, access.Anybody)
			return wire.ListAll(in.Paging, w.Ties(), err, func(m view.Match) wire.TeamTie { return wire.TieOf(w.Tie(ctx, m)) })
		})
	answer(r, operation{id: "get-tie", route: "GET /ties/{id}", summary: "A tie with its boards", public: true},
		func(ctx context.Context, in *byID) (wire.TeamTie, error) { return as(wire.TieOf)(c.Tie(ctx, in.ID)) })
	type lineUp struct {
		ID   model.ID `path:"id"`
		Team model.ID `path:"team_id"`
		Body wire.LineUp
	}
	answer(r, operation{id: "hand-in-line-up", route: "PUT /ties/{id}/line-ups/{team_id}", summary: "Hand in a line-up", notes: "For the team's captain, and directors who are not in the other squad. A board that has started keeps its player. The boards show it once both teams have handed theirs in, or one is called."},
		func(ctx context.Context, in *lineUp) (wire.TeamTie, error) {
			return as(wire.TieOf)(c.HandIn(ctx, in.ID, tournaments.LineUp{TeamID: in.Team, Players: in.Body.PlayerIDs, DeciderID: in.Body.DeciderID}))
		})
}
