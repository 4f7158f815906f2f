package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

func entryRoutes(r router, env step.Env) {
	c := competitions.New(env)

	answer(r, operation{id: "list-entries", route: "GET /tournaments/{id}/entries", summary: "A tournament's entries, in the order made", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Entry], error) {
			return wire.ListOf(in.Paging, func(p store.Page) ([]store.Entry, error) { return c.Entries(ctx, in.ID, p) }, wire.EntryOf)
		})

	createOnce(r, operation{id: "enter", route: "POST /tournaments/{id}/entries", summary: "Enter a tournament", notes: "Entering yourself also makes you a member of the club."},
		func(ctx context.Context, in *idBody[*wire.NewEntry]) (wire.Entry, bool, error) {
			var who wire.NewEntry
			step.Take(&who, in.Body)
			entered, err := c.Enter(ctx, in.ID, competitions.Entrant(who))
			return wire.EntryOf(entered.Entry), entered.New, err
		})

	type entry struct {
		ID      store.ID `path:"id"`
		EntryID store.ID `path:"entry_id"`
	}
	act(r, operation{id: "withdraw", route: "DELETE /tournaments/{id}/entries/{entry_id}", summary: "Withdraw", notes: "For the player and the club's directors. Before the draw the entry is deleted; afterwards its remaining matches are walkovers."},
		func(ctx context.Context, in *entry) error {
			_, err := c.Withdraw(ctx, in.ID, in.EntryID)
			return err
		})
}
