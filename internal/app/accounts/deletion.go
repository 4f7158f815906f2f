package accounts

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// DeleteOwn deletes the caller's account, and anonymises them in every club. They confirm with
// their password or, if they have none, their nickname.
func (a Accounts) DeleteOwn(ctx context.Context, confirmation, address string) error {
	caller := txn.CallerOf(ctx)
	err := caller.NeedAccount()
	switch account := caller.Account; {
	case err != nil:
	case account.PasswordHash != "":
		err = a.guess(ctx, guessLimits(string(account.ID), address), confirmation, account, fault.Invalid("confirm", "error.wrong_password"))
	case usertext.Key(confirmation) != account.NickKey:
		err = fault.Invalid("confirm", "error.type_to_confirm", "Text", account.Nick)
	}
	if err != nil {
		return err
	}
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error { return remove(tx, caller.Account.ID, i18n.From(ctx)) })
}

// Delete lets a site administrator do that for somebody who cannot sign in.
func (a Accounts) Delete(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		return remove(tx, id, i18n.From(ctx))
	})
}

// Get finds an account, for a site administrator.
func (a Accounts) Get(ctx context.Context, id model.ID) (model.Account, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) (model.Account, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return model.Account{}, err
		}
		account, err := tx.Accounts().Get(id)
		return account, txn.Missing(err, "error.no_account")
	})
}

func remove(tx *txn.Tx, id model.ID, l i18n.Language) error {
	account, err := tx.Accounts().Lock(id)
	if err != nil {
		return txn.Missing(err, "error.no_account")
	}
	players, err := tx.Players().InEveryClub(id)
	for i := 0; i < len(players) && err == nil; i++ {
		tx.Announce(live.Door(players[i].ClubID))
		err = roster.Erase(tx, players[i], l, account.Nick, account.Email)
	}
	people, failure := tx.People().OfAccount(id)
	for i := 0; i < len(people) && err == nil; i++ {
		err = roster.Anonymise(tx, people[i], l)
	}
	// Erasing has locked the clubs, so no other owner can leave meanwhile.
	if err := cmp.Or(err, failure, checkNotLast(tx, account)); err != nil {
		return err
	}
	if err := tx.Record(txn.Change{Action: "account-deleted", Subject: id}); err != nil {
		return err
	}
	return tx.Accounts().Empty(account, roster.Anonym(l, id, 8), tx.Now())
}

// checkNotLast keeps a club from losing its only owner, and the site its only administrator.
func checkNotLast(tx *txn.Tx, account model.Account) error {
	if admins, err := tx.Accounts().CountAdmins(); err != nil || account.Admin && admins == 1 {
		return cmp.Or[error](err, fault.Conflict("error.last_admin"))
	}
	memberships, err := tx.Memberships().OfAccount(account.ID)
	for _, m := range memberships {
		if m.Role != model.Owner {
			continue
		}
		if owners, err := tx.Memberships().CountOwners(m.ClubID); owners < 2 {
			club, failure := tx.Clubs().Get(m.ClubID)
			return cmp.Or[error](err, failure, fault.Conflict("error.owns_club", "Name", club.Name))
		}
	}
	return err
}
