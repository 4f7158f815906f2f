package step

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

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

// NewKey is 128 random bits, fit for a link.
func NewKey() string { return strings.ToLower(rand.Text()) }

// HashSecret is a fast hash, which is enough for a key. It also keeps addresses out of the throttles.
func HashSecret(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// Issue stores a new credential of a kind.
func (tx *Tx) Issue(c model.Credential) (Secret, error) {
	text := NewKey()
	if c.Kind == model.APIToken {
		text = "zary_" + text // so that one that leaks can be recognised
	}
	c.ID, c.Hash, c.CreatedAt = model.NewID(), HashSecret(text), tx.Now()
	if lifetime, ok := lifetimes[c.Kind]; ok {
		c.ExpiresAt = model.At(c.CreatedAt.Add(lifetime))
	}
	return Secret{Credential: c, Text: text}, tx.Credentials().Create(c)
}
