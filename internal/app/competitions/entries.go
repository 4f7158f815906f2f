package competitions

import (
	"context"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Entrant is who to enter. The zero value is the caller.
type Entrant struct {
	PlayerID *store.ID
	// Name finds the club's player of that name, or adds one.
	Name *string
}

// Entered is an entry, and whether this request is the one that made it.
type Entered struct {
	store.Entry
	New bool
	// NewPlayer says that the name was not in the roster before.
	NewPlayer bool
}

// Enter lets any account enter itself, which also makes it a member of the club,
// and a director enter anybody. Entering again changes nothing.
func (c Competitions) Enter(ctx context.Context, id store.ID, who Entrant) (Entered, error) {
	return step.Write(ctx, c.env, func(tx *step.Tx) (Entered, error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, step.Anybody)
		if err != nil {
			return Entered{}, err
		}
		player, added, err := who.player(tx, club)
		if err != nil {
			return Entered{}, err
		}
		entry, err := tx.Entries().ForPlayer(t.ID, player.ID)
		if found, err := step.Found(err); err != nil || found && !entry.Withdrawn() {
			return Entered{Entry: entry}, err
		}
		if t.State != store.Registration {
			return Entered{}, closed(t)
		}
		entry, err = addEntry(tx, t, player)
		return Entered{Entry: entry, New: true, NewPlayer: added}, err
	})
}

func (who Entrant) player(tx *step.Tx, club step.Access) (player store.Player, added bool, err error) {
	switch {
	case who == Entrant{}:
		player, err = tx.Enrol(club.ID, store.Member)
	case !club.May(store.Director):
		err = club.Need(store.Director)
	case who.Name == nil:
		player, err = tx.RosterPlayer(club.ID, "player_id", *who.PlayerID)
	case who.PlayerID == nil:
		return tx.PlayerNamed(club, "name", *who.Name)
	default:
		err = fault.Invalid("name", "error.name_and_id")
	}
	return player, false, err
}

func addEntry(tx *step.Tx, t store.Tournament, player store.Player) (store.Entry, error) {
	fields, err := tx.Entries().Fields(t.ID)
	if err != nil {
		return store.Entry{}, err
	}
	if fields[t.ID].Entries >= tournament.MaxField {
		return store.Entry{}, fault.Conflict("error.field_full", "Max", tournament.MaxField)
	}
	entry := store.Entry{
		ID: store.NewID(), TournamentID: t.ID, PlayerID: player.ID, Number: fields[t.ID].LastNumber + 1,
		CreatedAt: tx.Now(), Name: player.Name, AccountID: player.AccountID,
	}
	if err := tx.Entries().Create(entry); err != nil {
		return entry, err
	}
	return entry, record(tx, t, "player-entered", player.ID)
}

// Withdraw is for the player in person or a director. Before the draw it takes
// the entry off the list; afterwards its remaining matches are walkovers.
func (c Competitions) Withdraw(ctx context.Context, id, entryID store.ID) (store.Entry, error) {
	return step.Write(ctx, c.env, func(tx *step.Tx) (store.Entry, error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, step.Anybody)
		if err != nil {
			return store.Entry{}, err
		}
		entry, err := withdrawable(tx, club, id, entryID)
		switch {
		case err != nil || entry.Withdrawn():
			return entry, err
		case t.State == store.Registration:
			err = tx.Entries().Delete(entry.ID)
		case t.State == store.Running:
			err = tx.Withdraw(t, entry)
		default:
			err = closed(t)
		}
		if err != nil {
			return entry, err
		}
		return entry, record(tx, t, "player-withdrew", entry.PlayerID)
	})
}

// CheckWithdrawal finds an entry for a caller who may withdraw it.
func (c Competitions) CheckWithdrawal(ctx context.Context, id, entryID store.ID) (t Summary, entry store.Entry, err error) {
	entry, err = step.Read(ctx, c.env, func(tx *step.Tx) (_ store.Entry, err error) {
		if t, err = summarise(tx, id, step.Anybody); err != nil {
			return store.Entry{}, err
		}
		return withdrawable(tx, t.Access, id, entryID)
	})
	return t, entry, err
}

func withdrawable(tx *step.Tx, club step.Access, id, entryID store.ID) (store.Entry, error) {
	entry, err := tx.Entries().Get(id, entryID)
	if err == nil && !tx.Caller.Is(entry.AccountID) {
		err = club.Need(store.Director)
	}
	return entry, step.Missing(err, "error.no_entry")
}

// Entries lists a tournament's entries in the order that they were made, for anybody.
func (c Competitions) Entries(ctx context.Context, id store.ID, page store.Page) ([]store.Entry, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) ([]store.Entry, error) {
		if _, _, err := open(tx, tx.Tournaments().Get, id, step.Anybody); err != nil {
			return nil, err
		}
		return tx.Entries().OfTournament(id, page)
	})
}
