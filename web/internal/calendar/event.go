package calendar

import (
	"strconv"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type eventPages struct {
	events      events.Events
	tournaments tournaments.Tournaments
}

func eventRoutes(rt kit.Router, env txn.Env) {
	h := eventPages{events.New(env), tournaments.New(env)}
	rt.Form("/clubs/:slug/events/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		return r.Show(newEventPage(club, r.Form.Or(gatheringValues(events.SeriesDefaults().Gathering)...)))
	}), h.create)
	rt.Form("/events/:id", h.with(access.Anybody, h.show), kit.Actions(map[string]kit.Handler{
		"answer": kit.NeedButton(h.answer, "answer"),
		"restore": func(r *kit.Request) error {
			_, err := h.events.Cancel(r.Ctx(), r.ID(), false)
			return r.DoneUnless(err, paths.Event(r.ID()), "notice.event_restored")
		},
	}))
	rt.Form("/events/:id/edit", h.with(model.Director, func(r *kit.Request, e events.Event) error {
		return r.Show(editEventPage(e, r.Form.Or(append(gatheringValues(e.Gathering), "starts_at", ui.LocalTime(e.StartsAt, e.Club.Zone()))...)))
	}), h.with(model.Director, h.save))
	rt.Form("/events/:id/copy", h.with(model.Director, func(r *kit.Request, e events.Event) error {
		return r.Show(tournamentui.CopyPage(eventLink(e), e.Club, "copy.event", r.Form.Or("name", e.Name)))
	}), func(r *kit.Request) error {
		e, err := h.events.Copy(r.Ctx(), r.ID(), r.Form.Get("name"), r.Form.Get("starts_at"))
		return r.DoneUnless(err, paths.Event(e.ID), "notice.event_created")
	})
	rt.Form("/events/:id/cancel", h.with(model.Director, func(r *kit.Request, e events.Event) error {
		return r.Show(confirmCancelEvent(e, r.Form))
	}), func(r *kit.Request) error {
		_, err := h.events.Cancel(r.Ctx(), r.ID(), true)
		return r.DoneUnless(err, r.NextOr(paths.Event(r.ID())), "notice.event_cancelled")
	})
}

func (h eventPages) with(role model.Role, next func(*kit.Request, events.Event) error) kit.Handler {
	return kit.Find(h.events.Get, role, next)
}

func gatheringValues(g model.Gathering) []string {
	return []string{"name", g.Name, "about", g.About, "venue", g.Venue, "minutes", strconv.Itoa(g.Minutes), "tables", kit.BlankIfZero(g.Tables)}
}

func gatheringIn(f ui.Form) events.Details {
	return events.Details{
		Name: f.Given("name"), About: f.Given("about"), Venue: f.Given("venue"),
		Minutes: new(kit.NumberOrZero(f.Get("minutes"))), Tables: new(kit.NumberOrZero(f.Get("tables"))),
	}
}

func (h eventPages) create(r *kit.Request) error {
	e, err := h.events.Create(r.Ctx(), r.Slug(), events.Settings{Details: gatheringIn(r.Form), StartsAt: r.Form.Given("starts_at")})
	return r.DoneUnless(err, paths.Event(e.ID), "notice.event_created")
}

func (h eventPages) save(r *kit.Request, e events.Event) error {
	settings := events.Settings{Details: gatheringIn(r.Form)}
	if r.Form.Get("starts_at") != ui.LocalTime(e.StartsAt, e.Club.Zone()) { // which shows no seconds
		settings.StartsAt = r.Form.Given("starts_at")
	}
	_, err := h.events.Update(r.Ctx(), e.ID, settings)
	return r.DoneUnless(err, paths.Event(e.ID), "notice.saved")
}

func (h eventPages) show(r *kit.Request, e events.Event) error {
	news, err := clubui.LatestNews(r, h.events, e.Club.Slug, events.Audience{EventID: e.ID})
	if err != nil {
		return err
	}
	hall, err := h.tournaments.Hall(r.Ctx(), e.ID, access.Anybody)
	return r.ShowUnless(err, eventPage(e, hall, news, r.Form))
}

func (h eventPages) answer(r *kit.Request) error {
	_, err := h.events.Answer(r.Ctx(), r.ID(), r.Picked(), model.Answer(r.Form.Get("answer")))
	return r.DoneUnless(err, r.NextOr(paths.Event(r.ID())), "notice.answered")
}
