package web

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/web/internal/page"
)

type seriesPages struct{ events events.Events }

func seriesRoutes(rt router, env txn.Env) {
	h := seriesPages{events.New(env)}
	with := func(role model.Role, next func(*request, events.Series) error) handler {
		return finding(h.events.GetSeries, role, next)
	}
	rt.form("/clubs/:slug/series/new", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		s := events.Series{Series: events.SeriesDefaults(), Access: club}
		s.Tournament = new(setup.Defaults().Template())
		return h.showForm(r, s)
	}), h.create)
	rt.form("/series/:id/edit", with(model.Director, h.showForm), with(model.Director, h.save))
	rt.form("/series/:id", with(access.Anybody, h.show), chosen(map[string]handler{
		"skip":    ask("question.skip_date", h.except(func(page.Form) events.Exception { return events.Exception{Skipped: new(true)} }, "notice.skipped")),
		"restore": h.except(func(page.Form) events.Exception { return events.Exception{Skipped: new(false)} }, "notice.event_restored"),
		"move":    h.except(func(f page.Form) events.Exception { return events.Exception{StartsAt: new(f.Get("starts_at"))} }, "notice.moved"),
	}))
	rt.form("/series/:id/end", with(model.Director, func(r *request, s events.Series) error {
		return r.show(page.ConfirmEndSeries(s, r.form))
	}), func(r *request) error {
		_, err := h.events.EndSeries(r.ctx(), r.id())
		return r.doneUnless(err, page.SeriesPath(r.id()), "notice.series_ended")
	})
}

func seriesFields(s events.Series, now time.Time) []string {
	today := wallclock.Of(now, s.Access.Zone())
	evening := time.Date(today.Year(), today.Month(), today.Day(), 19, 0, 0, 0, time.UTC)
	template := *cmp.Or(s.Tournament, new(setup.Defaults().Template()))
	s.Tables = cmp.Or(s.Tables, template.Policy.Tables)
	fields := slices.Concat(templateFields(template, s.Access.Club), gatheringFields(s.Gathering), scheduleFields("", s.Schedule, evening, s.Access.Zone()), []string{
		"first_date", s.FirstDate, "last_date", s.LastDate, "with_tournament", page.Tick(s.Tournament != nil),
		"registration_days", strconv.Itoa(s.LeadHours / 24), "registration_hours", blankIfZero(s.LeadHours % 24),
	})
	if s.Schedule.IsZero() {
		return append(fields, "repeat", string(recur.Weekly))
	}
	return fields
}

// templateFields leave the name and the text to the series or the league.
func templateFields(template model.Template, club model.Club) []string {
	template.About = ""
	return tournamentFields(template.Onto(model.Tournament{}), club)
}

func templateIn(f page.Form) setup.Settings {
	s := tournamentSettings(f)
	s.About, s.StartsAt = nil, nil
	return s
}

func seriesIn(f page.Form) events.SeriesSettings {
	days, hours := numberOrZero(f.Get("registration_days")), numberOrZero(f.Get("registration_hours"))
	lead := 24*days + hours
	if days < 0 || hours < 0 {
		lead = -1 // which the use case refuses
	}
	return events.SeriesSettings{
		Details: gatheringIn(f), Schedule: scheduleIn(f, ""), FirstDate: f.Given("first_date"), LastDate: f.Given("last_date"),
		LeadHours: &lead, Tournament: new(templateIn(f)), NoTournament: !f.Has("with_tournament"),
	}
}

func (h seriesPages) showForm(r *request, s events.Series) error { return h.showWarning(r, s, nil) }

// showWarning is the form, with the events that saving it would cancel.
func (h seriesPages) showWarning(r *request, s events.Series, cancelled []model.Event) error {
	f := r.draft(seriesFields(s, r.now())...)
	schedule, next, err := h.events.Preview(s.Series, s.Access.Club, seriesIn(f), previewed)
	dates := page.Preview{Schedule: schedule, Times: lo.Map(next, func(o recur.Occurrence, _ int) time.Time { return o.At }), Zone: s.Access.Zone()}
	dates.Refusal, _ = fault.As(err)
	return r.show(page.SeriesForm(s, f, dates, cancelled))
}

func (h seriesPages) create(r *request) error {
	s, err := h.events.CreateSeries(r.ctx(), r.slug(), seriesIn(r.form))
	return r.doneUnless(err, page.SeriesPath(s.ID), "notice.series_created")
}

func (h seriesPages) save(r *request, s events.Series) error {
	settings := seriesIn(r.form)
	if s.Tournament != nil {
		keepUnshown(settings.Tournament, r.form, seriesFields(s, r.now()), s.Tournament.Rules)
	}
	cancelled, err := h.events.WouldCancel(r.ctx(), s.ID, settings)
	if err != nil {
		return err
	}
	if len(cancelled) > numberOrZero(r.form.Get("cancelling")) {
		return h.showWarning(r, s, cancelled)
	}
	_, err = h.events.UpdateSeries(r.ctx(), s.ID, settings)
	return r.doneUnless(err, page.SeriesPath(s.ID), "notice.saved")
}

// A series' page lists so many dates at a time.
const datesListed = 12

func (h seriesPages) show(r *request, s events.Series) error {
	dates, err := pagedBy(r, datesListed, func(p model.Page) ([]events.Occurrence, error) {
		return h.events.Occurrences(r.ctx(), s.ID, events.Span{To: r.now().AddDate(2, 0, 0).Format(time.RFC3339), GoingOn: true}, true, p)
	})
	if err != nil {
		return err
	}
	return r.show(page.Series(s, dates, r.form))
}

func (h seriesPages) except(exception func(page.Form) events.Exception, notice string) handler {
	return func(r *request) error {
		_, err := h.events.Except(r.ctx(), r.id(), r.form.Get("occurrence"), exception(r.form))
		return r.doneUnless(err, r.Request().URL.RequestURI(), notice)
	}
}
