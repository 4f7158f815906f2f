package access

import (
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// An API token lasts until it is revoked.
var lifetimes = map[model.CredentialKind]time.Duration{
	model.Session:      90 * 24 * time.Hour,
	model.SignInLink:   72 * time.Hour,
	model.SetupLink:    24 * time.Hour,
	model.VerifyLink:   7 * 24 * time.Hour,
	model.ResetLink:    2 * time.Hour,
	model.TelegramLink: time.Hour,
}

// Secret is a credential at the one moment when its text is known.
type Secret struct {
	model.Credential
	Text string
}

// IssueSecret stores a new credential of a kind.
func IssueSecret(tx *txn.Tx, c model.Credential) (Secret, error) {
	text := model.NewKey()
	if c.Kind == model.APIToken {
		text = "zary_" + text // so that one that leaks can be recognised
	}
	c.ID, c.Hash, c.CreatedAt = model.NewID(), model.HashSecret(text), tx.Now()
	if lifetime, ok := lifetimes[c.Kind]; ok {
		c.ExpiresAt = model.At(c.CreatedAt.Add(lifetime))
	}
	return Secret{Credential: c, Text: text}, tx.Credentials().Create(c)
}
