package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Accounts are the site's accounts.
type Accounts Tx

func (tx Tx) Accounts() Accounts { return Accounts(tx) }

// Create fails with ErrDuplicate if the nickname or the address is taken.
func (s Accounts) Create(a model.Account) error { return insertNew(s.db, a.WithKeys()) }

// Update fails with ErrDuplicate if the nickname or the address is taken.
func (s Accounts) Update(a model.Account) error {
	a = a.WithKeys()
	if err := update(s.db, a); err != nil {
		return err
	}
	return s.db.Exec("UPDATE memberships SET nick_key = ? WHERE account_id = ? AND nick_key <> ?", a.NickKey, a.ID, a.NickKey).Error
}

func (s Accounts) Get(id model.ID) (model.Account, error) {
	return one[model.Account](s.db.Where("id = ?", id))
}

func (s Accounts) ByIDs(ids []model.ID) (map[model.ID]model.Account, error) {
	return mapByIDs(s.db, "id", ids, func(a model.Account) model.ID { return a.ID })
}

// Lock finds an account and holds it until the transaction ends.
func (s Accounts) Lock(id model.ID) (model.Account, error) {
	return one[model.Account](locked(s.db).Where("id = ? AND deleted_at IS NULL", id))
}

// ByNick finds an account by its nickname, compared as names are.
func (s Accounts) ByNick(nick string) (model.Account, error) {
	return one[model.Account](s.db.Where("nick_key = ? AND deleted_at IS NULL", usertext.Key(nick)))
}

// ByEmail finds an account by its e-mail address.
func (s Accounts) ByEmail(email string) (model.Account, error) {
	return one[model.Account](s.db.Where("email_key = ? AND email_key <> ''", model.EmailKey(email)))
}

// ByUnsubscribeKey finds an account by the key in its link to unsubscribe.
func (s Accounts) ByUnsubscribeKey(key string) (model.Account, error) {
	return one[model.Account](s.db.Where("unsubscribe_key = ? AND unsubscribe_key <> ''", usertext.Key(key)))
}

// ByCalendarKey finds an account by the key of its calendar feed.
func (s Accounts) ByCalendarKey(key string) (model.Account, error) {
	return one[model.Account](s.db.Where("calendar_key = ? AND calendar_key <> ''", usertext.Key(key)))
}

// InChat lists the accounts that are linked to a chat of Telegram.
func (s Accounts) InChat(chat int64) ([]model.Account, error) {
	return all[model.Account](s.db.Where("telegram_chat = ? AND telegram_chat <> 0", chat))
}

// LeaveChat unlinks every account from a chat of Telegram.
func (s Accounts) LeaveChat(chat int64) error {
	return s.db.Exec("UPDATE accounts SET telegram_chat = 0 WHERE telegram_chat = ? AND telegram_chat <> 0", chat).Error
}

// Search lists the accounts whose nickname or address holds the text.
func (s Accounts) Search(text string, page model.Page) ([]model.Account, error) {
	query := containing(s.db.Where("deleted_at IS NULL"), "nick_key || ' ' || replace(email_key, '.', '')", usertext.Key(text))
	return all[model.Account](paged(page, query.Order("nick_key")))
}

// Count is the number of accounts.
func (s Accounts) Count() (int, error) { return count[model.Account](s.db) }

// CountAdmins is the number of site administrators.
func (s Accounts) CountAdmins() (int, error) { return count[model.Account](s.db.Where("admin")) }

// LockAdmins holds the site administrators until the transaction ends, and counts them.
func (s Accounts) LockAdmins() (int, error) {
	admins, err := all[model.Account](locked(s.db).Where("admin").Order("id"))
	return len(admins), err
}

// Empty clears an account of all but its id and an anonymous nickname, and deletes the records that concern nobody else.
func (s Accounts) Empty(a model.Account, nick string, now model.Instant) error {
	if err := s.Update(model.Account{ID: a.ID, Nick: nick, CreatedAt: a.CreatedAt, DeletedAt: now}); err != nil {
		return err
	}
	return execAll(s.db, []string{
		"DELETE FROM jobs WHERE subject_id = @id OR subject_id IN (SELECT id FROM notices WHERE account_id = @id)",
		"DELETE FROM notices WHERE account_id = @id",
		"DELETE FROM objections WHERE account_id = @id",
		"DELETE FROM pictures WHERE account_id = @id",
		"DELETE FROM messages WHERE from_id = @id OR to_id = @id",
		"DELETE FROM students WHERE account_id = @id",
		"DELETE FROM club_answers WHERE account_id = @id",
		"DELETE FROM mutes WHERE account_id = @id",
		"DELETE FROM blocks WHERE account_id = @id OR blocked_id = @id",
		"DELETE FROM credentials WHERE account_id = @id",
		"DELETE FROM merges WHERE from_account_id = @id",
		"DELETE FROM applications WHERE account_id = @id",
		"DELETE FROM memberships WHERE account_id = @id",
	}, sql.Named("id", a.ID))
}

// Admins lists the site's administrators.
func (s Accounts) Admins() ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM accounts WHERE admin")
}
