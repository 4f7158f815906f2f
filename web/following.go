package web

import (
	"github.com/a-h/templ"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// followingRoutes are a tournament's public pages that only show.
func followingRoutes(rt router, env txn.Env) {
	c := tournaments.New(env)
	showing := func(show func(tournaments.Whole) templ.Component) handler {
		return inWhole(c, access.Anybody, func(r *request, w tournaments.Whole) error { return r.show(show(w)) })
	}
	rt.page("/tournaments/:id/find", showing(page.Find))
	rt.page("/tournaments/:id/wall", inWhole(c, access.Anybody, func(r *request, w tournaments.Whole) error {
		sheets, err := results.New(env).LiveScores(r.ctx(), w.ID)
		if err != nil {
			return err
		}
		return r.show(page.Wall(w, lo.GroupBy(sheets, func(s results.Sheet) model.ID { return s.ID })))
	}))
	rt.page("/tournaments/:id/lots", showing(page.Lots))
	rt.page("/tournaments/:id/print", showing(page.Print))
	rt.page("/tournaments/:id/poster", inTournament(c, access.Anybody, func(r *request, t tournaments.Summary) error {
		return r.show(page.Poster(t))
	}))
	rt.page("/tournaments/:id/log", inTournament(c, access.Anybody, func(r *request, t tournaments.Summary) error {
		lines, err := paged(r, func(p model.Page) ([]view.LogLine, error) { return c.Log(r.ctx(), t.ID, p) })
		if err != nil {
			return err
		}
		return r.show(page.Log(t, lines))
	}))
}

// inWhole is [inTournament] with all of the tournament read.
func inWhole(c tournaments.Tournaments, role model.Role, next func(*request, tournaments.Whole) error) handler {
	return finding(c.Whole, role, next)
}
