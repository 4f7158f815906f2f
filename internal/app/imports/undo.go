package imports

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Stored is an import that has been made.
type Stored struct {
	model.Import
	// By is a nickname, and empty for the command line. Tournament is the name of an entry list's.
	By, Tournament string
}

// List is a club's imports for its directors, the newest first.
func (i Imports) List(ctx context.Context, slug string, page model.Page) ([]Stored, error) {
	return txn.Read(ctx, i.env, func(tx *txn.Tx) ([]Stored, error) {
		club, err := access.BySlug(tx, slug, model.Director)
		if err != nil {
			return nil, err
		}
		all, err := tx.Imports().OfClub(club.ID, page)
		if err != nil {
			return nil, err
		}
		return described(tx, all...)
	})
}

func described(tx *txn.Tx, all ...model.Import) ([]Stored, error) {
	accounts, badAccounts := tx.Accounts().ByIDs(lo.Map(all, func(i model.Import, _ int) model.ID { return i.AccountID }))
	tournaments, err := tx.Tournaments().ByIDs(lo.Map(all, func(i model.Import, _ int) model.ID { return i.TournamentID }))
	return lo.Map(all, func(i model.Import, _ int) Stored {
		return Stored{i, accounts[i.AccountID].Nick, tournaments[i.TournamentID].Name}
	}), cmp.Or(badAccounts, err)
}

// Get finds an import and its club, for a director.
func (i Imports) Get(ctx context.Context, id model.ID) (_ Stored, club access.Club, err error) {
	all, err := txn.Read(ctx, i.env, func(tx *txn.Tx) (_ []Stored, err error) {
		var made model.Import
		if made, club, err = open(tx, id); err != nil {
			return nil, err
		}
		return described(tx, made)
	})
	if err != nil {
		return Stored{}, club, err
	}
	return all[0], club, nil
}

func open(tx *txn.Tx, id model.ID) (model.Import, access.Club, error) {
	made, err := tx.Imports().Get(id)
	if err != nil {
		return made, access.Club{}, txn.Missing(err, "error.no_import")
	}
	club, err := access.ByID(tx, made.ClubID, model.Director)
	return made, club, err
}

// Undo lets a director take back all that an import stored. The players that it made go too,
// unless they have an account or anything else by now.
func (i Imports) Undo(ctx context.Context, id model.ID) error {
	made, club, err := i.Get(ctx, id)
	if err != nil {
		return err
	}
	_, err = pools.Hold(ctx, i.env, club.ID, func(held context.Context) (none struct{}, _ error) {
		traces, err := txn.Read(held, i.env, func(tx *txn.Tx) (pools.ImportTraces, error) { return pools.TraceImport(tx, made.Import) })
		if err != nil {
			return none, err
		}
		return none, txn.Do(held, i.env, func(tx *txn.Tx) error { return undo(tx, id, traces) })
	})
	return err
}

func undo(tx *txn.Tx, id model.ID, traces pools.ImportTraces) error {
	made, club, err := open(tx, id)
	if err != nil {
		return err
	}
	if made.Kind == model.EntriesImport {
		if err := withdraw(tx, made); err != nil {
			return err
		}
	}
	if err := lockClub(tx, club); err != nil {
		return err
	}
	if err := pools.Unimport(tx, made, traces); err != nil {
		return err
	}
	if made.Kind.OfFederation() {
		if err := lo.Ternary(made.Kind.OfEvent(), undoOutside, undoRegister)(tx, made); err != nil {
			return err
		}
	}
	return tx.Record(txn.Change{Action: "import-undone", Club: club.ID, Subject: id})
}

func withdraw(tx *txn.Tx, made model.Import) error {
	t, err := tx.Tournaments().Lock(made.TournamentID)
	if err == nil && !t.TakesEntries() {
		err = fault.Conflict("error.import_drawn")
	}
	if err != nil {
		return err
	}
	return matches.WithdrawAll(tx, t.ID, func(e model.Entry) bool { return slices.Contains(made.Entries, e.ID) })
}

// undoRegister takes back an import's opening ratings and its edits, and removes those of its people to whom nothing refers.
func undoRegister(tx *txn.Tx, made model.Import) error {
	if _, err := tx.Federations().Lock(made.ClubID); err != nil {
		return err
	}
	imported, badImported := tx.People().Imported(made.ID)
	idle, err := tx.People().Idle(imported)
	if err := cmp.Or(badImported, err); err != nil {
		return err
	}
	if err := revertEdits(tx, made.ID); err != nil {
		return err
	}
	if err := tx.People().ForgetImport(made); err != nil {
		return err
	}
	if err := tx.People().Remove(idle); err != nil {
		return err
	}
	return federated.NoteAll(tx, made.ClubID)
}

func revertEdits(tx *txn.Tx, imported model.ID) error {
	all, badEdits := tx.People().EditsBeside(imported)
	edits := lo.GroupBy(all, func(e model.PersonEdit) model.ID { return e.PersonID })
	edited, err := tx.People().ByIDs(lo.Keys(edits))
	if err := cmp.Or(badEdits, err); err != nil {
		return err
	}
	var later []model.PersonEdit
	people := lo.Values(edited)
	for i := range people {
		mended, err := people[i].Revert(imported, edits[people[i].ID])
		if err != nil {
			return err
		}
		later = append(later, mended...)
	}
	if err := tx.People().PutEdits(later...); err != nil {
		return err
	}
	return tx.People().Put(people...)
}
