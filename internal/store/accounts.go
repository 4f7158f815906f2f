package store

import (
	"cmp"
	"database/sql"
	"strings"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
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
	// DeletedAt is set on the empty row that a deleted account leaves for the records that refer to it.
	DeletedAt Instant

	EmailVerifiedAt Instant
	// SeenLanguage is the one in which the holder signed up, or else first set up notices.
	SeenLanguage string
	// TelegramChat is 0 until the holder has linked one.
	TelegramChat int64
	Choices      Choices `gorm:"serializer:json"`
	// The keys are the secret parts of links, and empty until they are needed.
	UnsubscribeKey, CalendarKey string
}

// Reads is the language in which to write to the holder.
func (a Account) Reads() i18n.Language {
	return i18n.Language(cmp.Or(a.Language, a.SeenLanguage, string(i18n.English)))
}

// Reachable reports whether the holder has an address on a channel that is known to be theirs.
func (a Account) Reachable(channel Channel) bool {
	return channel == ByMail && !a.EmailVerifiedAt.IsZero() || channel == ByTelegram && a.TelegramChat != 0
}

// SameEmail reports whether two addresses are one.
func SameEmail(a, b string) bool { return emailKey(a) == emailKey(b) }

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
func (s Accounts) Update(a Account) error {
	a = a.withKeys()
	if err := update(s.db, a); err != nil {
		return err
	}
	return s.db.Exec("UPDATE memberships SET nick_key = ? WHERE account_id = ? AND nick_key <> ?", a.NickKey, a.ID, a.NickKey).Error
}

// Get finds an account.
func (s Accounts) Get(id ID) (Account, error) { return one[Account](s.db.Where("id = ?", id)) }

// ByIDs finds many accounts.
func (s Accounts) ByIDs(ids []ID) (map[ID]Account, error) {
	return keyed(s.db, "id", ids, func(a Account) ID { return a.ID })
}

// Lock finds an account and holds it until the transaction ends.
func (s Accounts) Lock(id ID) (Account, error) {
	return one[Account](locked(s.db).Where("id = ? AND deleted_at IS NULL", id))
}

// ByNick finds an account by its nickname, compared as names are.
func (s Accounts) ByNick(nick string) (Account, error) {
	return one[Account](s.db.Where("nick_key = ? AND deleted_at IS NULL", usertext.Key(nick)))
}

// ByEmail finds an account by its e-mail address.
func (s Accounts) ByEmail(email string) (Account, error) {
	return one[Account](s.db.Where("email_key = ? AND email_key <> ''", emailKey(email)))
}

// ByUnsubscribeKey finds whose link that is.
func (s Accounts) ByUnsubscribeKey(key string) (Account, error) {
	return one[Account](s.db.Where("unsubscribe_key = ? AND unsubscribe_key <> ''", usertext.Key(key)))
}

// ByCalendarKey finds whose feed that is.
func (s Accounts) ByCalendarKey(key string) (Account, error) {
	return one[Account](s.db.Where("calendar_key = ? AND calendar_key <> ''", usertext.Key(key)))
}

// InChat lists the accounts that are linked to a chat of Telegram.
func (s Accounts) InChat(chat int64) ([]Account, error) {
	return all[Account](s.db.Where("telegram_chat = ? AND telegram_chat <> 0", chat))
}

// LeaveChat unlinks every account from a chat of Telegram.
func (s Accounts) LeaveChat(chat int64) error {
	return s.db.Exec("UPDATE accounts SET telegram_chat = 0 WHERE telegram_chat = ? AND telegram_chat <> 0", chat).Error
}

// Search lists the accounts whose nickname or address holds the text.
func (s Accounts) Search(text string, page Page) ([]Account, error) {
	query := containing(s.db.Where("deleted_at IS NULL"), "nick_key || ' ' || replace(email_key, '.', '')", usertext.Key(text))
	return all[Account](page.of(query.Order("nick_key")))
}

// Count is the number of accounts.
func (s Accounts) Count() (int, error) { return count[Account](s.db) }

// CountAdmins is the number of site administrators.
func (s Accounts) CountAdmins() (int, error) { return count[Account](s.db.Where("admin")) }

// LockAdmins holds the site administrators until the transaction ends, and counts them.
func (s Accounts) LockAdmins() (int, error) {
	admins, err := all[Account](locked(s.db).Where("admin").Order("id"))
	return len(admins), err
}

// Empty leaves of an account only its id, under a nickname that says nothing, and removes what is its alone.
func (s Accounts) Empty(a Account, nick string, now Instant) error {
	if err := s.Update(Account{ID: a.ID, Nick: nick, CreatedAt: a.CreatedAt, DeletedAt: now}); err != nil {
		return err
	}
	return execAll(s.db, []string{
		"DELETE FROM jobs WHERE subject_id = @id OR subject_id IN (SELECT id FROM notices WHERE account_id = @id)",
		"DELETE FROM notices WHERE account_id = @id",
		"DELETE FROM objections WHERE account_id = @id",
		"DELETE FROM credentials WHERE account_id = @id",
		"DELETE FROM merges WHERE from_account_id = @id",
		"DELETE FROM applications WHERE account_id = @id",
		"DELETE FROM memberships WHERE account_id = @id",
	}, sql.Named("id", a.ID))
}
