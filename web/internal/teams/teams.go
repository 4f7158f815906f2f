// Package teams serves the pages of a club's teams, and of their ties.
package teams

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type teamPages struct{ teams teams.Teams }

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	tieRoutes(rt, env)

	h := teamPages{teams.New(env)}
	rt.Form("/clubs/:slug/teams", kit.InClub(clubs.New(env), access.Anybody, h.list), func(r *kit.Request) error {
		t, err := h.teams.Create(r.Ctx(), r.Slug(), teams.Settings{Name: new(r.Form.Get("team")), Squad: []roster.Who{r.Picked()}})
		return r.DoneUnless(err, paths.Team(t.ID)+"?desk", "notice.team_created")
	})
	deleteQuestion := func(r *kit.Request) (string, error) {
		t, err := h.teams.Get(r.Ctx(), r.ID(), model.Director)
		return r.T("question.delete_team", "Name", t.Name), err
	}
	rt.Form("/teams/:id", kit.Find(h.teams.Get, access.Anybody, h.show), kit.Actions(map[string]kit.Handler{
		"add": h.changeSquad("?desk", func(r *kit.Request, squad []roster.Who, _ int) []roster.Who { return append(squad, r.Picked()) }),
		"up": h.changeSquad("", func(_ *kit.Request, squad []roster.Who, i int) []roster.Who {
			if i > 0 {
				squad[i-1], squad[i] = squad[i], squad[i-1]
			}
			return squad
		}),
		"remove": kit.Ask("question.leave_squad", h.changeSquad("", func(_ *kit.Request, squad []roster.Who, i int) []roster.Who {
			return slices.Delete(squad, max(i, 0), i+1)
		})),
		"rename": func(r *kit.Request) error {
			_, err := h.teams.Update(r.Ctx(), r.ID(), teams.Settings{Name: new(r.Form.Get("team"))})
			return r.DoneUnless(err, paths.Team(r.ID()), "notice.saved")
		},
		"delete": kit.AskWith(deleteQuestion, kit.Find(h.teams.Get, model.Director, func(r *kit.Request, t teams.Team) error {
			return r.DoneUnless(h.teams.Delete(r.Ctx(), t.ID), paths.Club(t.Access.Slug, "teams"), "notice.deleted")
		})),
	}))
}

func (h teamPages) list(r *kit.Request, club access.Club) error {
	all, err := kit.Paged(r, func(p model.Page) ([]teams.Team, error) { return h.teams.OfClub(r.Ctx(), club.Slug, p) })
	return r.ShowUnless(err, teamsPage(club, all, r.Form))
}

func (h teamPages) show(r *kit.Request, t teams.Team) error {
	entered, err := h.teams.Tournaments(r.Ctx(), t.ID, model.Page{Limit: kit.PageSize})
	return r.ShowUnless(err, teamPage(t, entered, r.Form))
}

// changeSquad gives a change the squad, and the place in it of the form's player, or -1. The query is that of the page to go back to.
func (h teamPages) changeSquad(query string, change func(*kit.Request, []roster.Who, int) []roster.Who) kit.Handler {
	return kit.Find(h.teams.Get, model.Director, func(r *kit.Request, t teams.Team) error {
		ids := lo.Map(t.Squad, func(p model.Person, _ int) model.ID { return p.PlayerID })
		_, err := h.teams.Update(r.Ctx(), t.ID, teams.Settings{Squad: change(r, roster.ByIDs(ids), slices.Index(ids, r.Form.ID("player")))})
		return r.DoneUnless(err, paths.Team(t.ID)+query, "notice.saved")
	})
}
