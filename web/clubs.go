package web

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

type clubPages struct {
	clubs       clubs.Clubs
	tournaments tournaments.Tournaments
	ratings     ratings.Ratings
	results     results.Results
	events      events.Events
	admissions  admissions.Admissions
	notices     notices.Notices
}

func clubRoutes(rt router, env txn.Env) {
	h := clubPages{clubs.New(env), tournaments.New(env), ratings.New(env), results.New(env), events.New(env), admissions.New(env), notices.New(env)}
	rt.page("/clubs", h.list)
	rt.page("/clubs/:slug", inClub(h.clubs, access.Anybody, h.overview))
	rt.page("/clubs/:slug/tournaments", inClub(h.clubs, access.Anybody, h.showTournaments))
	rt.page("/clubs/:slug/results", inClub(h.clubs, access.Anybody, h.latest))
}

// inClub finds the address's club, for a visitor who must have the role in it.
func inClub(c clubs.Clubs, role model.Role, next func(*request, access.Club) error) handler {
	return func(r *request) error {
		club, err := c.Get(r.ctx(), r.slug(), role)
		if err != nil {
			return err
		}
		return next(r, club)
	}
}

func (h clubPages) list(r *request) error {
	found, err := paged(r, func(p model.Page) ([]model.Club, error) { return h.clubs.Search(r.ctx(), r.QueryParam("q"), p) })
	if err != nil {
		return err
	}
	return r.show(page.Clubs(found, r.QueryParam("q")))
}

// An announcement stays on the club's own page for so long.
const newsLasts = 30 * 24 * time.Hour

func (h clubPages) overview(r *request, club access.Club) (err error) {
	o := page.Overview{Club: club}
	if o.News, err = latestNews(r, h.events, club.Slug, events.Audience{}); err != nil {
		return err
	}
	o.News = lo.Filter(o.News, func(a model.Announcement, _ int) bool { return r.now().Sub(a.CreatedAt.Time) < newsLasts })
	if o.Coming, err = h.events.Calendar(r.ctx(), club.Slug, r.now(), r.now().AddDate(0, 2, 0), 3); err != nil {
		return err
	}
	if o.Tournaments, err = h.tournaments.OfClub(r.ctx(), club.Slug, "", model.Page{Limit: 5}); err != nil {
		return err
	}
	if o.Results, err = h.results.OfClub(r.ctx(), club.Slug, results.Filter{}, model.Page{Limit: 6}); err != nil {
		return err
	}
	if o.Leaders, err = r.board(h.ratings, club, 10); err != nil {
		return err
	}
	if club.May(model.Director) {
		if o.Applications, err = h.admissions.Waiting(r.ctx(), club.Slug, model.Page{Limit: pageSize}); err != nil {
			return err
		}
	}
	if o.Objection, err = objectionWaits(r, h.notices, club); err != nil {
		return err
	}
	return r.show(page.Club(o))
}

// variantOr is the variant asked for, else the most played.
func (r *request) variantOr(played []engine.Variant) engine.Variant {
	if asked := r.QueryParam("variant"); asked != "" {
		return engine.Variant(asked)
	}
	if len(played) > 0 {
		return played[0]
	}
	return engine.Short
}

func (h clubPages) showTournaments(r *request, club access.Club) error {
	list, err := paged(r, func(p model.Page) ([]view.Tournament, error) { return h.tournaments.OfClub(r.ctx(), club.Slug, "", p) })
	if err != nil {
		return err
	}
	return r.show(page.Tournaments(club, list))
}

func (h clubPages) latest(r *request, club access.Club) error {
	list, err := paged(r, func(p model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.ctx(), club.Slug, results.Filter{}, p)
	})
	if err != nil {
		return err
	}
	return r.show(page.Results(club, list))
}
