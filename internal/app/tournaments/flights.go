package tournaments

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// openFlight goes from a flight that has been drawn to the one of its set that takes entries, if any does. Find may wait for
// a lock, during which that one fills up too.
func openFlight(tx *txn.Tx, t model.Tournament, find func(model.ID) (model.Tournament, error)) (model.Tournament, error) {
	for t.FirstFlightID != "" && t.State != model.Registration {
		latest, err := tx.Tournaments().OpenFlight(t.FirstFlightID)
		if found, err := store.Found(err); !found {
			return t, err
		}
		if t, err = find(latest.ID); err != nil {
			return t, err
		}
	}
	return t, nil
}

// OpenFlight is the tournament that an entry to this one would go to, for anybody.
func (c Tournaments) OpenFlight(ctx context.Context, id model.ID) (model.ID, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) (model.ID, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, access.Anybody)
		if err == nil {
			t, err = openFlight(tx, t, tx.Tournaments().Get)
		}
		return t.ID, err
	})
}

// enterFlight gives somebody who is still in an earlier flight their entry there, so that a second tap costs no second fee.
func enterFlight(tx *txn.Tx, t model.Tournament, club access.Club, who model.Entrant, present bool) (e Entered, _ error) {
	earlier, err := tx.Tournaments().RunningFlights(t.FirstFlightID, who.PlayerIDs())
	if err != nil {
		return e, err
	}
	flights, err := view.ReadTournaments(tx.Tx, tx.Now(), earlier...)
	if err != nil {
		return e, err
	}
	for _, flight := range flights {
		if own, err := flight.Flights().StillIn(who); own != nil || err != nil {
			return Entered{Entry: lo.FromPtr(own)}, err
		}
	}
	screening, err := view.ScreeningFor(tx.Tx, t, club.Club, tx.Now(), who.PlayerIDs()...)
	if err != nil {
		return e, err
	}
	d, err := changeTournament(tx, t, club, func(d lockedTournament) error {
		if e.New = d.EntryOf(who) == nil; e.New {
			if _, err := d.Entrants().Enter(who, screening); err != nil {
				return err
			}
		}
		if present && d.Plan.CheckIn {
			if err := d.Entrants().CheckIn(d.EntryOf(who), true); err != nil {
				return err
			}
		}
		e.Entry = *d.EntryOf(who)
		return nil
	})
	if err == nil {
		model.Patch(&e.Entry, d.EntryOf(who))
	}
	return e, err
}

// CloseFlights lets a director make the open flight of a set its last. One that nobody has entered is called off.
func (c Tournaments) CloseFlights(ctx context.Context, id model.ID) (view.Tournament, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (none view.Tournament, _ error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, model.Director)
		if err == nil {
			t, err = openFlight(tx, t, tx.Tournaments().Lock)
		}
		if err != nil {
			return none, err
		}
		d, err := changeTournament(tx, t, club, func(d lockedTournament) error {
			if !d.Policy.Repeats || d.State != model.Registration {
				return nil
			}
			d.Policy.Repeats, d.Log = false, append(d.Log, conduct.LogEntry{Action: "flights-closed"})
			if len(d.Entries) > 0 {
				return nil
			}
			return d.Cancel()
		})
		if err != nil {
			return none, err
		}
		return d.shown()
	})
}
