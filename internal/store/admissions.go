package store

import (
	"database/sql"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Applications are requests to join a club, which wait for a director. Write them under their club's lock.
type Applications Tx

func (tx Tx) Applications() Applications { return Applications(tx) }

func (s Applications) in(club model.ID) *gorm.DB {
	return s.db.Select(`applications.*, nick, coalesce(name, '') AS name, (SELECT own.id FROM players own
		WHERE own.club_id = applications.club_id AND own.account_id = applications.account_id AND EXISTS (SELECT 1 FROM ratings WHERE ratings.player_id = own.id)
			AND EXISTS (SELECT 1 FROM ratings WHERE ratings.player_id = applications.player_id)) AS merges_id`).Joins("JOIN accounts ON accounts.id = applications.account_id").
		Joins("LEFT JOIN players ON players.id = player_id").Where("applications.club_id = ?", club)
}

// Put stores an application, in place of the account's earlier one.
func (s Applications) Put(a model.Application) error {
	return upsert(s.db, []string{"club_id", "account_id"}, []string{"player_id"}, a)
}

func (s Applications) Get(club, account model.ID) (model.Application, error) {
	return one[model.Application](s.in(club).Where("applications.account_id = ?", account))
}

// OfClub lists a club's applications, the oldest first.
func (s Applications) OfClub(club model.ID, page model.Page) ([]model.Application, error) {
	return all[model.Application](paged(page, s.in(club).Order("applications.created_at, applications.account_id")))
}

// Delete removes an account's application, if it has one.
func (s Applications) Delete(club, account model.ID) error {
	return s.db.Where("club_id = ? AND account_id = ?", club, account).Delete(&model.Application{}).Error
}

// Redirect points the applications and invitations for one player at another. It deletes the application of the account that has the other already.
func (s Applications) Redirect(from model.ID, to model.Player) error {
	statements := []string{"DELETE FROM applications WHERE player_id = @from AND account_id = @holder"}
	for _, r := range referencesOf(claim) {
		statements = append(statements, r.handOver("TRUE")...)
	}
	return execAll(s.db, statements, sql.Named("from", from), sql.Named("to", to.ID), sql.Named("holder", to.AccountID))
}

// Invitations are the clubs' links. Write them under their club's lock.
type Invitations Tx

func (tx Tx) Invitations() Invitations { return Invitations(tx) }

func (s Invitations) valid(now model.Instant) *gorm.DB {
	return s.db.Select("invitations.*, coalesce(name, '') AS name").Joins("LEFT JOIN players ON players.id = player_id").Where("expires_at > ?", now)
}

// Create stores an invitation, and removes those of its club that have expired.
func (s Invitations) Create(i model.Invitation) error {
	if err := s.db.Where("club_id = ? AND expires_at <= ?", i.ClubID, i.CreatedAt).Delete(&model.Invitation{}).Error; err != nil {
		return err
	}
	return insert(s.db, i)
}

// BySecret finds an invitation that still works.
func (s Invitations) BySecret(secret string, now model.Instant) (model.Invitation, error) {
	return one[model.Invitation](s.valid(now).Where("secret = ?", usertext.Key(secret)))
}

// RemovedSince reports whether somebody has taken an account out of the club since an invitation was made.
func (s Invitations) RemovedSince(i model.Invitation, account model.ID) (bool, error) {
	return rawOne[bool](s.db, `SELECT EXISTS (SELECT 1 FROM audit_entries WHERE club_id = ? AND created_at >= ? AND (created_at > ? OR id > ?)
		AND action = 'member-left' AND subject_id = ? AND coalesce(account_id <> subject_id, TRUE))`, i.ClubID, i.CreatedAt, i.CreatedAt, i.ID, account)
}

// OfClub lists a club's invitations that still work, the newest first.
func (s Invitations) OfClub(club model.ID, now model.Instant, page model.Page) ([]model.Invitation, error) {
	return all[model.Invitation](paged(page, s.valid(now).Where("invitations.club_id = ?", club).Order("invitations.created_at DESC, invitations.id DESC")))
}

// For lists the personal links for a player that still work.
func (s Invitations) For(player model.ID, now model.Instant) ([]model.Invitation, error) {
	return all[model.Invitation](s.valid(now).Where("player_id = ?", player))
}

// Delete removes one of a club's invitations, if it is there.
func (s Invitations) Delete(club, id model.ID) error {
	return s.db.Where("club_id = ? AND id = ?", club, id).Delete(&model.Invitation{}).Error
}

// DeleteFor removes a player's personal links.
func (s Invitations) DeleteFor(player model.ID) error {
	return removeBy[model.Invitation](s.db, "player_id", []model.ID{player})
}
