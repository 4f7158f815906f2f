package web

import (
	"cmp"
	"strconv"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type leaguePages struct {
	leagues     leagues.Leagues
	seasons     seasons.Seasons
	tournaments tournaments.Tournaments
}

func leagueRoutes(rt router, env txn.Env) {
	h := leaguePages{leagues.New(env), seasons.New(env), tournaments.New(env)}
	with := func(role model.Role, next func(*request, leagues.League) error) handler {
		return finding(h.leagues.Get, role, next)
	}
	leaveQuestion := func(r *request) (string, error) {
		player, err := ratings.New(env).Profile(r.ctx(), r.form.ID("player"))
		return r.t("question.leave_league", "Name", player.Name), err
	}
	rt.page("/clubs/:slug/leagues", inClub(clubs.New(env), access.Anybody, h.all))
	rt.form("/clubs/:slug/leagues/new", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		return showLeagueForm(r, leagues.League{League: leagues.Defaults(), Access: club})
	}), func(r *request) error {
		l, err := h.leagues.Create(r.ctx(), r.slug(), leagueIn(r.form))
		return r.doneUnless(err, page.LeaguePath(l.ID), "notice.league_created")
	})
	rt.form("/leagues/:id/edit", with(model.Director, showLeagueForm), with(model.Director, h.save))
	rt.form("/leagues/:id", with(access.Anybody, h.show), chosen(map[string]handler{
		"join": func(r *request) error {
			player, _, err := h.leagues.Join(r.ctx(), r.id(), r.picked())
			return r.doneUnless(err, r.nextOr(page.LeaguePath(r.id())), "notice.league_joined", "Name", player.Name)
		},
		"leave": askWith(leaveQuestion, func(r *request) error {
			return r.doneUnless(h.leagues.Leave(r.ctx(), r.id(), r.form.ID("player")), page.LeaguePath(r.id()), "notice.league_left")
		}),
	}))
	rt.form("/leagues/:id/start", with(model.Director, func(r *request, l leagues.League) error {
		return r.show(page.ConfirmSeason(l, r.form))
	}), func(r *request) error {
		_, err := h.leagues.Start(r.ctx(), r.id(), numberOrZero(r.form.Get("season")))
		return r.doneUnless(err, page.LeaguePath(r.id()), "notice.season_started")
	})
}

func (h leaguePages) all(r *request, club access.Club) error {
	all, some := page.LongRunning{Club: club}, model.Page{Limit: pageSize}
	var errs [3]error
	all.Leagues, errs[0] = h.leagues.OfClub(r.ctx(), club.Slug, some)
	all.Ladders, errs[1] = h.tournaments.Ladders(r.ctx(), club.Slug, some)
	all.Seasons, errs[2] = h.seasons.OfClub(r.ctx(), club.Slug, some)
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.show(page.Leagues(all))
}

func leagueFields(l leagues.League) []string {
	return append(templateFields(l.Tournament, l.Access.Club),
		"name", l.Name, "about", l.About, "division_size", strconv.Itoa(l.DivisionSize), "promotions", strconv.Itoa(l.Swap),
		"auto_start", page.Tick(l.BreakDays != nil), "break_days", strconv.Itoa(*cmp.Or(l.BreakDays, new(leagues.UsualBreakDays))),
		"starts_at", page.LocalTime(l.StartsAt, l.Access.Zone()))
}

func leagueIn(f page.Form) leagues.Settings {
	p := proposal(f, "match_length")
	return leagues.Settings{
		Name: f.Given("name"), About: f.Given("about"), DivisionSize: new(numberOrZero(f.Get("division_size"))), Swap: new(int(number(f.Get("promotions")))),
		AutoStart: new(f.Has("auto_start")), BreakDays: new(int(number(f.Get("break_days")))), StartsAt: f.Given("starts_at"),
		Tournament: setup.Settings{
			Variant: &p.Variant, Rules: &p.Rules, MatchLength: &p.Length, Rated: cmp.Or(p.Rated, new(p.Variant.Rated())),
			Plan: setup.PlanChange{TwoCycles: new(f.Has("two_cycles"))}, Timetable: timetableIn(f),
		},
	}
}

func showLeagueForm(r *request, l leagues.League) error {
	f := r.draft(leagueFields(l)...)
	return r.show(page.LeagueForm(l, f, r.previewRounds(f, l.Tournament.Onto(model.Tournament{}), l.Access.Club)))
}

func (h leaguePages) save(r *request, l leagues.League) error {
	settings := leagueIn(r.form)
	keepUnshown(&settings.Tournament, r.form, leagueFields(l), l.Tournament.Rules)
	if r.form.Get("starts_at") == page.LocalTime(l.StartsAt, l.Access.Zone()) {
		settings.StartsAt = nil
	}
	_, err := h.leagues.Update(r.ctx(), l.ID, settings)
	return r.doneUnless(err, page.LeaguePath(l.ID), "notice.saved")
}

func (h leaguePages) show(r *request, l leagues.League) error {
	divisions, err := h.leagues.Divisions(r.ctx(), l.ID, numberOrZero(r.QueryParam("season")))
	if err != nil {
		return err
	}
	lineup, err := h.leagues.Lineup(r.ctx(), l.ID)
	if err != nil {
		return err
	}
	return r.show(page.League(l, divisions, lineup, r.form))
}
