package store

import (
	"database/sql"

	"gorm.io/gorm"
)

// Notice is one message to an account or to a webhook.
type Notice struct {
	ID                   ID
	AccountID, WebhookID ID
	ClubID               ID
	Kind                 NoticeKind
	Facts                Facts `gorm:"serializer:json"`
	// StaleAt is when the notice is no longer worth sending, or zero.
	StaleAt           Instant
	ReadAt, CreatedAt Instant
}

// Facts are what a notice is about. They name people by id only. The tags are part of the stored format.
type Facts struct {
	Tournament   ID `json:"tournament,omitempty"`
	Match        ID `json:"match,omitempty"`
	Event        ID `json:"event,omitempty"`
	League       ID `json:"league,omitempty"`
	Announcement ID `json:"announcement,omitempty"`
	// Players are by side, where the notice is about a match. By is the one who acted, or
	// who was given a place or a walkover.
	Players []ID `json:"players,omitempty"`
	By      ID   `json:"by,omitempty"`

	Round    int     `json:"round,omitempty"`
	Length   int     `json:"length,omitempty"`
	Table    int     `json:"table,omitempty"`
	Count    int     `json:"count,omitempty"`
	StartsAt Instant `json:"starts_at,omitzero"`
	Deadline Instant `json:"deadline,omitzero"`
}

// Notices are the messages to accounts and webhooks.
type Notices Tx

// Notices leads to the notices.
func (tx Tx) Notices() Notices { return Notices(tx) }

// Create stores notices.
func (s Notices) Create(notices ...Notice) error { return insert(s.db, notices...) }

// Get finds a notice.
func (s Notices) Get(id ID) (Notice, error) { return one[Notice](s.db.Where("id = ?", id)) }

// ByIDs finds many notices.
func (s Notices) ByIDs(ids []ID) (map[ID]Notice, error) {
	return keyed(s.db, "id", ids, func(n Notice) ID { return n.ID })
}

func (s Notices) of(account ID, unread bool) *gorm.DB {
	if unread {
		return s.db.Where("account_id = ? AND read_at IS NULL", account)
	}
	return s.db.Where("account_id = ?", account)
}

// OfAccount lists an account's notices, or only the unread ones, the newest first.
func (s Notices) OfAccount(account ID, unread bool, page Page) ([]Notice, error) {
	return all[Notice](page.of(s.of(account, unread).Order("created_at DESC, id DESC")))
}

// CountUnread is the number of an account's unread notices.
func (s Notices) CountUnread(account ID) (int, error) { return count[Notice](s.of(account, true)) }

// MarkRead marks some of an account's notices as read or, given none, all.
func (s Notices) MarkRead(account ID, ids []ID, now Instant) (marked int, err error) {
	query := s.of(account, true).Model(&Notice{})
	if len(ids) > 0 {
		query = query.Where("id IN ?", ids)
	}
	query = query.Update("read_at", now)
	return int(query.RowsAffected), query.Error
}

// MarkOver marks as read what some accounts have been told about a match.
func (s Notices) MarkOver(match ID, accounts []ID, now Instant) error {
	unread := s.db.Model(&Notice{}).Where("account_id IN ? AND read_at IS NULL", accounts)
	return containing(unread, "facts", `"`+string(match)+`"`).Update("read_at", now).Error
}

// DeleteOfAnnouncement removes the notices that tell of an announcement.
func (s Notices) DeleteOfAnnouncement(a Announcement) error {
	return containing(s.db.Where("club_id = ? AND kind = ?", a.ClubID, Announced), "facts", `"`+string(a.ID)+`"`).Delete(&Notice{}).Error
}

// Purge removes the notices from before a time.
func (s Notices) Purge(before Instant) error {
	return s.db.Where("created_at < ?", before).Delete(&Notice{}).Error
}

// DeleteOfOutsiders removes what a club has told the accounts that do not belong to it.
func (s Notices) DeleteOfOutsiders(club ID) error {
	const told = "FROM notices WHERE club_id = @id AND account_id NOT IN (SELECT account_id FROM memberships WHERE club_id = @id)"
	return execAll(s.db, []string{"DELETE FROM jobs WHERE subject_id IN (SELECT id " + told + ")", "DELETE " + told}, sql.Named("id", club))
}
