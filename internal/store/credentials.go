package store

import (
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Credentials are sessions, tokens and one-time links.
type Credentials Tx

func (tx Tx) Credentials() Credentials { return Credentials(tx) }

func (s Credentials) Create(c model.Credential) error { return insert(s.db, c) }

// Valid finds a credential of one of the kinds that has not expired.
func (s Credentials) Valid(hash string, now model.Instant, kinds ...model.CredentialKind) (model.Credential, error) {
	return one[model.Credential](s.db.Where(unexpired, hash, kinds, now))
}

const unexpired = "hash = ? AND kind IN ? AND (expires_at IS NULL OR expires_at > ?)"

// Bearer is [Credentials.Valid] with the account, in one query.
func (s Credentials) Bearer(hash string, now model.Instant, kinds ...model.CredentialKind) (model.Bearer, error) {
	return rawOne[model.Bearer](s.db, "SELECT accounts.*, credentials.id AS credential_id FROM credentials JOIN accounts ON accounts.id = account_id WHERE "+unexpired, hash, kinds, now)
}

// List is an account's credentials of one kind, the newest first.
func (s Credentials) List(account model.ID, kind model.CredentialKind) ([]model.Credential, error) {
	return all[model.Credential](s.db.Where("account_id = ? AND kind = ?", account, kind).Order("created_at DESC, id"))
}

// Delete fails with ErrNotFound unless this transaction is the one that removes
// the credential, which is what makes a link work once.
func (s Credentials) Delete(id model.ID) error {
	deleted := s.db.Where("id = ?", id).Delete(&model.Credential{})
	if deleted.Error == nil && deleted.RowsAffected == 0 {
		return ErrNotFound
	}
	return deleted.Error
}

func (s Credentials) Revoke(account model.ID, kinds ...model.CredentialKind) error {
	return s.remove(s.db.Where("account_id = ? AND kind IN ?", account, kinds))
}

// RevokeAll removes everybody's credentials of a kind.
func (s Credentials) RevokeAll(kind model.CredentialKind) error {
	return s.remove(s.db.Where("kind = ?", kind))
}

// Purge removes the credentials that have expired.
func (s Credentials) Purge(now model.Instant) error {
	return s.remove(s.db.Where("expires_at <= ?", now))
}

func (Credentials) remove(query *gorm.DB) error { return query.Delete(&model.Credential{}).Error }
