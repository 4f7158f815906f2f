package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/ical"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/internal/view"
)

func eventRoutes(r router, env txn.Env) {
	e := events.New(env)
	shown := as(func(e events.Event) wire.Event { return wire.EventOf(e.Event) })

	type inSpan struct {
		Slug string `path:"slug"`
		From string `query:"from" doc:"Events end after it. Now unless set."`
		To   string `query:"to" doc:"Events start before it."`
		wire.Paging
	}
	answer(r, operation{id: "list-events", route: "GET /clubs/{slug}/events", summary: "A club's events, in order", public: true},
		func(ctx context.Context, in *inSpan) (wire.List[wire.Event], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Event, error) { return e.Between(ctx, in.Slug, spanOf(in.From, in.To), p) }, wire.EventOf)
		})
	answer(r, operation{id: "create-event", route: "POST /clubs/{slug}/events", summary: "Create an event", notes: forDirectors + " A tournament joins it by its event_id.", status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewEvent]) (wire.Event, error) {
			return shown(e.Create(ctx, in.Slug, in.Body.Settings()))
		})
	answer(r, operation{id: "get-event", route: "GET /events/{id}", summary: "An event", public: true},
		func(ctx context.Context, in *byID) (wire.Event, error) {
			return shown(e.Get(ctx, in.ID, access.Anybody))
		})
	answer(r, operation{id: "change-event", route: "PATCH /events/{id}", summary: "Change or move an event", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.EventChange]) (wire.Event, error) {
			return shown(e.Update(ctx, in.ID, in.Body.Settings()))
		})
	answer(r, operation{id: "cancel-event", route: "POST /events/{id}/cancel", summary: "Call an event off, with its tournaments", notes: forDirectors + " It is 409 once one of them has been drawn."},
		func(ctx context.Context, in *byID) (wire.Event, error) { return shown(e.Cancel(ctx, in.ID, true)) })
	answer(r, operation{id: "restore-event", route: "POST /events/{id}/restore", summary: "Take a cancelling back", notes: forDirectors},
		func(ctx context.Context, in *byID) (wire.Event, error) { return shown(e.Cancel(ctx, in.ID, false)) })
	answer(r, operation{id: "list-rsvps", route: "GET /events/{id}/rsvps", summary: "Who is coming", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.RSVP], error) {
			event, err := e.Get(ctx, in.ID, access.Anybody)
			return wire.ListAll(in.Paging, event.RSVPs, err, wire.RSVPOf)
		})
	answer(r, operation{id: "rsvp", route: "PUT /events/{id}/rsvp", summary: "Say whether you are coming", notes: "It also makes you a member of the club."},
		func(ctx context.Context, in *idBody[wire.NewRSVP]) (wire.Event, error) {
			return shown(e.Answer(ctx, in.ID, roster.Who(in.Body.Who), in.Body.Answer))
		})
	answer(r, operation{id: "list-my-events", route: "GET /me/events", summary: "The next two weeks' events in your clubs"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Event], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Event, error) { return e.Coming(ctx, p) }, wire.EventOf)
		})
	announcementRoutes(r, e)
	feedRoutes(r, e)
}

// spanOf restores the plus sign of a UTC offset, which becomes a space in a URL unless it is escaped.
func spanOf(from, to string) events.Span {
	return events.Span{From: strings.ReplaceAll(from, " ", "+"), To: strings.ReplaceAll(to, " ", "+")}
}

func announcementRoutes(r router, e events.Events) {
	type toAudience struct {
		Slug       string   `path:"slug"`
		Event      model.ID `query:"event_id"`
		Tournament model.ID `query:"tournament_id"`
		wire.Paging
	}
	answer(r, operation{id: "list-announcements", route: "GET /clubs/{slug}/announcements", summary: "A club's announcements, the newest first", public: true},
		func(ctx context.Context, in *toAudience) (wire.List[wire.Announcement], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Announcement, error) {
				return e.Announcements(ctx, in.Slug, events.Audience{EventID: in.Event, TournamentID: in.Tournament}, p)
			}, wire.AnnouncementOf)
		})
	answer(r, operation{id: "announce", route: "POST /clubs/{slug}/announcements", summary: "Make an announcement", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewAnnouncement]) (wire.Announcement, error) {
			return as(wire.AnnouncementOf)(e.Announce(ctx, in.Slug, in.Body.Text, events.Audience{EventID: in.Body.EventID, TournamentID: in.Body.TournamentID}))
		})
	act(r, operation{id: "delete-announcement", route: "DELETE /announcements/{id}", summary: "Delete an announcement", notes: forDirectors},
		func(ctx context.Context, in *byID) error { return e.Retract(ctx, in.ID) })
}

func feedRoutes(r router, e events.Events) {
	type feed struct {
		ContentType  string `header:"Content-Type"`
		CacheControl string `header:"Cache-Control"`
		Body         []byte
	}
	asFeed := as(func(text []byte) *feed { return &feed{ical.ContentType, "private, no-cache", text} })
	calendar := func(described *huma.Operation) {
		described.Responses = map[string]*huma.Response{"200": {
			Description: "iCalendar", Content: map[string]*huma.MediaType{"text/calendar": {Schema: &huma.Schema{Type: huma.TypeString}}},
		}}
	}
	handle(r, operation{id: "get-club-calendar", route: "GET /clubs/{slug}/calendar.ics", summary: "A club's events as iCalendar", public: true, adjust: calendar},
		func(ctx context.Context, in *inClub) (*feed, error) {
			return asFeed(e.ClubFeed(ctx, in.Slug, transport.ClientOf(ctx).Origin))
		})
	type byKey struct {
		Key string `path:"key"`
	}
	handle(r, operation{id: "get-personal-calendar", route: "GET /feeds/{key}/calendar.ics", summary: "One person's events and matches as iCalendar", notes: "For whoever holds the link.", public: true, adjust: calendar},
		func(ctx context.Context, in *byKey) (*feed, error) {
			return asFeed(e.PersonalFeed(ctx, in.Key, transport.ClientOf(ctx).Origin))
		})
	link := func(op operation, renew bool) {
		answer(r, op, func(ctx context.Context, _ *nothing) (wire.Link, error) {
			key, err := e.FeedKey(ctx, renew)
			return wire.Link{URL: transport.ClientOf(ctx).Origin + ical.PersonalPath(key)}, err
		})
	}
	link(operation{id: "get-feed-link", route: "GET /me/calendar-link", summary: "The private link to your calendar"}, false)
	link(operation{id: "renew-feed-link", route: "POST /me/calendar-link", summary: "Replace that link", status: http.StatusCreated}, true)
}
