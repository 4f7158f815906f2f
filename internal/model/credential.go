package model

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// CredentialKind is what a secret is good for.
type CredentialKind string

const (
	Session    CredentialKind = "session"
	APIToken   CredentialKind = "api-token"
	SignInLink CredentialKind = "sign-in-link"
	SetupLink  CredentialKind = "setup-link" // belongs to no account
	// ResetLink is a SignInLink that was sent by mail, and so also verifies the address.
	ResetLink    CredentialKind = "reset-link"
	VerifyLink   CredentialKind = "verify-link"
	TelegramLink CredentialKind = "telegram-link"
)

// Credential is a secret that was handed out. Only its hash is kept.
type Credential struct {
	ID        ID
	Hash      string
	Kind      CredentialKind
	AccountID ID
	Label     string
	CreatedAt Instant
	ExpiresAt Instant // zero for never
}

// Bearer is an account, and the credential that it has shown.
type Bearer struct {
	Account
	CredentialID ID
}

// NewKey is 128 random bits, fit for a link.
func NewKey() string { return strings.ToLower(rand.Text()) }

// HashSecret is a fast hash, which is enough for a key. It also keeps addresses out of the throttles.
func HashSecret(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
