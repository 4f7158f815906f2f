package accounts

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// CreateToken makes an API token for the caller.
func (a Accounts) CreateToken(ctx context.Context, label string) (access.Secret, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (access.Secret, error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return access.Secret{}, err
		}
		label, err := usertext.Name("label", label, usertext.MaxName)
		if err != nil {
			return access.Secret{}, err
		}
		if err := access.NeedRoom(tx, tx.Caller.Account.ID, model.TokenQuota, 1); err != nil {
			return access.Secret{}, err
		}
		return access.IssueSecret(tx, model.Credential{Kind: model.APIToken, AccountID: tx.Caller.Account.ID, Label: label})
	})
}

// Tokens lists the caller's API tokens.
func (a Accounts) Tokens(ctx context.Context) ([]model.Credential, error) {
	return txn.Read(ctx, a.env, ownTokens)
}

func ownTokens(tx *txn.Tx) ([]model.Credential, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return nil, err
	}
	return tx.Credentials().List(tx.Caller.Account.ID, model.APIToken)
}

// RevokeToken ends one of the caller's API tokens.
func (a Accounts) RevokeToken(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		tokens, err := ownTokens(tx)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(tokens, func(c model.Credential) bool { return c.ID == id }) {
			return fault.NotFound("error.no_token")
		}
		return txn.Missing(tx.Credentials().Delete(id), "error.no_token")
	})
}
