package accounts

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/step"
)

// Authenticate finds who holds a session or an API token.
func (a Accounts) Authenticate(ctx context.Context, secret string) (step.Caller, error) {
	return step.Glance(ctx, a.env, func(tx *step.Tx) (step.Caller, error) {
		bearer, err := tx.Credentials().Bearer(step.HashSecret(secret), tx.Now(), model.Session, model.APIToken)
		if found, err := step.Found(err); !found {
			return step.Caller{}, cmp.Or[error](err, fault.SignedOut("error.bad_token"))
		}
		return step.Caller{Account: bearer.Account, Credential: bearer.CredentialID}, nil
	})
}

// Purge lets the operator remove expired sessions, links, throttles and keyed requests.
func (a Accounts) Purge(ctx context.Context) error {
	return step.Attend(ctx, a.env, func(tx *step.Tx) error {
		if err := tx.Credentials().Purge(tx.Now()); err != nil {
			return err
		}
		if err := tx.Requests().Purge(model.At(tx.Now().Add(-step.RequestLifetime))); err != nil {
			return err
		}
		return tx.Throttles().Purge(tx.Now())
	})
}
