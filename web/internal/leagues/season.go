package leagues

import (
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

type seasonPages struct {
	seasons seasons.Seasons
	events  events.Events
}

const (
	linesOnAPage = 100
	// weightField begins the name of a tournament's, and its id ends it.
	weightField = "weight_"
)

func seasonRoutes(rt kit.Router, env txn.Env) {
	h := seasonPages{seasons.New(env), events.New(env)}
	directing := func(next func(*kit.Request, seasons.Season) error) kit.Handler {
		return kit.Find(h.seasons.Get, model.Director, next)
	}
	rt.Form("/clubs/:slug/seasons/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		year := strconv.Itoa(r.Now().In(club.Zone()).Year())
		return h.showForm(r, seasons.Season{
			Season: model.Season{Name: r.T("season.named", "Year", year), FirstDate: year + "-01-01", LastDate: year + "-12-31", Best: seasons.UsualBest, Scheme: tournament.ByField}, Access: club,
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
		return r.DoneUnless(h.seasons.Delete(r.Ctx(), s.ID), seasonsLink(r.Ctx(), s.Access.Club).Href, "notice.deleted")
	}))
	rt.Page("/seasons/:id", func(r *kit.Request) error {
		table, err := h.seasons.Table(r.Ctx(), r.ID())
		if err != nil {
			return err
		}
		sought := lo.Filter(table.Standings, func(s view.SeasonStanding, _ int) bool {
			return r.QueryParam("q") == "" || ui.NameFits(s.Name, r.QueryParam("q"))
		})
		lines, err := kit.PagedBy(r, linesOnAPage, func(p model.Page) ([]view.SeasonStanding, error) { return model.Cut(sought, p), nil })
		return r.ShowUnless(err, seasonPage(table, lines))
	})
	rt.Form("/seasons/:id/tournaments", directing(func(r *kit.Request, s seasons.Season) error {
		_, all, err := h.seasons.Events(r.Ctx(), s.ID)
		events, _ := kit.Paged(r, func(p model.Page) ([]model.RankedEvent, error) { return model.Cut(all, p), nil })
		return r.ShowUnless(err, weightsPage(s, events, r.Form))
	}), func(r *kit.Request) error {
		weights := map[model.ID]*float64{}
		for name := range r.Form.Values {
			if id, isWeight := strings.CutPrefix(name, weightField); isWeight {
				weights[model.ID(id)] = kit.DecimalIn(r.Form, name)
			}
		}
		_, err := h.seasons.Update(r.Ctx(), r.ID(), seasons.Settings{Weights: weights, ByHand: new(r.Form.Has("by_hand"))})
		return r.DoneUnless(err, paths.Season(r.ID()), "notice.saved")
	})
}

func (h seasonPages) showForm(r *kit.Request, s seasons.Season) error {
	series, err := h.events.SeriesOf(r.Ctx(), s.Access.Slug, model.Page{})
	if err != nil {
		return err
	}
	table := strings.Join(lo.Map(s.PointsTable, func(p float64, _ int) string { return ui.Decimals(r.Ctx(), p, -1) }), " ")
	return r.Show(seasonFormPage(s, series, r.Form.Or(append(setupui.CategoryValues(s.Category),
		"name", s.Name, "first_date", s.FirstDate, "last_date", s.LastDate, "scheme", string(s.Scheme), "points_table", table,
		"best", kit.BlankIfZero(s.Best), "variant", string(s.Variant), "series_id", string(s.SeriesID), "pairs", ui.Tick(s.Pairs))...)))
}

func seasonIn(f ui.Form) seasons.Settings {
	return seasons.Settings{
		Name: f.Given("name"), FirstDate: f.Given("first_date"), LastDate: f.Given("last_date"), Best: new(kit.NumberOrZero(f.Get("best"))),
		Variant: new(engine.Variant(f.Get("variant"))), SeriesID: new(f.ID("series_id")), Pairs: new(f.Has("pairs")),
		Scheme: (*tournament.Scheme)(f.Given("scheme")), Category: setupui.CategoryIn(f),
		PointsTable: new(lo.Map(strings.Fields(strings.NewReplacer(", ", " ", ";", " ").Replace(f.Get("points_table"))), func(p string, _ int) float64 { return kit.Decimal(p) })),
	}
}
