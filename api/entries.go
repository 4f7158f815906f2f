package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

func entryRoutes(r router, env txn.Env) {
	c := tournaments.New(env)

	answer(r, operation{id: "list-entries", route: "GET /tournaments/{id}/entries", summary: "A tournament's entries, in the order made", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Entry], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Entry, error) { return c.Entries(ctx, in.ID, p) }, wire.EntryOf)
		})

	createOnce(r, operation{id: "enter", route: "POST /tournaments/{id}/entries", summary: "Enter a tournament", notes: "Entering yourself also makes you a member of the club. Past the capacity the entry waits. After the draw it is a late entry, for directors. Any flight of a set that repeats leads to the open one, unless the player is still in an earlier one."},
		func(ctx context.Context, in *idBody[*wire.NewEntry]) (wire.Entry, bool, error) {
			who, err := cmp.Or(in.Body, &wire.NewEntry{}).Entrant()
			if err != nil {
				return wire.Entry{}, false, err
			}
			entered, err := c.Enter(ctx, in.ID, who)
			return wire.EntryOf(entered.Entry), entered.New, err
		})

	type withdrawal struct {
		wire.OneEntry
		NotBegun bool `query:"not_begun" doc:"For directors: a match that was called had not begun, so it is a walkover and not conceded."`
	}
	act(r, operation{id: "withdraw", route: "DELETE " + entryPath, summary: "Withdraw", notes: forTheEntrant + " Before the draw the entry is deleted. Afterwards a match that has started is conceded, and the rest are walkovers."},
		func(ctx context.Context, in *withdrawal) error {
			_, err := c.Withdraw(ctx, in.Ref(), in.NotBegun)
			return err
		})

	type reinstatement struct {
		wire.OneEntry
		Dependents tournament.Dependents `query:"dependents" enum:"replay" doc:"Void the matches that have gone on from the entry's walkovers. They stay rated."`
	}
	shown := as(wire.EntryOf)
	answer(r, operation{id: "reinstate", route: "POST " + entryPath + "/reinstate", summary: "Take a withdrawal back", notes: forDirectors},
		func(ctx context.Context, in *reinstatement) (wire.Entry, error) {
			return shown(c.Reinstate(ctx, in.Ref(), in.Dependents))
		})

	answer(r, operation{id: "rebuy", route: "POST " + entryPath + "/rebuy", summary: "Give a loser of round 1 a new entry", notes: forDirectors, status: http.StatusCreated},
		func(ctx context.Context, in *wire.OneEntry) (wire.Entry, error) { return shown(c.Rebuy(ctx, in.Ref())) })

	answer(r, operation{id: "check-in", route: "PUT " + entryPath + "/check-in", summary: "Check a player in", notes: forScorekeepers},
		func(ctx context.Context, in *wire.OneEntry) (wire.Entry, error) {
			return shown(c.CheckIn(ctx, in.Ref(), true))
		})

	answer(r, operation{id: "check-out", route: "DELETE " + entryPath + "/check-in", summary: "Take a check-in back", notes: forScorekeepers},
		func(ctx context.Context, in *wire.OneEntry) (wire.Entry, error) {
			return shown(c.CheckIn(ctx, in.Ref(), false))
		})

	type sitOut struct {
		wire.OneEntry
		Body wire.SitOut
	}
	answer(r, operation{id: "sit-out", route: "PUT " + entryPath + "/sit-out", summary: "Miss rounds of a Swiss", notes: forTheEntrant},
		func(ctx context.Context, in *sitOut) (wire.Entry, error) {
			return shown(c.SitOut(ctx, in.Ref(), in.Body.Rounds))
		})

	const forLastChance = "For the player and the club's scorekeepers. A director may put down anybody who is out."
	answer(r, operation{id: "take-last-chance", route: "PUT " + entryPath + "/last-chance", summary: "Put a name down for the last chance", notes: forLastChance},
		func(ctx context.Context, in *wire.OneEntry) (wire.Entry, error) {
			return shown(c.TakeLastChance(ctx, in.Ref(), true))
		})

	answer(r, operation{id: "leave-last-chance", route: "DELETE " + entryPath + "/last-chance", summary: "Take a name off the last chance", notes: forLastChance},
		func(ctx context.Context, in *wire.OneEntry) (wire.Entry, error) {
			return shown(c.TakeLastChance(ctx, in.Ref(), false))
		})
}

const (
	entryPath       = "/tournaments/{id}/entries/{entry_id}"
	forTheEntrant   = "For the player, either of a pair or a team's captain, and the club's directors."
	forScorekeepers = "For the club's scorekeepers and directors."
)
