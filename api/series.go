package api

import (
	"context"
	"net/http"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/recur"
)

func seriesRoutes(r router, env txn.Env) {
	e := events.New(env)
	shown := func(ctx context.Context) func(events.Series, error) (wire.Series, error) {
		return as(wire.SeriesIn(i18n.From(ctx)))
	}

	answer(r, operation{id: "list-series", route: "GET /clubs/{slug}/series", summary: "A club's series", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Series], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]events.Series, error) { return e.SeriesOf(ctx, in.Slug, p) }, wire.SeriesIn(i18n.From(ctx)))
		})
	answer(r, operation{id: "create-series", route: "POST /clubs/{slug}/series", summary: "Create a series", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewSeries]) (wire.Series, error) {
			return shown(ctx)(e.CreateSeries(ctx, in.Slug, in.Body.Named(&in.Body.Name)))
		})
	answer(r, operation{id: "preview-schedule", route: "POST /clubs/{slug}/schedule-previews", summary: "A schedule in words, with its next dates", notes: "It stores nothing."},
		func(ctx context.Context, in *clubBody[wire.SeriesTimes]) (preview wire.SchedulePreview, _ error) {
			club, err := clubs.New(env).Get(ctx, in.Slug, access.Anybody)
			if err != nil {
				return preview, err
			}
			schedule, next, err := e.Preview(events.SeriesDefaults(), club.Club, in.Body.Settings(), 10)
			return wire.SchedulePreview{Words: schedule.In(i18n.From(ctx)), Next: lo.Map(next, func(o recur.Occurrence, _ int) time.Time { return o.At.UTC() })}, err
		})
	answer(r, operation{id: "get-series", route: "GET /series/{id}", summary: "A series", public: true},
		func(ctx context.Context, in *byID) (wire.Series, error) {
			return shown(ctx)(e.GetSeries(ctx, in.ID, access.Anybody))
		})
	answer(r, operation{id: "change-series", route: "PATCH /series/{id}", summary: "Change a series", notes: forDirectors + " Events that have started stay as they are. The others keep their ids, their entries and what a director has changed in them."},
		func(ctx context.Context, in *idBody[wire.SeriesChange]) (wire.Series, error) {
			settings := in.Body.Named(in.Body.Name)
			settings.NoTournament = in.Body.NoTournament
			return shown(ctx)(e.UpdateSeries(ctx, in.ID, settings))
		})
	answer(r, operation{id: "end-series", route: "POST /series/{id}/end", summary: "End a series", notes: forDirectors + " Its events that have not started are cancelled."},
		func(ctx context.Context, in *byID) (wire.Series, error) { return shown(ctx)(e.EndSeries(ctx, in.ID)) })

	type inSpan struct {
		ID      model.ID `path:"id"`
		From    string   `query:"from" doc:"Now unless set to a later time."`
		To      string   `query:"to"`
		Skipped bool     `query:"skipped" doc:"List the skipped ones too."`
		wire.Paging
	}
	answer(r, operation{id: "list-occurrences", route: "GET /series/{id}/occurrences", summary: "A series' coming dates", notes: "Both ends of the span are included.", public: true},
		func(ctx context.Context, in *inSpan) (wire.List[wire.Occurrence], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]events.Occurrence, error) {
				return e.Occurrences(ctx, in.ID, spanOf(in.From, in.To), in.Skipped, p)
			}, wire.OccurrenceOf)
		})
	type exception struct {
		ID         model.ID `path:"id"`
		Occurrence string   `path:"occurrence" example:"2027-01-14T19:00"`
		Body       wire.Exception
	}
	answer(r, operation{id: "change-occurrence", route: "PATCH /series/{id}/occurrences/{occurrence}", summary: "Skip or move one occurrence", notes: forDirectors + " Up to two years ahead."},
		func(ctx context.Context, in *exception) (wire.Event, error) {
			event, err := e.Except(ctx, in.ID, in.Occurrence, events.Exception(in.Body))
			return as(wire.EventOf)(event.Event, err)
		})
}
