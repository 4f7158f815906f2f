package web

import (
	"slices"
	"strconv"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/fault"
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
	rt.form("/clubs/:slug/tournaments/new", inClub(clubs.New(env), store.Director, h.showNew), h.create)
	rt.form("/tournaments/:id/edit", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.EditTournament(t, r.form.Or(tournamentFields(t.Tournament.Tournament, t.Club)...)))
	}), directing(h.save))
	rt.form("/tournaments/:id/start", inWhole(h.competitions, store.Director, func(r *request, w competitions.Whole) error {
		return r.show(page.ConfirmStart(w, r.form))
	}), h.start)
	rt.form("/tournaments/:id/cancel", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.ConfirmCancel(t, r.form))
	}), h.cancel)
	rt.form("/tournaments/:id/undo", directing(func(r *request, t competitions.Summary) error {
		return r.show(page.ConfirmUndo(t, r.form))
	}), h.undo)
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

// showNew starts from a preset. The form also comes back in the address, to be estimated.
func (tournamentPages) showNew(r *request, club step.Access) error {
	presets := competitions.Presets()
	from := presets[max(0, slices.IndexFunc(presets, func(p competitions.Preset) bool { return p.Name == r.QueryParam("from") }))]
	if r.form.Values == nil && r.QueryParams().Has("format") {
		r.form.Values = r.QueryParams()
	}
	f := r.form.Or(append(tournamentFields(from.Tournament, club.Club), "entries", strconv.Itoa(from.Field), "name", r.QueryParam("name"))...)
	estimate, err := competitions.Estimate(tournamentSettings(f), numberOrZero(f.Get("entries")))
	refusal, refused := fault.As(err)
	if err != nil && !refused {
		return err
	}
	return r.show(page.NewTournament(club, f, page.Outlook{From: from.Name, Estimate: estimate, Refusal: refusal}))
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
	if r.form.Has("tables") {
		settings.Policy = settingsForm{r.form, t.Format}.policy()
	}
	if r.form.Has("variant") { // which the form loses at the draw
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
	return r.done(page.TournamentPath(t.ID, "desk"), "notice.saved")
}

func (h tournamentPages) start(r *request) error {
	if _, err := h.competitions.Start(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(deskPath(r), "notice.draw_made")
}

func (h tournamentPages) undo(r *request) error {
	if _, err := h.competitions.UndoDraw(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(page.TournamentPath(r.id()), "notice.draw_undone")
}

func (h tournamentPages) cancel(r *request) error {
	if _, err := h.competitions.Cancel(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.goTo(page.TournamentPath(r.id()))
}
