package store

import "gorm.io/gorm"

// CredentialKind is what a secret is good for.
type CredentialKind string

// The kinds of credential.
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

// Credentials are sessions, tokens and one-time links.
type Credentials Tx

// Credentials leads to the credentials.
func (tx Tx) Credentials() Credentials { return Credentials(tx) }

// Create stores a credential.
func (s Credentials) Create(c Credential) error { return insert(s.db, c) }

// Valid finds a credential of one of the kinds that has not expired.
func (s Credentials) Valid(hash string, now Instant, kinds ...CredentialKind) (Credential, error) {
	return one[Credential](s.db.Where(unexpired, hash, kinds, now))
}

const unexpired = "hash = ? AND kind IN ? AND (expires_at IS NULL OR expires_at > ?)"

// Bearer is an account, and the credential that it has shown.
type Bearer struct {
	Account
	CredentialID ID
}

// Bearer is [Credentials.Valid] with the account, in one query.
func (s Credentials) Bearer(hash string, now Instant, kinds ...CredentialKind) (Bearer, error) {
	return value[Bearer](s.db, "SELECT accounts.*, credentials.id AS credential_id FROM credentials JOIN accounts ON accounts.id = account_id WHERE "+unexpired, hash, kinds, now)
}

// List is an account's credentials of one kind, the newest first.
func (s Credentials) List(account ID, kind CredentialKind) ([]Credential, error) {
	return all[Credential](s.db.Where("account_id = ? AND kind = ?", account, kind).Order("created_at DESC, id"))
}

// Delete fails with ErrNotFound unless this transaction is the one that removes
// the credential, which is what makes a link work once.
func (s Credentials) Delete(id ID) error {
	deleted := s.db.Where("id = ?", id).Delete(&Credential{})
	if deleted.Error == nil && deleted.RowsAffected == 0 {
		return ErrNotFound
	}
	return deleted.Error
}

// Revoke removes an account's credentials of the kinds.
func (s Credentials) Revoke(account ID, kinds ...CredentialKind) error {
	return s.remove(s.db.Where("account_id = ? AND kind IN ?", account, kinds))
}

// RevokeAll removes everybody's credentials of a kind.
func (s Credentials) RevokeAll(kind CredentialKind) error {
	return s.remove(s.db.Where("kind = ?", kind))
}

// Purge removes the credentials that have expired.
func (s Credentials) Purge(now Instant) error { return s.remove(s.db.Where("expires_at <= ?", now)) }

func (Credentials) remove(query *gorm.DB) error { return query.Delete(&Credential{}).Error }
