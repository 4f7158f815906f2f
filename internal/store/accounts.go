package store

import (
	"strings"

	"github.com/zaryclub/zary/internal/usertext"
)

// Account is somebody who signs in.
type Account struct {
	ID       ID
	Nick     string
	NickKey  string
	Email    string // empty for an account made on the command line
	EmailKey string
	// PasswordHash is empty until the account has a password.
	PasswordHash    string
	Admin           bool
	Language        string
	TermsAcceptedAt Instant
	CreatedAt       Instant
}

func (a Account) withKeys() Account {
	a.NickKey, a.EmailKey = usertext.Key(a.Nick), emailKey(a.Email)
	return a
}

// emailKey keeps the dots, which tell addresses apart.
func emailKey(email string) string {
	parts := strings.Split(email, ".")
	for i, part := range parts {
		parts[i] = usertext.Key(part)
	}
	return strings.Join(parts, ".")
}

// Accounts are the site's accounts.
type Accounts Tx

// Accounts leads to the accounts.
func (tx Tx) Accounts() Accounts { return Accounts(tx) }

// Create fails with ErrDuplicate if the nickname or the address is taken.
func (s Accounts) Create(a Account) error { return insertNew(s.db, a.withKeys()) }

// Update fails with ErrDuplicate if the nickname or the address is taken.
func (s Accounts) Update(a Account) error { return update(s.db, a.withKeys()) }

// Get finds an account.
func (s Accounts) Get(id ID) (Account, error) { return one[Account](s.db.Where("id = ?", id)) }

// ByIDs finds many accounts.
func (s Accounts) ByIDs(ids []ID) (map[ID]Account, error) {
	return keyed(s.db, "id", ids, func(a Account) ID { return a.ID })
}

// Lock finds an account and holds it until the transaction ends.
func (s Accounts) Lock(id ID) (Account, error) {
	return one[Account](locked(s.db).Where("id = ?", id))
}

// ByNick finds an account by its nickname, compared as names are.
func (s Accounts) ByNick(nick string) (Account, error) {
	return one[Account](s.db.Where("nick_key = ?", usertext.Key(nick)))
}

// ByEmail finds an account by its e-mail address.
func (s Accounts) ByEmail(email string) (Account, error) {
	return one[Account](s.db.Where("email_key = ? AND email_key <> ''", emailKey(email)))
}

// Search lists the accounts whose nickname or address holds the text.
func (s Accounts) Search(text string, page Page) ([]Account, error) {
	query := containing(s.db, "nick_key || ' ' || replace(email_key, '.', '')", usertext.Key(text))
	return all[Account](page.of(query.Order("nick_key")))
}

// Count is the number of accounts.
func (s Accounts) Count() (int, error) { return count[Account](s.db) }

// CountAdmins is the number of site administrators.
func (s Accounts) CountAdmins() (int, error) { return count[Account](s.db.Where("admin")) }
