package web

import (
	"time"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/web/internal/page"
)

type calendarPages struct {
	events events.Events
	clubs  clubs.Clubs
}

func calendarRoutes(rt router, env txn.Env) {
	h := calendarPages{events.New(env), clubs.New(env)}
	rt.page("/clubs/:slug/calendar", inClub(h.clubs, access.Anybody, h.month))
	rt.form("/clubs/:slug/announcements", inClub(h.clubs, access.Anybody, h.announcements), chosen(map[string]handler{
		"announce": h.announce,
		"delete": ask("question.delete_announcement", func(r *request) error {
			return r.doneUnless(h.events.Retract(r.ctx(), r.form.ID("id")), r.Request().URL.RequestURI(), "notice.deleted")
		}),
	}))
}

// A month shows no more dates than this.
const maxInMonth = 1100

func (h calendarPages) month(r *request, club access.Club) error {
	today := wallclock.Of(r.now(), club.Zone())
	first, err := time.Parse(page.MonthLayout, r.QueryParam("month"))
	if err != nil || first.Year() < 1900 { // nonsense is this month
		first = time.Date(today.Year(), today.Month(), 1, 0, 0, 0, 0, time.UTC)
	}
	m := page.Month{Club: club, First: first, Today: today}
	if m.Dates, err = h.events.Calendar(r.ctx(), club.Slug, wallclock.In(first.AddDate(0, 0, -6), club.Zone()), wallclock.In(first.AddDate(0, 1, 6), club.Zone()), maxInMonth); err != nil {
		return err
	}
	if m.Series, err = h.events.SeriesOf(r.ctx(), club.Slug, model.Page{Limit: events.MaxSeries}); err != nil {
		return err
	}
	return r.show(page.Calendar(m))
}

func (r *request) audience() events.Audience {
	return events.Audience{EventID: model.ID(r.QueryParam("event")), TournamentID: model.ID(r.QueryParam("tournament"))}
}

func (h calendarPages) announcements(r *request, club access.Club) error {
	list, err := paged(r, func(p model.Page) ([]model.Announcement, error) {
		return h.events.Announcements(r.ctx(), club.Slug, r.audience(), p)
	})
	if err != nil {
		return err
	}
	return r.show(page.Announcements(club, r.audience(), list, r.form))
}

func (h calendarPages) announce(r *request) error {
	_, err := h.events.Announce(r.ctx(), r.slug(), r.form.Get("text"), r.audience())
	return r.doneUnless(err, r.Request().URL.RequestURI(), "notice.announced")
}

// latestNews is the announcements that a page about something shows.
func latestNews(r *request, e events.Events, slug string, to events.Audience) ([]model.Announcement, error) {
	return e.Announcements(r.ctx(), slug, to, model.Page{Limit: 3})
}
