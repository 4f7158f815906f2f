// Package club serves a club's own pages: its overview, settings, members and leaderboard.
package club

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
)

type clubPages struct {
	clubs       clubs.Clubs
	tournaments tournaments.Tournaments
	ratings     ratings.Ratings
	results     results.Results
	events      events.Events
	admissions  admissions.Admissions
	notices     notices.Notices
	federations federations.Federations
	study       study.Study
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	admissionRoutes(rt, env)
	leaderboardRoutes(rt, env)
	objectionRoutes(rt, env)
	peopleRoutes(rt, env)
	settingsRoutes(rt, env)
	webhookRoutes(rt, env)

	h := clubPages{clubs.New(env), tournaments.New(env), ratings.New(env), results.New(env), events.New(env), admissions.New(env), notices.New(env), federations.New(env), study.New(env)}
	rt.Page("/clubs", h.list)
	rt.Page("/clubs/:slug", kit.InClub(h.clubs, access.Anybody, h.overview))
	rt.Page("/clubs/:slug/manage", kit.InClub(h.clubs, model.Scorekeeper, h.manage))
	rt.Page("/clubs/:slug/tournaments", kit.InClub(h.clubs, access.Anybody, h.showTournaments))
	rt.Page("/clubs/:slug/results", kit.InClub(h.clubs, access.Anybody, h.latest))
}

func (h clubPages) list(r *kit.Request) error {
	found, err := kit.Paged(r, func(p model.Page) ([]model.Club, error) { return h.clubs.Search(r.Ctx(), r.QueryParam("q"), p) })
	var mine []clubs.Belonging
	if err == nil && r.Caller().SignedIn() && len(r.QueryParams()) == 0 {
		mine, err = h.clubs.Mine(r.Ctx())
	}
	var above []model.Club
	if err == nil && len(r.QueryParams()) == 0 {
		above, err = h.federations.List(r.Ctx(), model.Page{Limit: kit.PageSize})
	}
	return r.ShowUnless(err, clubsPage(above, lo.Map(mine, func(b clubs.Belonging, _ int) model.Club { return b.Club }), found, r.QueryParam("q")))
}

// An announcement stays on the club's own page for this long.
const newsLasts = 30 * 24 * time.Hour

func (h clubPages) overview(r *kit.Request, club access.Club) (err error) {
	o := overview{Club: club}
	if o.News, err = clubui.LatestNews(r, h.events, club.Slug, events.Audience{}); err != nil {
		return err
	}
	o.News = lo.Filter(o.News, func(a model.Announcement, _ int) bool { return r.Now().Sub(a.CreatedAt.Time) < newsLasts })
	if o.Coming, err = h.events.Calendar(r.Ctx(), club.Slug, r.Now(), r.Now().AddDate(0, 2, 0), 3); err != nil {
		return err
	}
	if o.Tournaments, err = h.tournaments.OfClub(r.Ctx(), club.Slug, "", model.Page{Limit: 5}); err != nil {
		return err
	}
	if o.Results, err = h.results.OfClub(r.Ctx(), club.Slug, results.Filter{}, model.Page{Limit: 6}); err != nil {
		return err
	}
	if o.Leaders, err = readBoard(r, h.ratings, club, 10); err != nil {
		return err
	}
	if club.May(model.Director) {
		if o.Applications, err = h.admissions.Waiting(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize}); err != nil {
			return err
		}
	}
	if o.Objection, err = clubui.ObjectionWaits(r, h.notices, club); err != nil {
		return err
	}
	if o.Position, o.PRs, err = h.study.Uses(r.Ctx(), club); err != nil {
		return err
	}
	if club.FederationID != "" {
		o.Federation, err = h.federations.ByID(r.Ctx(), club.FederationID)
	}
	return r.ShowUnless(err, clubPage(o))
}

func (h clubPages) manage(r *kit.Request, club access.Club) error {
	m := management{Club: club}
	var errs [5]error
	m.Federations, errs[4] = h.federations.List(r.Ctx(), model.Page{Limit: 1})
	m.Running, errs[0] = h.tournaments.OfClub(r.Ctx(), club.Slug, model.Running, model.Page{Limit: 5})
	if m.Objection, errs[1] = clubui.ObjectionWaits(r, h.notices, club); club.May(model.Director) {
		m.Applications, errs[2] = h.admissions.Waiting(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize})
		m.Unsettled, errs[3] = h.results.Queue(r.Ctx(), club.Slug, model.Page{Limit: 1})
	}
	return r.ShowUnless(cmp.Or(errs[:]...), managePage(m))
}

func (h clubPages) showTournaments(r *kit.Request, club access.Club) error {
	list, err := kit.Paged(r, func(p model.Page) ([]view.Tournament, error) { return h.tournaments.OfClub(r.Ctx(), club.Slug, "", p) })
	return r.ShowUnless(err, tournamentsPage(club, list))
}

func (h clubPages) latest(r *kit.Request, club access.Club) error {
	list, err := kit.Paged(r, func(p model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.Ctx(), club.Slug, results.Filter{}, p)
	})
	return r.ShowUnless(err, resultsPage(club, list))
}
