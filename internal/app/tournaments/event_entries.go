package tournaments

import (
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// EnterEvent is [Tournaments.Enter] for several of an event's tournaments: all of them, or none. With paid, a director also
// records the payment of all that the person owes there.
func (c Tournaments) EnterEvent(ctx context.Context, event model.ID, who Entrant, chosen []model.ID, paid bool) ([]Entered, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (entries []Entered, _ error) {
		e, club, err := access.Find(tx, tx.Events().Lock, event, "error.no_event", lo.Ternary(paid, model.Director, access.Anybody))
		if err != nil {
			return nil, err
		}
		all, err := lockChosen(tx, e, chosen)
		if err != nil {
			return nil, err
		}
		entrant, added, err := who.find(tx, club)
		if err != nil {
			return nil, err
		}
		for _, t := range all {
			entry, err := enter(tx, t, club, entrant, who.Present)
			if err != nil {
				return nil, err
			}
			entry.NewPlayer, entries = added, append(entries, entry)
		}
		for _, payer := range lo.Ternary(paid && !club.StakesOff, entrant.Payers(), nil) {
			tx.BeforeCommit(func() error { // by when the fees have been charged
				_, err := billing.Pay(tx, club.ID, billing.Payment{Event: e.ID, Player: payer})
				return err
			})
		}
		return entries, nil
	})
}

func lockChosen(tx *txn.Tx, e model.Event, chosen []model.ID) (all []model.Tournament, _ error) {
	if len(chosen) == 0 {
		return nil, fault.Invalid("tournament_ids", "error.nothing_chosen")
	}
	held, err := tx.Tournaments().OfEvents(e.ID)
	if err != nil {
		return nil, err
	}
	for _, id := range lo.Uniq(chosen) {
		if !slices.ContainsFunc(held, func(t model.Tournament) bool { return t.ID == id }) {
			return nil, fault.Invalid("tournament_ids", "error.no_tournament")
		}
		t, err := tx.Tournaments().Lock(id)
		if err == nil {
			t, err = openFlight(tx, t, tx.Tournaments().Lock)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return lo.UniqBy(all, func(t model.Tournament) model.ID { return t.ID }), nil
}
