package accounts

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Authenticate finds who holds a session or an API token.
func (a Accounts) Authenticate(ctx context.Context, secret string) (txn.Caller, error) {
	return txn.Glance(ctx, a.env, func(tx *txn.Tx) (txn.Caller, error) {
		bearer, err := tx.Credentials().Bearer(model.HashSecret(secret), tx.Now(), model.Session, model.APIToken)
		if found, err := store.Found(err); !found {
			return txn.Caller{}, cmp.Or[error](err, fault.SignedOut("error.bad_token"))
		}
		return txn.Caller{Account: bearer.Account, Credential: bearer.CredentialID}, nil
	})
}

// Purge lets the operator remove expired sessions, links, throttles and keyed requests.
func (a Accounts) Purge(ctx context.Context) error {
	return txn.Attend(ctx, a.env, func(tx *txn.Tx) error {
		if err := tx.Credentials().Purge(tx.Now()); err != nil {
			return err
		}
		if err := tx.Requests().Purge(model.At(tx.Now().Add(-txn.RequestLifetime))); err != nil {
			return err
		}
		return tx.Throttles().Purge(tx.Now())
	})
}
