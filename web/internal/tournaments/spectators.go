package tournaments

import (
	"github.com/a-h/templ"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
)

// spectatorRoutes are a tournament's public pages that only show.
func spectatorRoutes(rt kit.Router, env txn.Env) {
	c := tournaments.New(env)
	showing := func(show func(tournaments.Whole) templ.Component) kit.Handler {
		return kit.InWhole(c, access.Anybody, func(r *kit.Request, w tournaments.Whole) error { return r.Show(show(w)) })
	}
	rt.SharedPage("/tournaments/:id/find", func(r *kit.Request) (templ.Component, error) {
		w, err := c.Whole(r.Ctx(), r.ID(), access.Anybody)
		return findPage(w), err
	})
	rt.SharedPage("/tournaments/:id/wall", func(r *kit.Request) (templ.Component, error) {
		w, err := c.Whole(r.Ctx(), r.ID(), access.Anybody)
		if err != nil {
			return nil, err
		}
		sheets, err := results.New(env).LiveScores(r.Ctx(), w.ID)
		return wallPage(w, lo.GroupBy(sheets, func(s results.Sheet) model.ID { return s.ID })), err
	})
	rt.SharedPage("/tournaments/:id/embed", func(r *kit.Request) (templ.Component, error) {
		r.Embed()
		w, err := c.Whole(r.Ctx(), r.ID(), access.Anybody)
		return embeddedPage(w), err
	})
	rt.Page("/tournaments/:id/podium", showing(podiumPage))
	rt.Page("/tournaments/:id/lots", showing(lotsPage))
	rt.Page("/tournaments/:id/print", showing(printPage))
	rt.Page("/tournaments/:id/log", kit.InTournament(c, access.Anybody, func(r *kit.Request, t tournaments.Summary) error {
		lines, err := kit.Paged(r, func(p model.Page) ([]view.LogLine, error) { return c.Log(r.Ctx(), t.ID, p) })
		return r.ShowUnless(err, logPage(t, lines))
	}))
}
