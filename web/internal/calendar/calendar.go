// Package calendar serves a club's calendar, events, series and announcements.
package calendar

import (
	"time"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/web/internal/kit"
)

type calendarPages struct {
	events events.Events
	clubs  clubs.Clubs
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	eventRoutes(rt, env)
	seriesRoutes(rt, env)

	h := calendarPages{events.New(env), clubs.New(env)}
	rt.Page("/clubs/:slug/calendar", kit.InClub(h.clubs, access.Anybody, h.month))
	rt.Form("/clubs/:slug/announcements", kit.InClub(h.clubs, access.Anybody, h.announcements), kit.Actions(map[string]kit.Handler{
		"announce": h.announce,
		"delete": kit.Ask("question.delete_announcement", func(r *kit.Request) error {
			return r.DoneUnless(h.events.Retract(r.Ctx(), r.Form.ID("id")), r.Request().URL.RequestURI(), "notice.deleted")
		}),
	}))
}

// A month shows no more dates than this.
const maxInMonth = 1100

func (h calendarPages) month(r *kit.Request, club access.Club) error {
	today := wallclock.Of(r.Now(), club.Zone())
	first, err := time.Parse(monthLayout, r.QueryParam("month"))
	if err != nil || first.Year() < 1900 { // nonsense is this month
		first = time.Date(today.Year(), today.Month(), 1, 0, 0, 0, 0, time.UTC)
	}
	m := month{Club: club, First: first, Today: today}
	if m.Dates, err = h.events.Calendar(r.Ctx(), club.Slug, wallclock.In(first.AddDate(0, 0, -6), club.Zone()), wallclock.In(first.AddDate(0, 1, 6), club.Zone()), maxInMonth); err != nil {
		return err
	}
	if m.Series, err = h.events.SeriesOf(r.Ctx(), club.Slug, model.Page{Limit: events.MaxSeries}); err != nil {
		return err
	}
	return r.Show(calendarPage(m))
}

func audienceIn(r *kit.Request) events.Audience {
	return events.Audience{EventID: model.ID(r.QueryParam("event")), TournamentID: model.ID(r.QueryParam("tournament"))}
}

func (h calendarPages) announcements(r *kit.Request, club access.Club) error {
	list, err := kit.Paged(r, func(p model.Page) ([]model.Announcement, error) {
		return h.events.Announcements(r.Ctx(), club.Slug, audienceIn(r), p)
	})
	return r.ShowUnless(err, announcementsPage(club, audienceIn(r), list, r.Form))
}

func (h calendarPages) announce(r *kit.Request) error {
	_, err := h.events.Announce(r.Ctx(), r.Slug(), r.Form.Get("text"), audienceIn(r))
	return r.DoneUnless(err, r.Request().URL.RequestURI(), "notice.announced")
}
