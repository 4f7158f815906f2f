package accounts

import (
	"cmp"
	"context"
	"strings"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Session is an account that has just signed in.
type Session struct {
	access.Secret
	Account model.Account
}

// Caller is who acts in the session.
func (s Session) Caller() txn.Caller { return txn.Caller{Account: s.Account, Credential: s.ID} }

func startSession(tx *txn.Tx, account model.Account) (Session, error) {
	secret, err := access.IssueSecret(tx, model.Credential{Kind: model.Session, AccountID: account.ID})
	return Session{Secret: secret, Account: account}, err
}

// SignIn takes a nickname or an e-mail address as the login. Address is the
// client's, for throttling.
func (a Accounts) SignIn(ctx context.Context, login, password, address string) (Session, error) {
	account, err := txn.Read(ctx, a.env, func(tx *txn.Tx) (model.Account, error) { return byLogin(tx, login) })
	if _, err := store.Found(err); err != nil {
		return Session{}, err
	}
	limits := guessLimits(cmp.Or(string(account.ID), usertext.Key(login)), address)
	wrong := fault.SignedOut("error.wrong_login")
	if err := a.guess(ctx, limits, password, account, wrong); err != nil {
		return Session{}, err
	}
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Session, error) {
		// The password may have been reset while this one was being hashed.
		if now, err := tx.Accounts().Lock(account.ID); err != nil || now.PasswordHash != account.PasswordHash {
			return Session{}, cmp.Or[error](err, wrong)
		}
		if err := access.Forgive(tx, limits...); err != nil {
			return Session{}, err
		}
		return startSession(tx, account)
	})
}

func byLogin(tx *txn.Tx, login string) (model.Account, error) {
	if strings.Contains(login, "@") {
		return tx.Accounts().ByEmail(login)
	}
	return tx.Accounts().ByNick(login)
}

// guess checks a password under the limits, outside any transaction.
func (a Accounts) guess(ctx context.Context, limits []access.Limit, password string, account model.Account, wrong error) error {
	if err := a.attempt(ctx, limits...); err != nil {
		return err
	}
	if fits, err := passwordFits(ctx, password, account.PasswordHash); !fits {
		return cmp.Or(err, wrong)
	}
	return nil
}

// SignOut ends the session or revokes the token that the caller showed.
func (a Accounts) SignOut(ctx context.Context) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		if err := tx.Caller.NeedAccount(); err != nil {
			return err
		}
		_, err := store.Found(tx.Credentials().Delete(tx.Caller.Credential))
		return err
	})
}
