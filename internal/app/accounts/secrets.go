package accounts

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Authenticate finds who holds a session or an API token.
func (a Accounts) Authenticate(ctx context.Context, secret string) (step.Caller, error) {
	return step.Read(ctx, a.env, func(tx *step.Tx) (step.Caller, error) {
		credential, err := tx.Credentials().Valid(step.HashSecret(secret), tx.Now(), store.Session, store.APIToken)
		if found, err := step.Found(err); !found {
			return step.Caller{}, cmp.Or[error](err, fault.SignedOut("error.bad_token"))
		}
		account, err := tx.Accounts().Get(credential.AccountID)
		return step.Caller{Account: account, Credential: credential.ID}, err
	})
}

// Purge lets the operator remove expired sessions, links and throttles.
func (a Accounts) Purge(ctx context.Context) error {
	return step.Attend(ctx, a.env, func(tx *step.Tx) error {
		if err := tx.Credentials().Purge(tx.Now()); err != nil {
			return err
		}
		return tx.Throttles().Purge(tx.Now())
	})
}
