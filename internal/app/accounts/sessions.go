package accounts

import (
	"cmp"
	"context"
	"strings"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/step"
)

// Session is an account that has just signed in.
type Session struct {
	step.Secret
	Account model.Account
}

// Caller is who acts in the session.
func (s Session) Caller() step.Caller { return step.Caller{Account: s.Account, Credential: s.ID} }

func startSession(tx *step.Tx, account model.Account) (Session, error) {
	secret, err := tx.Issue(model.Credential{Kind: model.Session, AccountID: account.ID})
	return Session{Secret: secret, Account: account}, err
}

// SignIn takes a nickname or an e-mail address as the login. Address is the
// client's, for throttling.
func (a Accounts) SignIn(ctx context.Context, login, password, address string) (Session, error) {
	account, err := step.Read(ctx, a.env, func(tx *step.Tx) (model.Account, error) { return byLogin(tx, login) })
	if _, err := step.Found(err); err != nil {
		return Session{}, err
	}
	limits := guessLimits(cmp.Or(string(account.ID), usertext.Key(login)), address)
	wrong := fault.SignedOut("error.wrong_login")
	if err := a.guess(ctx, limits, password, account, wrong); err != nil {
		return Session{}, err
	}
	return step.Write(ctx, a.env, func(tx *step.Tx) (Session, error) {
		// The password may have been reset while this one was being hashed.
		if now, err := tx.Accounts().Lock(account.ID); err != nil || now.PasswordHash != account.PasswordHash {
			return Session{}, cmp.Or[error](err, wrong)
		}
		if err := tx.Forgive(limits...); err != nil {
			return Session{}, err
		}
		return startSession(tx, account)
	})
}

func byLogin(tx *step.Tx, login string) (model.Account, error) {
	if strings.Contains(login, "@") {
		return tx.Accounts().ByEmail(login)
	}
	return tx.Accounts().ByNick(login)
}

// guess checks a password under the limits, outside any transaction.
func (a Accounts) guess(ctx context.Context, limits []step.Limit, password string, account model.Account, wrong error) error {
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
	return step.Do(ctx, a.env, func(tx *step.Tx) error {
		if err := tx.Caller.NeedAccount(); err != nil {
			return err
		}
		_, err := step.Found(tx.Credentials().Delete(tx.Caller.Credential))
		return err
	})
}
