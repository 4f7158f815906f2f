package accounts

import (
	"context"
	"unicode/utf8"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// The length of a password, in characters.
const (
	MinPassword = 8
	maxPassword = 200
)

func checkPassword(password string) error {
	switch n := utf8.RuneCountInString(password); {
	case n < MinPassword:
		return fault.Invalid("password", "error.too_short", "Count", MinPassword)
	case n > maxPassword:
		return fault.Invalid("password", "error.too_long", "Count", maxPassword)
	}
	return nil
}

// ChangePassword ends all the caller's sessions, and starts a new one.
func (a Accounts) ChangePassword(ctx context.Context, current, password, address string) (Session, error) {
	caller := txn.CallerOf(ctx)
	if err := caller.NeedAccount(); err != nil {
		return Session{}, err
	}
	if err := checkPassword(password); err != nil {
		return Session{}, err
	}
	limits := guessLimits(string(caller.Account.ID), address)
	if err := a.guess(ctx, limits, current, caller.Account, fault.Invalid("current_password", "error.wrong_password")); err != nil {
		return Session{}, err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return Session{}, err
	}
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Session, error) {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return Session{}, err
		}
		if err := access.Forgive(tx, limits...); err != nil {
			return Session{}, err
		}
		return setPassword(tx, account, hash)
	})
}

func setPassword(tx *txn.Tx, account model.Account, hash string) (Session, error) {
	account.PasswordHash = hash
	if err := tx.Accounts().Update(account); err != nil {
		return Session{}, err
	}
	if err := tx.Credentials().Revoke(account.ID, model.Session, model.SignInLink, model.ResetLink); err != nil {
		return Session{}, err
	}
	if err := tx.Record(txn.Change{Action: "password-set", Subject: account.ID}); err != nil {
		return Session{}, err
	}
	return startSession(tx, account)
}

// Link is a one-time link with which somebody chooses a password and signs in.
type Link struct {
	access.Secret
	Account model.Account
}

// Path is the link's address within the site.
func (l Link) Path() string { return "/link/" + l.Text }

// IssueLink is for a site administrator. It cancels the account's earlier links.
func (a Accounts) IssueLink(ctx context.Context, id model.ID) (Link, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (link Link, err error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return link, err
		}
		if link.Account, err = tx.Accounts().Lock(id); err != nil {
			return link, txn.Missing(err, "error.no_account")
		}
		if err := tx.Credentials().Revoke(id, model.SignInLink); err != nil {
			return link, err
		}
		if link.Secret, err = access.IssueSecret(tx, model.Credential{Kind: model.SignInLink, AccountID: id}); err != nil {
			return link, err
		}
		return link, tx.Record(txn.Change{Action: "link-issued", Subject: id})
	})
}

// CheckLink finds whose link it is without using it up, since messengers open
// links to preview them.
func (a Accounts) CheckLink(ctx context.Context, secret string) (Link, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) (link Link, err error) {
		if link.Credential, err = tx.Credentials().Valid(model.HashSecret(secret), tx.Now(), model.SignInLink, model.ResetLink); err != nil {
			return link, txn.Missing(err, "error.bad_link")
		}
		link.Account, err = tx.Accounts().Get(link.AccountID)
		return link, err
	})
}

// UseLink sets the password of the link's account, ends its sessions, and its tokens if it had
// a password before, and starts a new session. The terms must be accepted if the account has not done so before.
func (a Accounts) UseLink(ctx context.Context, secret, password string, acceptTerms bool) (Session, error) {
	link, err := a.CheckLink(ctx, secret)
	if err != nil {
		return Session{}, err
	}
	if err := fault.Join(checkPassword(password), checkTerms(acceptTerms || !link.Account.TermsAcceptedAt.IsZero())); err != nil {
		return Session{}, err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return Session{}, err
	}
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Session, error) {
		account, err := tx.Accounts().Lock(link.AccountID)
		if err != nil {
			return Session{}, err
		}
		if err := tx.Credentials().Delete(link.ID); err != nil {
			return Session{}, txn.Missing(err, "error.bad_link")
		}
		if account.TermsAcceptedAt.IsZero() {
			account.TermsAcceptedAt = tx.Now()
		}
		if link.Kind == model.ResetLink {
			markVerified(tx, &account)
		}
		if account.PasswordHash != "" { // The reset may be meant to lock a thief out.
			if err := tx.Credentials().Revoke(account.ID, model.APIToken); err != nil {
				return Session{}, err
			}
		}
		return setPassword(tx, account, hash)
	})
}
