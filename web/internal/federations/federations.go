// Package federations serves the pages of federations, and of people across clubs.
package federations

import (
	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
)

type pages struct {
	federations.Federations
	env txn.Env
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := pages{federations.New(env), env}
	h.peopleRoutes(rt)
	h.clubRoutes(rt)
	h.officeRoutes(rt)

	rt.SharedPage("/federations/:slug", func(r *kit.Request) (templ.Component, error) {
		b, err := h.board(r, kit.PageSize)
		if err == nil {
			b.Clubs, err = h.Clubs(r.Ctx(), r.Slug())
		}
		return listPage(b, ui.Form{Values: r.QueryParams()}), err
	})
	// Any site may frame this one, so it is what a guest sees, whoever is looking.
	rt.SharedPage("/federations/:slug/embed", func(r *kit.Request) (templ.Component, error) {
		r.Embed()
		b, err := h.board(r, clubui.EmbeddedRows(r))
		return embeddedListPage(b), err
	})
	for page, which := range map[string]federations.Programme{"calendar": federations.Coming, "results": federations.Past, "champions": federations.Major} {
		rt.Page("/federations/:slug/"+page, h.in(access.Anybody, func(r *kit.Request, f federations.Federation) error { return h.events(r, f, page, which) }))
	}
	rt.Page("/federations/:slug/tournaments/:id", func(r *kit.Request) error {
		report, err := h.Event(r.Ctx(), r.Slug(), r.ID())
		return r.ShowUnless(err, reportPage(report))
	})
	rt.Page("/federations/:slug/seasons", h.in(access.Anybody, func(r *kit.Request, f federations.Federation) error {
		all, err := kit.Paged(r, func(p model.Page) ([]seasons.Season, error) { return seasons.New(env).OfClub(r.Ctx(), r.Slug(), p) })
		return r.ShowUnless(err, seasonsPage(f, all))
	}))
}

// in finds the address's federation, for a visitor who must have the role in it.
func (h pages) in(role model.Role, next func(*kit.Request, federations.Federation) error) kit.Handler {
	return func(r *kit.Request) error {
		f, err := h.Get(r.Ctx(), r.Slug(), role)
		if err != nil {
			return err
		}
		return next(r, f)
	}
}

func filterIn(r *kit.Request) federations.Filter {
	return federations.Filter{Text: r.QueryParam("q"), Club: r.QueryParam("club"), City: r.QueryParam("city"), Category: model.Category(r.QueryParam("category"))}
}

// board is the part of the list that the address asks for. The inactive are left out unless they are asked for, or there is nobody else to show.
func (h pages) board(r *kit.Request, size int) (b board, err error) {
	b.View = federations.View{Filter: filterIn(r), AsOf: r.QueryParam("as_of"), Active: !r.QueryParams().Has("inactive"), Established: r.QueryParams().Has("established")}
	if b.Federation, err = h.Get(r.Ctx(), r.Slug(), access.Anybody); err != nil {
		return b, err
	}
	if b.Played, err = h.Variants(r.Ctx(), r.Slug()); err != nil {
		return b, err
	}
	b.Variant = r.VariantOr(b.Played)
	b.List, b.Widened, err = clubui.ActiveOrAll(r, size, &b.Active, func(p model.Page) ([]federations.Line, error) {
		return h.Leaderboard(r.Ctx(), r.Slug(), b.Variant, b.View, p)
	})
	return b, err
}

func (h pages) events(r *kit.Request, f federations.Federation, page string, which federations.Programme) error {
	list, err := kit.Paged(r, func(p model.Page) ([]federations.Event, error) { return h.Events(r.Ctx(), r.Slug(), which, p) })
	var titles []federations.Award
	if err == nil && which == federations.Major && list.Previous == "" {
		titles, err = h.Titles(r.Ctx(), r.Slug())
	}
	return r.ShowUnless(err, eventsPage(f, page, list, titles))
}
