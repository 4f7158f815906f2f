package web

import (
	"strconv"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type seasonPages struct {
	seasons seasons.Seasons
	events  events.Events
}

func seasonRoutes(rt router, env txn.Env) {
	h := seasonPages{seasons.New(env), events.New(env)}
	directing := func(next func(*request, seasons.Season) error) handler {
		return finding(h.seasons.Get, model.Director, next)
	}
	rt.form("/clubs/:slug/seasons/new", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		year := strconv.Itoa(r.now().In(club.Zone()).Year())
		return h.showForm(r, seasons.Season{
			Season: model.Season{Name: r.t("season.named", "Year", year), FirstDate: year + "-01-01", LastDate: year + "-12-31", Best: seasons.UsualBest}, Access: club,
		})
	}), func(r *request) error {
		s, err := h.seasons.Create(r.ctx(), r.slug(), seasonIn(r.form))
		return r.doneUnless(err, page.SeasonPath(s.ID), "notice.saved")
	})
	rt.form("/seasons/:id/edit", directing(h.showForm), func(r *request) error {
		_, err := h.seasons.Update(r.ctx(), r.id(), seasonIn(r.form))
		return r.doneUnless(err, page.SeasonPath(r.id()), "notice.saved")
	})
	rt.form("/seasons/:id/delete", directing(func(r *request, s seasons.Season) error {
		return r.show(page.ConfirmDeleteSeason(s, r.form))
	}), directing(func(r *request, s seasons.Season) error {
		return r.doneUnless(h.seasons.Delete(r.ctx(), s.ID), page.ClubPath(s.Access.Slug, "leagues"), "notice.deleted")
	}))
	rt.page("/seasons/:id", func(r *request) error {
		table, err := h.seasons.Table(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return r.show(page.Season(table))
	})
}

func (h seasonPages) showForm(r *request, s seasons.Season) error {
	series, err := h.events.SeriesOf(r.ctx(), s.Access.Slug, model.Page{})
	if err != nil {
		return err
	}
	return r.show(page.SeasonForm(s, series, r.form.Or("name", s.Name, "first_date", s.FirstDate, "last_date", s.LastDate,
		"best", blankIfZero(s.Best), "variant", string(s.Variant), "series_id", string(s.SeriesID))))
}

func seasonIn(f page.Form) seasons.Settings {
	return seasons.Settings{
		Name: f.Given("name"), FirstDate: f.Given("first_date"), LastDate: f.Given("last_date"), Best: new(numberOrZero(f.Get("best"))),
		Variant: new(engine.Variant(f.Get("variant"))), SeriesID: new(f.ID("series_id")),
	}
}
