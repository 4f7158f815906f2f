package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/web/internal/page"
)

type tournamentPages struct{ competitions competitions.Competitions }

func tournamentRoutes(rt router, env step.Env) {
	h := tournamentPages{competitions.New(env)}
	directing := func(next func(*request, competitions.Summary) error) handler {
		return inTournament(h.competitions, store.Director, next)
	}
	rt.form("/clubs/:slug/tournaments/new", inClub(clubs.New(env), store.Director, func(r *request, club step.Access) error {
		return r.show(page.NewTournament(club, r.form.Or(tournamentFields(competitions.Defaults(), club.Club)...)))
	}), h.create)
	rt.form("/tournaments/:id/edit", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.EditTournament(t, r.form.Or(tournamentFields(t.Tournament.Tournament, t.Club)...)))
	}), directing(h.save))
	rt.form("/tournaments/:id/start", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.ConfirmStart(t, r.form))
	}), h.start)
	rt.form("/tournaments/:id/cancel", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.ConfirmCancel(t, r.form))
	}), h.cancel)
	rt.page("/tournaments/:id/poster", inTournament(h.competitions, step.Anybody, func(r *request, t competitions.Summary) error {
		return r.show(page.Poster(t))
	}))
}

// inTournament finds the address's tournament, for a visitor who must have the
// role in its club.
func inTournament(c competitions.Competitions, role store.Role, next func(*request, competitions.Summary) error) handler {
	return func(r *request) error {
		t, err := c.Get(r.ctx(), r.id(), role)
		if err != nil {
			return err
		}
		return next(r, t)
	}
}

// tournamentFields are a tournament's settings as the form's names and values.
func tournamentFields(t store.Tournament, club store.Club) []string {
	usual, _ := t.Variant.Rules(cube.Options{Preset: t.Rules.Preset})
	unusual := func(value, usually bool) string {
		if value == usually || t.ID == "" {
			return ""
		}
		return map[bool]string{true: "yes", false: "no"}[value]
	}
	var cubeCap string
	if t.Rules.CubeCap > 0 {
		cubeCap = strconv.FormatInt(t.Rules.CubeCap, 10)
	}
	return []string{
		"name", t.Name, "about", t.About, "variant", string(t.Variant), "match_length", strconv.Itoa(t.MatchLength),
		"preset", string(cmp.Or(t.Rules.Preset, cube.Standard)), "progression", string(cmp.Or(t.Rules.Progression, cube.Geometric)),
		"cube_cap", cubeCap, "one_from_head", page.Tick(t.Rules.OneFromHead),
		"throws_afresh", unusual(t.Rules.StarterThrowsAfresh, usual.StarterThrowsAfresh),
		"no_hit_and_run", unusual(t.Rules.NoHitAndRun, usual.NoHitAndRun),
		"rated", unusual(t.Rated, t.Variant.Rated()), "third_place", page.Tick(t.ThirdPlace), "starts_at", localTime(t.StartsAt, club.Zone()),
	}
}

func tournamentSettings(f page.Form) competitions.Settings {
	p := proposal(f, "match_length")
	return competitions.Settings{
		Name: f.Given("name"), About: f.Given("about"), Variant: &p.Variant, Rules: &p.Rules, MatchLength: &p.Length,
		Rated: cmp.Or(p.Rated, new(p.Variant.Rated())), ThirdPlace: new(f.Has("third_place")), StartsAt: f.Given("starts_at"),
	}
}

func (h tournamentPages) create(r *request) error {
	t, err := h.competitions.Create(r.ctx(), r.slug(), tournamentSettings(r.form))
	if err != nil {
		return err
	}
	return r.done(page.TournamentPath(t.ID), "notice.tournament_created")
}

func (h tournamentPages) save(r *request, t competitions.Summary) error {
	settings := competitions.Settings{Name: r.form.Given("name"), About: r.form.Given("about")}
	if r.form.Has("variant") { // after the draw the form has only those two
		settings = tournamentSettings(r.form)
		// The form shows neither seconds nor every rule that the API can set, so
		// what it did not change must not be written back.
		shown := page.Form{}.Or(tournamentFields(t.Tournament.Tournament, t.Club)...)
		changed := func(field string) bool { return r.form.Get(field) != shown.Get(field) }
		if !slices.ContainsFunc(ruleFields, changed) {
			settings.Rules = nil
		}
		if !changed("starts_at") {
			settings.StartsAt = nil
		}
	}
	if _, err := h.competitions.Update(r.ctx(), t.ID, settings); err != nil {
		return err
	}
	return r.done(page.TournamentPath(t.ID), "notice.saved")
}

func (h tournamentPages) start(r *request) error {
	if _, err := h.competitions.Start(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(page.TournamentPath(r.id()), "notice.draw_made")
}

func (h tournamentPages) cancel(r *request) error {
	if _, err := h.competitions.Cancel(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.goTo(page.TournamentPath(r.id()))
}
