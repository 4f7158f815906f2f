package api

import (
	"context"
	"net/http"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func festivalRoutes(r router, env txn.Env) {
	c, e := tournaments.New(env), events.New(env)
	cup, event := as(wire.TournamentOf), as(func(e events.Event) wire.Event { return wire.EventOf(e.Event) })

	answer(r, operation{id: "get-event-desk", route: "GET /events/{id}/desk", summary: "The desk of a whole event", notes: forScorekeepers},
		func(ctx context.Context, in *byID) (wire.EventDesk, error) {
			return as(wire.EventDeskOf)(c.HallDesk(ctx, in.ID))
		})
	createOnce(r, operation{id: "enter-event", route: "POST /events/{id}/entries", summary: "Enter several of an event's tournaments", notes: "All of them, or none."},
		func(ctx context.Context, in *idBody[wire.EventEntry]) (wire.EventEntries, bool, error) {
			who, err := in.Body.Entrant()
			if err != nil {
				return wire.EventEntries{}, false, err
			}
			entered, err := c.EnterEvent(ctx, in.ID, who, in.Body.TournamentIDs, in.Body.Paid)
			return wire.EventEntriesOf(entered), lo.SomeBy(entered, func(e tournaments.Entered) bool { return e.New }), err
		})
	answer(r, operation{id: "copy-event", route: "POST /events/{id}/copies", summary: "Copy an event with its tournaments", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *idBody[wire.Copy]) (wire.Event, error) {
			return event(e.Copy(ctx, in.ID, in.Body.Name, in.Body.StartsAt))
		})
	answer(r, operation{id: "copy-tournament", route: "POST /tournaments/{id}/copies", summary: "Copy a tournament's settings", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *idBody[wire.Copy]) (wire.Tournament, error) {
			return cup(c.Copy(ctx, in.ID, in.Body.Name, in.Body.StartsAt))
		})
	answer(r, operation{id: "link-tournament", route: "PATCH /tournaments/{id}/links", summary: "Put a tournament into an event, or have it feed another", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.TournamentLinks]) (wire.Tournament, error) {
			return cup(c.Link(ctx, in.ID, tournaments.Links(in.Body)))
		})
	answer(r, operation{id: "close-flights", route: "POST /tournaments/{id}/last-flight", summary: "Make the open flight of a set its last", notes: forDirectors + " One that nobody has entered is called off."},
		func(ctx context.Context, in *byID) (wire.Tournament, error) { return cup(c.CloseFlights(ctx, in.ID)) })

	type inSet struct {
		wire.OneEntry
		Body wire.KeepApart
	}
	answer(r, operation{id: "keep-apart", route: "PUT " + entryPath + "/keep-apart", summary: "Have the draw keep a set of entries apart", notes: forDirectors},
		func(ctx context.Context, in *inSet) (wire.Entry, error) {
			return as(wire.EntryOf)(c.KeepApart(ctx, in.Ref(), in.Body.Set))
		})

	breakRoutes(r, "event", func(ctx context.Context, id model.ID, until string) (wire.Event, error) {
		return event(e.TakeBreak(ctx, id, until))
	})
	breakRoutes(r, "tournament", func(ctx context.Context, id model.ID, until string) (wire.Tournament, error) {
		return cup(c.TakeBreak(ctx, id, until))
	})
	cashRoutes(r, stakes.New(env), "event", func(id model.ID) stakes.Till { return stakes.Till{Event: id} })
	cashRoutes(r, stakes.New(env), "tournament", func(id model.ID) stakes.Till { return stakes.Till{Tournament: id} })
}

func breakRoutes[T any](r router, of string, take func(context.Context, model.ID, string) (T, error)) {
	path := " /" + of + "s/{id}/break"
	answer(r, operation{id: "break-" + of, route: "PUT" + path, summary: "Hold the " + of + "'s calls and lateness until a time", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.Break]) (T, error) { return take(ctx, in.ID, in.Body.Until) })
	answer(r, operation{id: "end-" + of + "-break", route: "DELETE" + path, summary: "End the " + of + "'s break now", notes: forDirectors},
		func(ctx context.Context, in *byID) (T, error) { return take(ctx, in.ID, "") })
}

func cashRoutes(r router, s stakes.Stakes, of string, till func(model.ID) stakes.Till) {
	path := " /" + of + "s/{id}"
	answer(r, operation{id: "get-" + of + "-cash", route: "GET" + path + "/cash", summary: "The " + of + "'s cash box", notes: forScorekeepers},
		func(ctx context.Context, in *byID) (wire.Sums, error) {
			return as(wire.CashBoxOf)(s.CashBox(ctx, till(in.ID)))
		})
	type tabs struct {
		ID     model.ID `path:"id"`
		Unpaid bool     `query:"unpaid" doc:"Only those with something owing."`
		wire.Paging
	}
	answer(r, operation{id: "list-" + of + "-tabs", route: "GET" + path + "/tabs", summary: "How each player stands in the " + of + ", by name", notes: forScorekeepers},
		func(ctx context.Context, in *tabs) (wire.List[wire.Tab], error) {
			box, err := s.CashBox(ctx, till(in.ID))
			return wire.ListAll(in.Paging, lo.Filter([]billing.Tab(box.Tabs), func(t billing.Tab, _ int) bool { return !in.Unpaid || t.Owing > 0 }), err, wire.TabOf)
		})
	answer(r, operation{id: "pay-" + of, route: "POST" + path + "/payments", summary: "Record cash paid at the " + of + "'s desk", notes: forDirectors + " Paying again changes nothing."},
		func(ctx context.Context, in *idBody[wire.Cash]) (wire.Paid, error) {
			sum, err := s.Pay(ctx, till(in.ID), stakes.Cash(in.Body))
			return wire.Paid{Amount: sum}, err
		})
}
