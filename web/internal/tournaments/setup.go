package tournaments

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
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

type setupPages struct {
	tournaments tournaments.Tournaments
	events      events.Events
}

func setupRoutes(rt kit.Router, env txn.Env) {
	h := setupPages{tournaments.New(env), events.New(env)}
	directing := func(next func(*kit.Request, tournaments.Summary) error) kit.Handler {
		return kit.InTournament(h.tournaments, model.Director, next)
	}
	rt.Form("/clubs/:slug/tournaments/new", kit.InClub(clubs.New(env), model.Director, h.showNew), h.create)
	rt.Form("/tournaments/:id/edit", directing(showSettings), directing(h.save))
	rt.Form("/tournaments/:id/start", kit.InWhole(h.tournaments, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		return r.Show(confirmStart(w, r.Form))
	}), h.start)
	rt.Form("/tournaments/:id/copy", directing(func(r *kit.Request, t tournaments.Summary) error {
		return r.Show(tournamentui.CopyPage(tournamentui.Link(t.Tournament), t.Club, "copy.tournament", r.Form.Or("name", t.Name)))
	}), func(r *kit.Request) error {
		t, err := h.tournaments.Copy(r.Ctx(), r.ID(), r.Form.Get("name"), r.Form.Get("starts_at"))
		return r.DoneUnless(err, paths.Tournament(t.ID), "notice.tournament_created")
	})
	rt.Form("/tournaments/:id/links", directing(h.showLinks), func(r *kit.Request) error {
		links := tournaments.Links{Event: (*model.ID)(r.Form.Given("event_id")), Feeds: (*model.ID)(r.Form.Given("feeds_id"))}
		_, err := h.tournaments.Link(r.Ctx(), r.ID(), links)
		return r.DoneUnless(err, paths.Tournament(r.ID()), "notice.saved")
	})
	rt.Button("/tournaments/:id/last-flight", kit.Ask("question.close_flights", func(r *kit.Request) error {
		t, err := h.tournaments.CloseFlights(r.Ctx(), r.ID())
		return r.DoneUnless(err, r.NextOr(paths.Tournament(t.ID)), "notice.flights_closed")
	}))
	rt.Form("/tournaments/:id/cancel", directing(func(r *kit.Request, t tournaments.Summary) error {
		return r.Show(confirmCancel(t, r.Form))
	}), h.cancel)
	rt.Form("/tournaments/:id/undo", directing(func(r *kit.Request, t tournaments.Summary) error {
		return r.Show(confirmUndo(t, r.Form))
	}), h.undo)
	rt.Form("/tournaments/:id/close", kit.InWhole(h.tournaments, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		return r.Show(confirmClose(w, r.Form))
	}), h.closeOrReopen)
}

// showNew starts from a preset, and from the event that the tournament is for.
// The form also comes back in the address, to be estimated.
func (h setupPages) showNew(r *kit.Request, club access.Club) error {
	presets := tournaments.Presets()
	from := presets[max(0, slices.IndexFunc(presets, func(p tournaments.Preset) bool { return p.Name == r.QueryParam("from") }))]
	if id := model.ID(r.QueryParam("event")); id != "" {
		e, err := h.events.Get(r.Ctx(), id, model.Director)
		if err != nil {
			return err
		}
		if from.EventID, from.Policy.Tables = id, e.Tables; e.StartsAt.After(r.Now()) {
			from.StartsAt = e.StartsAt
		}
	}
	f := setupui.Draft(r, append(setupui.TournamentValues(from.Tournament, club.Club),
		"entries", strconv.Itoa(from.Field), "name", r.QueryParam("name"), "event_id", string(from.EventID))...)
	estimate, err := tournaments.Estimate(setupui.TournamentSettings(f), kit.NumberOrZero(f.Get("entries")))
	refusal, refused := fault.As(err)
	if err != nil && !refused {
		return err
	}
	return r.Show(newTournamentPage(club, f, setupPreview{From: from.Name, Estimate: estimate, Refusal: refusal, Timetable: setupui.PreviewRounds(r, f, from.Tournament, club.Club)}))
}

func (h setupPages) create(r *kit.Request) error {
	t, err := h.tournaments.Create(r.Ctx(), r.Slug(), r.Form.ID("event_id"), setupui.TournamentSettings(r.Form))
	return r.DoneUnless(err, paths.Tournament(t.ID), "notice.tournament_created")
}

func showSettings(r *kit.Request, t tournaments.Summary) error {
	f := setupui.Draft(r, setupui.TournamentValues(t.Tournament.Tournament, t.Club)...)
	if t.Format == model.Ladder {
		return r.Show(editLadderPage(t, f))
	}
	return r.Show(editTournamentPage(t, f, setupui.PreviewRounds(r, f, t.Tournament.Tournament, t.Club)))
}

func (h setupPages) save(r *kit.Request, t tournaments.Summary) error {
	settings := setup.Settings{Name: r.Form.Given("name"), About: r.Form.Given("about")}
	switch {
	case t.Format == model.Ladder:
		settings = ladderIn(r.Form)
	case r.Form.Has("variant"): // which the form loses at the draw
		settings = setupui.TournamentSettings(r.Form)
	case r.Form.Has("tables"):
		settings.Policy, settings.Timetable = setupui.SettingsForm{Form: r.Form, Format: t.Format}.Policy(), setupui.TimetableIn(r.Form)
		settings.Policy.Repeats = nil // which only a flight that is open can change
		settings.Stakes = setupui.SettingsForm{Form: r.Form, Format: t.Format}.Stakes()
	}
	setupui.KeepUnshown(&settings, r.Form, setupui.TournamentValues(t.Tournament.Tournament, t.Club), t.Rules)
	_, err := h.tournaments.Update(r.Ctx(), t.ID, settings)
	return r.DoneUnless(err, paths.Desk(t.Tournament.Tournament), "notice.saved")
}

func (h setupPages) showLinks(r *kit.Request, t tournaments.Summary) error {
	recent, err := h.events.Recent(r.Ctx(), t.Club.Slug)
	if err != nil {
		return err
	}
	others, err := h.tournaments.Feedable(r.Ctx(), t.ID)
	return r.ShowUnless(err, linksPage(t, recent, others, r.Form.Or("event_id", string(t.EventID), "feeds_id", string(t.FeedsID))))
}

func (h setupPages) start(r *kit.Request) error {
	_, err := h.tournaments.Start(r.Ctx(), r.ID())
	return r.DoneUnless(err, tournamentui.DeskPath(r), "notice.draw_made")
}

func (h setupPages) undo(r *kit.Request) error {
	_, err := h.tournaments.UndoDraw(r.Ctx(), r.ID())
	return r.DoneUnless(err, paths.Tournament(r.ID()), "notice.draw_undone")
}

func (h setupPages) cancel(r *kit.Request) error {
	if _, err := h.tournaments.Cancel(r.Ctx(), r.ID()); err != nil {
		return err
	}
	return r.GoTo(paths.Tournament(r.ID()))
}

func (h setupPages) closeOrReopen(r *kit.Request) error {
	change, notice := h.tournaments.Close, "notice.closed"
	if r.Form.Has("reopen") {
		change, notice = h.tournaments.Reopen, "notice.reopened"
	}
	t, err := change(r.Ctx(), r.ID())
	return r.DoneUnless(err, paths.Desk(t.Tournament), lo.Ternary(t.Format == model.Ladder, "notice.saved", notice))
}
