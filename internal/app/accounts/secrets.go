package accounts

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// An API token lasts until it is revoked.
var lifetimes = map[store.CredentialKind]time.Duration{
	store.Session:    90 * 24 * time.Hour,
	store.SignInLink: 72 * time.Hour,
	store.SetupLink:  24 * time.Hour,
}

// Secret is a credential at the one moment when its text is known.
type Secret struct {
	store.Credential
	Text string
}

// A fast hash is enough, since the text is 128 random bits.
func hashSecret(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

func issue(tx *step.Tx, c store.Credential) (Secret, error) {
	text := strings.ToLower(rand.Text())
	if c.Kind == store.APIToken {
		text = "zary_" + text // so that one that leaks can be recognised
	}
	c.ID, c.Hash, c.CreatedAt = store.NewID(), hashSecret(text), tx.Now()
	if lifetime, ok := lifetimes[c.Kind]; ok {
		c.ExpiresAt = store.At(c.CreatedAt.Add(lifetime))
	}
	return Secret{Credential: c, Text: text}, tx.Credentials().Create(c)
}

// Authenticate finds who holds a session or an API token.
func (a Accounts) Authenticate(ctx context.Context, secret string) (step.Caller, error) {
	return step.Read(ctx, a.env, func(tx *step.Tx) (step.Caller, error) {
		credential, err := tx.Credentials().Valid(hashSecret(secret), tx.Now(), store.Session, store.APIToken)
		if found, err := step.Found(err); !found {
			return step.Caller{}, cmp.Or[error](err, fault.SignedOut("error.bad_token"))
		}
		account, err := tx.Accounts().Get(credential.AccountID)
		return step.Caller{Account: account, Credential: credential.ID}, err
	})
}

// Purge lets the operator remove expired sessions, links and throttles.
func (a Accounts) Purge(ctx context.Context) error {
	return step.Do(ctx, a.env, func(tx *step.Tx) error {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		if err := tx.Credentials().Purge(tx.Now()); err != nil {
			return err
		}
		return tx.Throttles().Purge(tx.Now())
	})
}
