// Package leagues serves the pages of leagues and seasons.
package leagues

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

type leaguePages struct {
	leagues     leagues.Leagues
	seasons     seasons.Seasons
	tournaments tournaments.Tournaments
	teams       teams.Teams
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	seasonRoutes(rt, env)

	h := leaguePages{leagues.New(env), seasons.New(env), tournaments.New(env), teams.New(env)}
	with := func(role model.Role, next func(*kit.Request, leagues.League) error) kit.Handler {
		return kit.Find(h.leagues.Get, role, next)
	}
	leaveQuestion := func(r *kit.Request) (string, error) {
		if team, err := h.teams.Get(r.Ctx(), r.Form.ID("player"), access.Anybody); !fault.Is(err, fault.KindNotFound) {
			return r.T("question.leave_league", "Name", team.Name), err
		}
		player, err := ratings.New(env).Profile(r.Ctx(), r.Form.ID("player"))
		return r.T("question.leave_league", "Name", player.Name), err
	}
	rt.Page("/clubs/:slug/leagues", kit.InClub(clubs.New(env), access.Anybody, h.all))
	rt.Form("/clubs/:slug/leagues/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		return showLeagueForm(r, leagues.League{League: leagues.Defaults(), Access: club})
	}), func(r *kit.Request) error {
		l, err := h.leagues.Create(r.Ctx(), r.Slug(), leagueIn(r.Form))
		return r.DoneUnless(err, paths.League(l.ID), "notice.league_created")
	})
	rt.Form("/leagues/:id/edit", with(model.Director, showLeagueForm), with(model.Director, h.save))
	rt.Form("/leagues/:id", with(access.Anybody, h.show), kit.Actions(map[string]kit.Handler{
		"join": func(r *kit.Request) error {
			player, _, err := h.leagues.Join(r.Ctx(), r.ID(), r.Picked())
			return r.DoneUnless(err, r.NextOr(paths.League(r.ID())), "notice.league_joined", "Name", player.Name)
		},
		"join-team": func(r *kit.Request) error {
			team, _, err := h.leagues.JoinTeam(r.Ctx(), r.ID(), r.Form.ID("team_id"))
			return r.DoneUnless(err, paths.League(r.ID()), "notice.league_joined", "Name", team.Name)
		},
		"leave": kit.AskWith(leaveQuestion, func(r *kit.Request) error {
			return r.DoneUnless(h.leagues.Leave(r.Ctx(), r.ID(), r.Form.ID("player")), paths.League(r.ID()), "notice.league_left")
		}),
	}))
	rt.Form("/leagues/:id/start", with(model.Director, func(r *kit.Request, l leagues.League) error {
		return r.Show(confirmSeason(l, r.Form))
	}), func(r *kit.Request) error {
		_, err := h.leagues.Start(r.Ctx(), r.ID(), kit.NumberOrZero(r.Form.Get("season")))
		return r.DoneUnless(err, paths.League(r.ID()), "notice.season_started")
	})
}

func (h leaguePages) all(r *kit.Request, club access.Club) error {
	all, some := longRunning{Club: club}, model.Page{Limit: kit.PageSize}
	var errs [4]error
	all.Teams, errs[3] = h.teams.OfClub(r.Ctx(), club.Slug, some)
	all.Leagues, errs[0] = h.leagues.OfClub(r.Ctx(), club.Slug, some)
	all.Ladders, errs[1] = h.tournaments.Ladders(r.Ctx(), club.Slug, some)
	all.Seasons, errs[2] = h.seasons.OfClub(r.Ctx(), club.Slug, some)
	return r.ShowUnless(cmp.Or(errs[:]...), leaguesPage(all))
}

func leagueValues(l leagues.League) []string {
	return append(setupui.TemplateValues(l.Tournament, l.Access.Club),
		"name", l.Name, "about", l.About, "division_size", strconv.Itoa(l.DivisionSize), "promotions", strconv.Itoa(l.Swap),
		"auto_start", ui.Tick(l.BreakDays != nil), "break_days", strconv.Itoa(*cmp.Or(l.BreakDays, new(leagues.UsualBreakDays))),
		"starts_at", ui.LocalTime(l.StartsAt, l.Access.Zone()))
}

func leagueIn(f ui.Form) leagues.Settings {
	p, plan := setupui.TermsIn(f, "match_length"), setupui.SideIn(f)
	plan.TwoCycles = new(f.Has("two_cycles"))
	return leagues.Settings{
		Name: f.Given("name"), About: f.Given("about"), DivisionSize: new(kit.NumberOrZero(f.Get("division_size"))), Swap: new(int(kit.Number(f.Get("promotions")))),
		AutoStart: new(f.Has("auto_start")), BreakDays: new(int(kit.Number(f.Get("break_days")))), StartsAt: f.Given("starts_at"),
		Tournament: setup.Settings{
			Variant: &p.Variant, Rules: &p.Rules, MatchLength: &p.Length, Rated: cmp.Or(p.Rated, new(p.Variant.Rated())),
			Plan: plan, Policy: setupui.SettingsForm{Form: f, Format: model.RoundRobin}.Conditions(), Timetable: setupui.TimetableIn(f),
		},
	}
}

func showLeagueForm(r *kit.Request, l leagues.League) error {
	f := setupui.Draft(r, leagueValues(l)...)
	return r.Show(leagueFormPage(l, f, setupui.PreviewRounds(r, f, l.Tournament.Onto(model.Tournament{}), l.Access.Club)))
}

func (h leaguePages) save(r *kit.Request, l leagues.League) error {
	settings := leagueIn(r.Form)
	setupui.KeepUnshown(&settings.Tournament, r.Form, leagueValues(l), l.Tournament.Rules)
	if r.Form.Get("starts_at") == ui.LocalTime(l.StartsAt, l.Access.Zone()) {
		settings.StartsAt = nil
	}
	_, err := h.leagues.Update(r.Ctx(), l.ID, settings)
	return r.DoneUnless(err, paths.League(l.ID), "notice.saved")
}

func (h leaguePages) show(r *kit.Request, l leagues.League) error {
	lineup, divisions, err := h.leagues.Lineup(r.Ctx(), l.ID)
	if season := kit.NumberOrZero(r.QueryParam("season")); err == nil && season != 0 && season != l.Season {
		divisions, err = h.leagues.Divisions(r.Ctx(), l.ID, season)
	}
	if err != nil {
		return err
	}
	unlisted, err := h.teamsToJoin(r, l, slices.Concat(lineup...))
	return r.ShowUnless(err, leaguePage(l, divisions, lineup, unlisted, r.Form))
}

// teamsToJoin are those that the visitor may put on a league's list.
func (h leaguePages) teamsToJoin(r *kit.Request, l leagues.League, listed []model.Entrant) ([]model.Team, error) {
	if l.Tournament.Plan.Side != model.Teams {
		return nil, nil
	}
	all, err := h.teams.OfClub(r.Ctx(), l.Access.Slug, model.Page{})
	return lo.FilterMap(all, func(t teams.Team, _ int) (model.Team, bool) {
		who, empty := t.Entrant()
		return t.Team, empty == nil && l.Access.MaySpeakFor(who, model.Director) && !slices.ContainsFunc(listed, who.Is)
	}), err
}
