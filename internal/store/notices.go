package store

import (
	"database/sql"
	"strconv"

	"gorm.io/gorm"
)

// Notice is one message to an account or to a webhook.
type Notice struct {
	ID                   ID
	AccountID, WebhookID ID
	ClubID               ID
	Kind                 NoticeKind
	Facts                Facts `gorm:"serializer:json"`
	// SubjectID is what the notice is chiefly about, by which it is found when its cause ends.
	SubjectID ID
	// StaleAt is when the notice ends by itself, or zero.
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
	Import       ID `json:"import,omitempty"`
	Posting      ID `json:"posting,omitempty"`
	Objection    ID `json:"objection,omitempty"`
	// Actor is the account that did it, if somebody did.
	Actor ID `json:"actor,omitempty"`
	// Players are by side, where the notice is about a match. By is the one who acted, or
	// who was given a place, a walkover or a charge.
	Players []ID `json:"players,omitempty"`
	By      ID   `json:"by,omitempty"`

	Round    int     `json:"round,omitempty"`
	Length   int     `json:"length,omitempty"`
	Table    int     `json:"table,omitempty"`
	Count    int     `json:"count,omitempty"`
	StartsAt Instant `json:"starts_at,omitzero"`
	Deadline Instant `json:"deadline,omitzero"`

	// Outcome is how a match ended, and Was how it stood before.
	Outcome *Outcome `json:"outcome,omitempty"`
	Was     *Outcome `json:"was,omitempty"`

	PostingKind PostingKind `json:"posting_kind,omitempty"`
	SidePool    string      `json:"side_pool,omitempty"`
	Amount      int64       `json:"amount,omitempty"`
	WasAmount   int64       `json:"was_amount,omitempty"`
}

// Outcome is a result as a notice tells it. The tags are part of the stored format.
type Outcome struct {
	Winner int `json:"winner"`
	// Points are by side, or nil if the loser's are not known.
	Points       *[2]int64 `json:"points,omitempty"`
	Walkover     bool      `json:"walkover,omitempty"`
	DoubleNoShow bool      `json:"double_no_show,omitempty"`
	// Amount is what the loser pays the winner.
	Amount int64 `json:"amount,omitempty"`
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

// current leaves out the notices whose time has passed, and those whose cause is one row that has since
// changed or gone. Many paths change those rows, so that is asked here, where none can be forgotten.
func current(query *gorm.DB, now Instant) *gorm.DB {
	return query.Where(`(stale_at IS NULL OR stale_at > ?) AND CASE
		WHEN kind = 'invited' THEN EXISTS (SELECT 1 FROM online_matches m WHERE m.id = subject_id AND m.state = 'sought')
		WHEN kind IN ('invitation-taken', 'opponent-waiting', 'late') THEN EXISTS (SELECT 1 FROM online_matches m WHERE m.id = subject_id AND m.state = 'waiting')
		WHEN kind IN ('applied', 'claimed') THEN EXISTS (SELECT 1 FROM applications a WHERE a.club_id = notices.club_id AND a.account_id = coalesce(subject_id, a.account_id))
		WHEN kind IN ('event-soon', 'event-changed', 'event-restored') THEN EXISTS (SELECT 1 FROM events e WHERE e.id = subject_id AND e.cancelled_at IS NULL)
		WHEN kind IN ('charged', 'payment-recorded') THEN NOT EXISTS (SELECT 1 FROM postings p WHERE p.reverses_id = subject_id)
		WHEN kind = 'objected' THEN EXISTS (SELECT 1 FROM objections o WHERE o.id = subject_id AND o.answered_at IS NULL)
		WHEN kind = 'season-disputed' THEN EXISTS (SELECT 1 FROM tournaments t WHERE t.league_id = subject_id AND t.disputes > 0)
		ELSE TRUE END`, now)
}

// Current finds a notice whose cause has not ended.
func (s Notices) Current(id ID, now Instant) (Notice, error) {
	return one[Notice](current(s.db.Where("id = ?", id), now))
}

// About lists people's notices about some subjects, of some kinds or, given nil, of any.
func (s Notices) About(subjects []ID, kinds []NoticeKind) ([]Notice, error) {
	query := s.db.Where("webhook_id IS NULL")
	if kinds != nil {
		query = query.Where("kind IN ?", kinds)
	}
	return among[Notice](query, "subject_id", subjects)
}

// Delete removes people's notices, and the jobs that would send them.
func (s Notices) Delete(ids []ID) error {
	if err := removeBy[Job](s.db.Where("kind IN ?", []JobKind{MailJob, TelegramJob}).Session(&gorm.Session{}), "subject_id", ids); err != nil {
		return err
	}
	return remove[Notice](s.db, ids)
}

// Addressees finds those of some accounts that a club may tell: all but the ones that are in a private
// club's roster and no longer belong to it.
func (s Notices) Addressees(club ID, accounts []ID) (map[ID]Account, error) {
	query := s.db.Where(`NOT EXISTS (SELECT 1 FROM clubs c JOIN players p ON p.club_id = c.id WHERE c.id = ? AND c.admission = 'private' AND p.account_id = accounts.id
		AND NOT EXISTS (SELECT 1 FROM memberships m WHERE m.club_id = c.id AND m.account_id = accounts.id))`, club)
	return keyed(query, "id", accounts, func(a Account) ID { return a.ID })
}

// OfAccount lists an account's current notices, or only the unread ones, the newest first.
func (s Notices) OfAccount(account ID, unread bool, now Instant, page Page) ([]Notice, error) {
	return all[Notice](page.of(current(s.of(account, unread), now).Order("created_at DESC, id DESC")))
}

// CountUnread is the number of an account's unread notices, or most if there are more.
func (s Notices) CountUnread(account ID, now Instant, most int) (int, error) {
	// Given the limit as a parameter, PostgreSQL would plan the query afresh each time.
	unread := current(s.of(account, true), now).Model(&Notice{}).Select("id")
	return value[int](s.db, "SELECT count(*) FROM (? LIMIT "+strconv.Itoa(most)+") AS unread", unread)
}

// MarkRead marks some of an account's notices as read or, given none, all.
func (s Notices) MarkRead(account ID, ids []ID, now Instant) (marked int, err error) {
	query := s.of(account, true).Model(&Notice{})
	if len(ids) > 0 {
		query = query.Where("id IN ?", ids)
	}
	query = query.Update("read_at", now)
	return int(query.RowsAffected), query.Error
}

// DeleteOfAnnouncement removes the notices that tell of an announcement.
func (s Notices) DeleteOfAnnouncement(a Announcement) error {
	return s.db.Where("subject_id = ?", a.ID).Delete(&Notice{}).Error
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
