package store

import (
	"database/sql"
	"strconv"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Notices are the messages to accounts and webhooks.
type Notices Tx

func (tx Tx) Notices() Notices { return Notices(tx) }

func (s Notices) Create(notices ...model.Notice) error { return insert(s.db, notices...) }

func (s Notices) Get(id model.ID) (model.Notice, error) {
	return one[model.Notice](s.db.Where("id = ?", id))
}

func (s Notices) ByIDs(ids []model.ID) (map[model.ID]model.Notice, error) {
	return mapByIDs(s.db, "id", ids, func(n model.Notice) model.ID { return n.ID })
}

func (s Notices) of(account model.ID, unread bool) *gorm.DB {
	if unread {
		return s.db.Where("account_id = ? AND read_at IS NULL", account)
	}
	return s.db.Where("account_id = ?", account)
}

// current leaves out the notices whose time has passed, and those whose cause is one row that has since
// changed or gone. Checking on reading spares the many places that change those rows from having to.
func current(query *gorm.DB, now model.Instant) *gorm.DB {
	return query.Where(`(stale_at IS NULL OR stale_at > ?) AND CASE
		WHEN kind = 'invited' THEN EXISTS (SELECT 1 FROM online_matches m WHERE m.id = subject_id AND m.state = 'sought')
		WHEN kind IN ('invitation-taken', 'opponent-waiting', 'late') THEN EXISTS (SELECT 1 FROM online_matches m WHERE m.id = subject_id AND m.state = 'waiting')
		WHEN kind = 'your-turn' THEN EXISTS (SELECT 1 FROM online_matches m WHERE m.id = subject_id AND m.state = 'playing' AND m.since < notices.created_at)
		WHEN kind IN ('applied', 'claimed') THEN EXISTS (SELECT 1 FROM applications a WHERE a.club_id = notices.club_id AND a.account_id = coalesce(subject_id, a.account_id))
		WHEN kind IN ('event-soon', 'event-changed', 'event-restored') THEN EXISTS (SELECT 1 FROM events e WHERE e.id = subject_id AND e.cancelled_at IS NULL)
		WHEN kind IN ('charged', 'payment-recorded') THEN NOT EXISTS (SELECT 1 FROM postings p WHERE p.reverses_id = subject_id)
		WHEN kind = 'objected' THEN EXISTS (SELECT 1 FROM objections o WHERE o.id = subject_id AND o.answered_at IS NULL)
		WHEN kind = 'season-disputed' THEN EXISTS (SELECT 1 FROM tournaments t WHERE t.league_id = subject_id AND t.disputes > 0)
		ELSE TRUE END`, now)
}

// Current finds a notice whose cause has not ended.
func (s Notices) Current(id model.ID, now model.Instant) (model.Notice, error) {
	return one[model.Notice](current(s.db.Where("id = ?", id), now))
}

// About lists people's notices about some subjects, of some kinds or, given nil, of any.
func (s Notices) About(subjects []model.ID, kinds []model.NoticeKind) ([]model.Notice, error) {
	query := s.db.Where("webhook_id IS NULL")
	if kinds != nil {
		query = query.Where("kind IN ?", kinds)
	}
	return byIDs[model.Notice](query, "subject_id", subjects)
}

// Delete removes people's notices, and the jobs that would send them.
func (s Notices) Delete(ids []model.ID) error {
	if err := removeBy[model.Job](s.db.Where("kind IN ?", model.Channels()).Session(&gorm.Session{}), "subject_id", ids); err != nil {
		return err
	}
	return remove[model.Notice](s.db, ids)
}

// Addressees finds those of some accounts that a club may tell: all but the ones that are in a private
// club's roster and no longer belong to it.
func (s Notices) Addressees(club model.ID, accounts []model.ID) (map[model.ID]model.Account, error) {
	query := s.db.Select("*, EXISTS (SELECT 1 FROM subscriptions WHERE account_id = accounts.id) AS subscribed").Where(`NOT EXISTS (SELECT 1 FROM clubs c JOIN players p ON p.club_id = c.id WHERE c.id = ? AND c.admission = 'private' AND p.account_id = accounts.id
		AND NOT EXISTS (SELECT 1 FROM memberships m WHERE m.club_id = c.id AND m.account_id = accounts.id))`, club)
	return mapByIDs(query, "id", accounts, func(a model.Account) model.ID { return a.ID })
}

// OfAccount lists an account's current notices, or only the unread ones, the newest first.
func (s Notices) OfAccount(account model.ID, unread bool, now model.Instant, page model.Page) ([]model.Notice, error) {
	return all[model.Notice](paged(page, current(s.of(account, unread), now).Order("created_at DESC, id DESC")))
}

// Unread lists an account's n newest unread notices, with only their ids, kinds and subjects.
func (s Notices) Unread(account model.ID, now model.Instant, n int) ([]model.Notice, error) {
	// Given the limit as a parameter, PostgreSQL would plan the query afresh each time.
	unread := current(s.of(account, true), now).Model(&model.Notice{}).Select("id, kind, subject_id").Order("created_at DESC")
	return rawAll[model.Notice](s.db, "? LIMIT "+strconv.Itoa(n), unread)
}

// MarkRead marks some of an account's notices as read or, given none, all.
func (s Notices) MarkRead(account model.ID, ids []model.ID, now model.Instant) (marked int, err error) {
	query := s.of(account, true).Model(&model.Notice{})
	if len(ids) > 0 {
		query = query.Where("id IN ?", ids)
	}
	query = query.Update("read_at", now)
	return int(query.RowsAffected), query.Error
}

// DeleteOfAnnouncement removes the notices that tell of an announcement.
func (s Notices) DeleteOfAnnouncement(a model.Announcement) error {
	return s.db.Where("subject_id = ?", a.ID).Delete(&model.Notice{}).Error
}

// Purge removes the notices from before a time.
func (s Notices) Purge(before model.Instant) error {
	return s.db.Where("created_at < ?", before).Delete(&model.Notice{}).Error
}

// DeleteOfOutsiders removes what a club has told the accounts that do not belong to it.
func (s Notices) DeleteOfOutsiders(club model.ID) error {
	const told = "FROM notices WHERE club_id = @id AND account_id NOT IN (SELECT account_id FROM memberships WHERE club_id = @id)"
	return execAll(s.db, []string{"DELETE FROM jobs WHERE subject_id IN (SELECT id " + told + ")", "DELETE " + told}, sql.Named("id", club))
}
