package leagues

import (
	"strconv"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type seasonPages struct {
	seasons seasons.Seasons
	events  events.Events
}

func seasonRoutes(rt kit.Router, env txn.Env) {
	h := seasonPages{seasons.New(env), events.New(env)}
	directing := func(next func(*kit.Request, seasons.Season) error) kit.Handler {
		return kit.Find(h.seasons.Get, model.Director, next)
	}
	rt.Form("/clubs/:slug/seasons/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		year := strconv.Itoa(r.Now().In(club.Zone()).Year())
		return h.showForm(r, seasons.Season{
			Season: model.Season{Name: r.T("season.named", "Year", year), FirstDate: year + "-01-01", LastDate: year + "-12-31", Best: seasons.UsualBest}, Access: club,
		})
	}), func(r *kit.Request) error {
		s, err := h.seasons.Create(r.Ctx(), r.Slug(), seasonIn(r.Form))
		return r.DoneUnless(err, paths.Season(s.ID), "notice.saved")
	})
	rt.Form("/seasons/:id/edit", directing(h.showForm), func(r *kit.Request) error {
		_, err := h.seasons.Update(r.Ctx(), r.ID(), seasonIn(r.Form))
		return r.DoneUnless(err, paths.Season(r.ID()), "notice.saved")
	})
	rt.Form("/seasons/:id/delete", directing(func(r *kit.Request, s seasons.Season) error {
		return r.Show(confirmDeleteSeason(s, r.Form))
	}), directing(func(r *kit.Request, s seasons.Season) error {
		return r.DoneUnless(h.seasons.Delete(r.Ctx(), s.ID), paths.Club(s.Access.Slug, "leagues"), "notice.deleted")
	}))
	rt.Page("/seasons/:id", func(r *kit.Request) error {
		table, err := h.seasons.Table(r.Ctx(), r.ID())
		return r.ShowUnless(err, seasonPage(table))
	})
}

func (h seasonPages) showForm(r *kit.Request, s seasons.Season) error {
	series, err := h.events.SeriesOf(r.Ctx(), s.Access.Slug, model.Page{})
	if err != nil {
		return err
	}
	return r.Show(seasonFormPage(s, series, r.Form.Or("name", s.Name, "first_date", s.FirstDate, "last_date", s.LastDate,
		"best", kit.BlankIfZero(s.Best), "variant", string(s.Variant), "series_id", string(s.SeriesID), "pairs", ui.Tick(s.Pairs))))
}

func seasonIn(f ui.Form) seasons.Settings {
	return seasons.Settings{
		Name: f.Given("name"), FirstDate: f.Given("first_date"), LastDate: f.Given("last_date"), Best: new(kit.NumberOrZero(f.Get("best"))),
		Variant: new(engine.Variant(f.Get("variant"))), SeriesID: new(f.ID("series_id")), Pairs: new(f.Has("pairs")),
	}
}
