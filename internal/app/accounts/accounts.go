// Package accounts holds the use cases about who people are: signing up and in,
// passwords, one-time links and API tokens.
package accounts

import (
	"context"
	"errors"
	"net/mail"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Limits, in characters.
const (
	MaxNick  = 40
	maxEmail = 254
)

type Accounts struct{ env txn.Env }

func New(env txn.Env) Accounts { return Accounts{env} }

// Add lets a site administrator create an account that has no password yet.
func (a Accounts) Add(ctx context.Context, nick string, admin bool) (model.Account, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (account model.Account, err error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return account, err
		}
		if account.Nick, err = checkNick(nick); err != nil {
			return account, err
		}
		account.Admin = admin
		return create(tx, account)
	})
}

// SetAdmin lets a site administrator make an account one, or no longer one. The last stays.
func (a Accounts) SetAdmin(ctx context.Context, id model.ID, admin bool) (model.Account, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (account model.Account, err error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return account, err
		}
		admins, err := tx.Accounts().LockAdmins()
		if err != nil {
			return account, err
		}
		switch account, err = tx.Accounts().Lock(id); {
		case err != nil || account.Admin == admin:
			return account, txn.Missing(err, "error.no_account")
		case !admin && admins == 1:
			return account, fault.Conflict("error.last_admin")
		}
		account.Admin = admin
		if err := tx.Accounts().Update(account); err != nil {
			return account, err
		}
		return account, tx.Record(txn.Change{Action: lo.Ternary(admin, "admin-granted", "admin-revoked"), Subject: id})
	})
}

// ByNick finds an account, for a site administrator.
func (a Accounts) ByNick(ctx context.Context, nick string) (model.Account, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) (model.Account, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return model.Account{}, err
		}
		account, err := tx.Accounts().ByNick(nick)
		return account, txn.Missing(err, "refusal.no_nick", "Nick", usertext.Tidy(nick))
	})
}

// Search lists accounts by a part of their nickname or address, for a site administrator.
func (a Accounts) Search(ctx context.Context, text string, page model.Page) ([]model.Account, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) ([]model.Account, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return nil, err
		}
		return tx.Accounts().Search(text, page)
	})
}

// Profile is a change to the caller's own account. Nil fields stay as they are.
type Profile struct {
	Nick, Email *string
	Language    *i18n.Language
	// CurrentPassword is needed for another address, since whoever has that can reset the password.
	CurrentPassword string
}

// Update changes the caller's account. Names in clubs' rosters are the clubs' to change. Address is the client's, for throttling.
func (a Accounts) Update(ctx context.Context, p Profile, address string) (model.Account, error) {
	var limits []access.Limit
	if own := txn.CallerOf(ctx).Account; p.Email != nil && !model.SameEmail(*p.Email, own.Email) && own.PasswordHash != "" {
		if p.CurrentPassword == "" {
			return own, fault.Invalid("current_password", "error.password_for_email")
		}
		limits = guessLimits(string(own.ID), address)
		if err := a.guess(ctx, limits, p.CurrentPassword, own, fault.Invalid("current_password", "error.wrong_password")); err != nil {
			return own, err
		}
	}
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (model.Account, error) {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return account, err
		}
		was := account.Email
		if err := fault.Join(p.apply(&account), checkFree(tx, account), access.Forgive(tx, limits...)); err != nil {
			return account, err
		}
		if !model.SameEmail(was, account.Email) {
			if err := a.readdress(ctx, tx, &account); err != nil {
				return account, err
			}
		}
		return account, raced(tx.Accounts().Update(account))
	})
}

func (p Profile) apply(account *model.Account) error {
	var badNick, badEmail, badLanguage error
	if p.Nick != nil {
		account.Nick, badNick = checkNick(*p.Nick)
	}
	if p.Email != nil && (*p.Email != "" || account.Email != "") {
		account.Email, badEmail = checkEmail(*p.Email)
	}
	if p.Language != nil {
		if account.Language = string(*p.Language); !p.Language.Valid() {
			badLanguage = fault.OneOf("language", i18n.Languages()...)
		}
	}
	return fault.Join(badNick, badEmail, badLanguage)
}

func create(tx *txn.Tx, account model.Account) (model.Account, error) {
	account.ID, account.CalendarKey, account.CreatedAt = model.NewID(), model.NewKey(), tx.Now()
	if err := checkFree(tx, account); err != nil {
		return account, err
	}
	if err := raced(tx.Accounts().Create(account)); err != nil {
		return account, err
	}
	return account, tx.Record(txn.Change{Action: "account-created", Subject: account.ID, Details: model.Details{Value: lo.Ternary(account.Admin, "admin", "")}})
}

func checkFree(tx *txn.Tx, account model.Account) error {
	free := func(holder model.Account, err error, taken *fault.Error) error {
		if found, err := store.Found(err); !found || holder.ID == account.ID {
			return err
		}
		return taken
	}
	byNick, nickErr := tx.Accounts().ByNick(account.Nick)
	byEmail, emailErr := tx.Accounts().ByEmail(account.Email)
	return fault.Join(
		free(byNick, nickErr, fault.Conflict("error.nick_taken").At("nick")),
		free(byEmail, emailErr, fault.Conflict("error.email_taken").At("email")),
	)
}

// raced words the refusal for a nickname or an address that somebody else took after checkFree looked.
func raced(err error) error {
	if errors.Is(err, store.ErrDuplicate) {
		return fault.Conflict("error.nick_or_email_taken")
	}
	return err
}

func checkNick(nick string) (string, error) {
	// The @ is how signing in tells an address from a nickname.
	if strings.Contains(nick, "@") {
		return "", fault.Invalid("nick", "error.nick_at")
	}
	return usertext.Name("nick", nick, MaxNick)
}

func checkEmail(email string) (string, error) {
	email, err := usertext.Name("email", email, maxEmail)
	if err != nil {
		return "", err
	}
	if parsed, err := mail.ParseAddress(email); err != nil || parsed.Address != email {
		return "", fault.Invalid("email", "error.bad_email")
	}
	return email, nil
}
