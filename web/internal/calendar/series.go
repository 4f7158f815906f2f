package calendar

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
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

type seriesPages struct{ events events.Events }

func seriesRoutes(rt kit.Router, env txn.Env) {
	h := seriesPages{events.New(env)}
	with := func(role model.Role, next func(*kit.Request, events.Series) error) kit.Handler {
		return kit.Find(h.events.GetSeries, role, next)
	}
	rt.Form("/clubs/:slug/series/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		s := events.Series{Series: events.SeriesDefaults(), Access: club}
		s.Tournament = new(setup.Defaults().Template())
		return h.showForm(r, s)
	}), h.create)
	rt.Form("/series/:id/edit", with(model.Director, h.showForm), with(model.Director, h.save))
	rt.Form("/series/:id", with(access.Anybody, h.show), kit.Actions(map[string]kit.Handler{
		"skip":    kit.Ask("question.skip_date", h.except(func(ui.Form) events.Exception { return events.Exception{Skipped: new(true)} }, "notice.skipped")),
		"restore": h.except(func(ui.Form) events.Exception { return events.Exception{Skipped: new(false)} }, "notice.event_restored"),
		"move":    h.except(func(f ui.Form) events.Exception { return events.Exception{StartsAt: new(f.Get("starts_at"))} }, "notice.moved"),
	}))
	rt.Form("/series/:id/end", with(model.Director, func(r *kit.Request, s events.Series) error {
		return r.Show(confirmEndSeries(s, r.Form))
	}), func(r *kit.Request) error {
		_, err := h.events.EndSeries(r.Ctx(), r.ID())
		return r.DoneUnless(err, paths.Series(r.ID()), "notice.series_ended")
	})
}

func seriesValues(s events.Series, now time.Time) []string {
	today := wallclock.Of(now, s.Access.Zone())
	evening := time.Date(today.Year(), today.Month(), today.Day(), 19, 0, 0, 0, time.UTC)
	template := *cmp.Or(s.Tournament, new(setup.Defaults().Template()))
	s.Tables = cmp.Or(s.Tables, template.Policy.Tables)
	fields := slices.Concat(setupui.TemplateValues(template, s.Access.Club), gatheringValues(s.Gathering), setupui.ScheduleValues("", s.Schedule, evening, s.Access.Zone()), []string{
		"first_date", s.FirstDate, "last_date", s.LastDate, "with_tournament", ui.Tick(s.Tournament != nil),
		"registration_days", strconv.Itoa(s.LeadHours / 24), "registration_hours", kit.BlankIfZero(s.LeadHours % 24),
	})
	if s.Schedule.IsZero() {
		return append(fields, "repeat", string(recur.Weekly))
	}
	return fields
}

func templateIn(f ui.Form) setup.Settings {
	s := setupui.TournamentSettings(f)
	s.About, s.StartsAt = nil, nil
	return s
}

func seriesIn(f ui.Form) events.SeriesSettings {
	days, hours := kit.NumberOrZero(f.Get("registration_days")), kit.NumberOrZero(f.Get("registration_hours"))
	lead := 24*days + hours
	if days < 0 || hours < 0 {
		lead = -1 // which the use case refuses
	}
	return events.SeriesSettings{
		Details: gatheringIn(f), Schedule: setupui.ScheduleIn(f, ""), FirstDate: f.Given("first_date"), LastDate: f.Given("last_date"),
		LeadHours: &lead, Tournament: new(templateIn(f)), NoTournament: !f.Has("with_tournament"),
	}
}

func (h seriesPages) showForm(r *kit.Request, s events.Series) error { return h.showWarning(r, s, nil) }

// showWarning shows the form, with the events that saving it would cancel.
func (h seriesPages) showWarning(r *kit.Request, s events.Series, cancelled []model.Event) error {
	f := setupui.Draft(r, seriesValues(s, r.Now())...)
	schedule, next, err := h.events.Preview(s.Series, s.Access.Club, seriesIn(f), setupui.Previewed)
	dates := setupui.Preview{Schedule: schedule, Times: lo.Map(next, func(o recur.Occurrence, _ int) time.Time { return o.At }), Zone: s.Access.Zone()}
	dates.Refusal, _ = fault.As(err)
	return r.Show(seriesFormPage(s, f, dates, cancelled))
}

func (h seriesPages) create(r *kit.Request) error {
	s, err := h.events.CreateSeries(r.Ctx(), r.Slug(), seriesIn(r.Form))
	return r.DoneUnless(err, paths.Series(s.ID), "notice.series_created")
}

func (h seriesPages) save(r *kit.Request, s events.Series) error {
	settings := seriesIn(r.Form)
	if s.Tournament != nil {
		setupui.KeepUnshown(settings.Tournament, r.Form, seriesValues(s, r.Now()), s.Tournament.Rules)
	}
	cancelled, err := h.events.WouldCancel(r.Ctx(), s.ID, settings)
	if err != nil {
		return err
	}
	if len(cancelled) > kit.NumberOrZero(r.Form.Get("cancelling")) {
		return h.showWarning(r, s, cancelled)
	}
	_, err = h.events.UpdateSeries(r.Ctx(), s.ID, settings)
	return r.DoneUnless(err, paths.Series(s.ID), "notice.saved")
}

// A series' page lists this many dates at a time.
const datesListed = 12

func (h seriesPages) show(r *kit.Request, s events.Series) error {
	dates, err := kit.PagedBy(r, datesListed, func(p model.Page) ([]events.Occurrence, error) {
		return h.events.Occurrences(r.Ctx(), s.ID, events.Span{To: r.Now().AddDate(2, 0, 0).Format(time.RFC3339), GoingOn: true}, true, p)
	})
	return r.ShowUnless(err, seriesPage(s, dates, r.Form))
}

func (h seriesPages) except(exception func(ui.Form) events.Exception, notice string) kit.Handler {
	return func(r *kit.Request) error {
		_, err := h.events.Except(r.Ctx(), r.ID(), r.Form.Get("occurrence"), exception(r.Form))
		return r.DoneUnless(err, r.Request().URL.RequestURI(), notice)
	}
}
