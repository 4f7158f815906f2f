package web

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/page"
)

type tournamentPages struct {
	tournaments tournaments.Tournaments
	events      events.Events
}

func tournamentRoutes(rt router, env txn.Env) {
	h := tournamentPages{tournaments.New(env), events.New(env)}
	directing := func(next func(*request, tournaments.Summary) error) handler {
		return inTournament(h.tournaments, model.Director, next)
	}
	rt.form("/clubs/:slug/tournaments/new", inClub(clubs.New(env), model.Director, h.showNew), h.create)
	rt.form("/tournaments/:id/edit", directing(showSettings), directing(h.save))
	rt.form("/tournaments/:id/start", inWhole(h.tournaments, model.Director, func(r *request, w tournaments.Whole) error {
		return r.show(page.ConfirmStart(w, r.form))
	}), h.start)
	rt.form("/tournaments/:id/cancel", directing(func(r *request, t tournaments.Summary) error {
		return r.show(page.ConfirmCancel(t, r.form))
	}), h.cancel)
	rt.form("/tournaments/:id/undo", directing(func(r *request, t tournaments.Summary) error {
		return r.show(page.ConfirmUndo(t, r.form))
	}), h.undo)
	rt.form("/tournaments/:id/close", inWhole(h.tournaments, model.Director, func(r *request, w tournaments.Whole) error {
		return r.show(page.ConfirmClose(w, r.form))
	}), h.closeOrReopen)
}

// inTournament finds the address's tournament, for a visitor who must have the
// role in its club.
func inTournament(c tournaments.Tournaments, role model.Role, next func(*request, tournaments.Summary) error) handler {
	return finding(c.Get, role, next)
}

// showNew starts from a preset, and from the event that the tournament is for.
// The form also comes back in the address, to be estimated.
func (h tournamentPages) showNew(r *request, club access.Club) error {
	presets := tournaments.Presets()
	from := presets[max(0, slices.IndexFunc(presets, func(p tournaments.Preset) bool { return p.Name == r.QueryParam("from") }))]
	if id := model.ID(r.QueryParam("event")); id != "" {
		e, err := h.events.Get(r.ctx(), id, model.Director)
		if err != nil {
			return err
		}
		if from.EventID, from.Policy.Tables = id, e.Tables; e.StartsAt.After(r.now()) {
			from.StartsAt = e.StartsAt
		}
	}
	f := r.draft(append(tournamentFields(from.Tournament, club.Club),
		"entries", strconv.Itoa(from.Field), "name", r.QueryParam("name"), "event_id", string(from.EventID))...)
	estimate, err := tournaments.Estimate(tournamentSettings(f), numberOrZero(f.Get("entries")))
	refusal, refused := fault.As(err)
	if err != nil && !refused {
		return err
	}
	return r.show(page.NewTournament(club, f, page.Outlook{From: from.Name, Estimate: estimate, Refusal: refusal, Timetable: r.previewRounds(f, from.Tournament, club.Club)}))
}

func (h tournamentPages) create(r *request) error {
	t, err := h.tournaments.Create(r.ctx(), r.slug(), r.form.ID("event_id"), tournamentSettings(r.form))
	if err != nil {
		return err
	}
	return r.done(page.TournamentPath(t.ID), "notice.tournament_created")
}

func showSettings(r *request, t tournaments.Summary) error {
	f := r.draft(tournamentFields(t.Tournament.Tournament, t.Club)...)
	if t.Format == model.Ladder {
		return r.show(page.EditLadder(t, f))
	}
	return r.show(page.EditTournament(t, f, r.previewRounds(f, t.Tournament.Tournament, t.Club)))
}

func (h tournamentPages) save(r *request, t tournaments.Summary) error {
	settings := setup.Settings{Name: r.form.Given("name"), About: r.form.Given("about")}
	switch {
	case t.Format == model.Ladder:
		settings = ladderIn(r.form)
	case r.form.Has("variant"): // which the form loses at the draw
		settings = tournamentSettings(r.form)
	case r.form.Has("tables"):
		settings.Policy, settings.Timetable = settingsForm{r.form, t.Format}.policy(), timetableIn(r.form)
		settings.Stakes = settingsForm{r.form, t.Format}.stakes()
	}
	keepUnshown(&settings, r.form, tournamentFields(t.Tournament.Tournament, t.Club), t.Rules)
	_, err := h.tournaments.Update(r.ctx(), t.ID, settings)
	return r.doneUnless(err, page.DeskPath(t.Tournament.Tournament), "notice.saved")
}

func (h tournamentPages) start(r *request) error {
	if _, err := h.tournaments.Start(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(deskPath(r), "notice.draw_made")
}

func (h tournamentPages) undo(r *request) error {
	if _, err := h.tournaments.UndoDraw(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(page.TournamentPath(r.id()), "notice.draw_undone")
}

func (h tournamentPages) cancel(r *request) error {
	if _, err := h.tournaments.Cancel(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.goTo(page.TournamentPath(r.id()))
}

func (h tournamentPages) closeOrReopen(r *request) error {
	change, notice := h.tournaments.Close, "notice.closed"
	if r.form.Has("reopen") {
		change, notice = h.tournaments.Reopen, "notice.reopened"
	}
	t, err := change(r.ctx(), r.id())
	return r.doneUnless(err, page.DeskPath(t.Tournament), lo.Ternary(t.Format == model.Ladder, "notice.saved", notice))
}
