package web

import (
	"strconv"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type eventPages struct{ events events.Events }

func eventRoutes(rt router, env txn.Env) {
	h := eventPages{events.New(env)}
	rt.form("/clubs/:slug/events/new", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		return r.show(page.NewEvent(club, r.form.Or(gatheringFields(events.SeriesDefaults().Gathering)...)))
	}), h.create)
	rt.form("/events/:id", h.with(access.Anybody, h.show), chosen(map[string]handler{
		"answer": needButton(h.answer, "answer"),
		"restore": func(r *request) error {
			_, err := h.events.Cancel(r.ctx(), r.id(), false)
			return r.doneUnless(err, page.EventPath(r.id()), "notice.event_restored")
		},
	}))
	rt.form("/events/:id/edit", h.with(model.Director, func(r *request, e events.Event) error {
		return r.show(page.EditEvent(e, r.form.Or(append(gatheringFields(e.Gathering), "starts_at", page.LocalTime(e.StartsAt, e.Club.Zone()))...)))
	}), h.with(model.Director, h.save))
	rt.form("/events/:id/cancel", h.with(model.Director, func(r *request, e events.Event) error {
		return r.show(page.ConfirmCancelEvent(e, r.form))
	}), func(r *request) error {
		_, err := h.events.Cancel(r.ctx(), r.id(), true)
		return r.doneUnless(err, r.nextOr(page.EventPath(r.id())), "notice.event_cancelled")
	})
}

func (h eventPages) with(role model.Role, next func(*request, events.Event) error) handler {
	return finding(h.events.Get, role, next)
}

func gatheringFields(g model.Gathering) []string {
	return []string{"name", g.Name, "about", g.About, "venue", g.Venue, "minutes", strconv.Itoa(g.Minutes), "tables", blankIfZero(g.Tables)}
}

func gatheringIn(f page.Form) events.Details {
	return events.Details{
		Name: f.Given("name"), About: f.Given("about"), Venue: f.Given("venue"),
		Minutes: new(numberOrZero(f.Get("minutes"))), Tables: new(numberOrZero(f.Get("tables"))),
	}
}

func (h eventPages) create(r *request) error {
	e, err := h.events.Create(r.ctx(), r.slug(), events.Settings{Details: gatheringIn(r.form), StartsAt: r.form.Given("starts_at")})
	return r.doneUnless(err, page.EventPath(e.ID), "notice.event_created")
}

func (h eventPages) save(r *request, e events.Event) error {
	settings := events.Settings{Details: gatheringIn(r.form)}
	if r.form.Get("starts_at") != page.LocalTime(e.StartsAt, e.Club.Zone()) { // which shows no seconds
		settings.StartsAt = r.form.Given("starts_at")
	}
	_, err := h.events.Update(r.ctx(), e.ID, settings)
	return r.doneUnless(err, page.EventPath(e.ID), "notice.saved")
}

func (h eventPages) show(r *request, e events.Event) error {
	news, err := latestNews(r, h.events, e.Club.Slug, events.Audience{EventID: e.ID})
	if err != nil {
		return err
	}
	return r.show(page.Event(e, news, r.form))
}

func (h eventPages) answer(r *request) error {
	_, err := h.events.Answer(r.ctx(), r.id(), r.picked(), model.Answer(r.form.Get("answer")))
	return r.doneUnless(err, r.nextOr(page.EventPath(r.id())), "notice.answered")
}
