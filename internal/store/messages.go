package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

// Messages are what the players of a match write to each other, and their ways of not hearing it.
type Messages Tx

func (tx Tx) Messages() Messages { return Messages(tx) }

func (s Messages) Create(m model.Message) error { return insert(s.db, m) }

// OfMatches lists the messages of some matches, each one's in order.
func (s Messages) OfMatches(matches ...model.ID) ([]model.Message, error) {
	return byIDs[model.Message](s.db.Order("created_at, id"), "match_id", matches)
}

// OfAccount lists those that an account has written or been sent, in order.
func (s Messages) OfAccount(account model.ID) ([]model.Message, error) {
	return all[model.Message](s.db.Where("from_id = ? OR to_id = ?", account, account).Order("created_at, id"))
}

// Purge removes the messages from before a time, and the mutes that then have none to hide.
func (s Messages) Purge(before model.Instant) error {
	return execAll(s.db, []string{
		"DELETE FROM messages WHERE created_at < @before",
		"DELETE FROM mutes WHERE created_at < @before AND match_id NOT IN (SELECT match_id FROM messages)",
	}, sql.Named("before", before))
}

// Muted reports whether an account has muted a match.
func (s Messages) Muted(account, match model.ID) (bool, error) {
	n, err := count[model.Mute](s.db.Where("account_id = ? AND match_id = ?", account, match))
	return n > 0, err
}

func (s Messages) SetMuted(m model.Mute, on bool) error {
	if on {
		return upsert(s.db, []string{"account_id", "match_id"}, []string{"created_at"}, m)
	}
	return s.db.Where("account_id = ? AND match_id = ?", m.AccountID, m.MatchID).Delete(&model.Mute{}).Error
}

// Blocks reports whether one account has blocked another.
func (s Messages) Blocks(account, other model.ID) (bool, error) {
	n, err := count[model.Block](s.db.Where("account_id = ? AND blocked_id = ?", account, other))
	return n > 0, err
}

func (s Messages) SetBlocked(b model.Block, on bool) error {
	if on {
		return upsert(s.db, []string{"account_id", "blocked_id"}, []string{"created_at"}, b)
	}
	return s.db.Where("account_id = ? AND blocked_id = ?", b.AccountID, b.BlockedID).Delete(&model.Block{}).Error
}

// BlockedBy lists whom an account has blocked, the latest first.
func (s Messages) BlockedBy(account model.ID, page model.Page) ([]model.Block, error) {
	return all[model.Block](paged(page, s.db.Select("blocks.*, accounts.nick").Joins("JOIN accounts ON accounts.id = blocked_id").
		Where("account_id = ?", account).Order("blocks.created_at DESC, blocked_id")))
}
