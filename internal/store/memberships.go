package store

import (
	"errors"
	"slices"

	"github.com/zaryclub/zary/internal/model"
)

// Memberships say who belongs to which club.
type Memberships Tx

func (tx Tx) Memberships() Memberships { return Memberships(tx) }

// Role is an account's role in a club, empty if it is no member.
func (s Memberships) Role(club, account model.ID) (model.Role, error) {
	m, err := one[model.Membership](s.db.Where("club_id = ? AND account_id = ?", club, account))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return m.Role, err
}

// Put adds a member or changes a member's role.
func (s Memberships) Put(m model.Membership) error {
	return s.db.Exec(`INSERT INTO memberships (club_id, account_id, role, created_at, nick_key) VALUES (?, ?, ?, ?, (SELECT nick_key FROM accounts WHERE id = ?))
		ON CONFLICT (club_id, account_id) DO UPDATE SET role = excluded.role`, m.ClubID, m.AccountID, m.Role, m.CreatedAt, m.AccountID).Error
}

// Delete ends a membership.
func (s Memberships) Delete(club, account model.ID) error {
	return s.db.Where("club_id = ? AND account_id = ?", club, account).Delete(&model.Membership{}).Error
}

// OfClub lists a club's members, the strongest roles first and then by nickname.
func (s Memberships) OfClub(club model.ID, page model.Page) ([]model.Membership, error) {
	return all[model.Membership](paged(page, s.db.
		Select("memberships.*, accounts.nick").
		Joins("JOIN accounts ON accounts.id = memberships.account_id").
		Where("club_id = ?", club).
		Order(roleOrder+", memberships.nick_key")))
}

// roleOrder must stay as the index memberships_order has it.
const roleOrder = "CASE role WHEN 'owner' THEN 1 WHEN 'director' THEN 2 WHEN 'scorekeeper' THEN 3 ELSE 4 END"

// OfAccount lists an account's memberships, the oldest first.
func (s Memberships) OfAccount(account model.ID) ([]model.Membership, error) {
	return all[model.Membership](s.db.Where("account_id = ?", account).Order("created_at, club_id"))
}

// Holders lists the accounts that have at least a role in a club.
func (s Memberships) Holders(club model.ID, role model.Role) (accounts []model.ID, err error) {
	err = s.db.Model(&model.Membership{}).Where("club_id = ? AND role IN ?", club, model.Roles()[slices.Index(model.Roles(), role):]).Pluck("account_id", &accounts).Error
	return accounts, err
}

// CountOwners is the number of a club's owners.
func (s Memberships) CountOwners(club model.ID) (int, error) {
	return count[model.Membership](s.db.Where("club_id = ? AND role = ?", club, model.Owner))
}

// Officials lists the scorekeepers, directors and owners of some clubs.
func (s Memberships) Officials(clubs ...model.ID) ([]model.Membership, error) {
	return byIDs[model.Membership](s.db.Where("role IN ?", model.Roles()[1:]), "club_id", clubs)
}

// Profiles finds some accounts as a club knows them.
func (s Memberships) Profiles(club model.ID, accounts []model.ID) (map[model.ID]model.Profile, error) {
	const columns = "id, picture_id, (SELECT role FROM memberships WHERE club_id = ? AND account_id = accounts.id) AS role"
	return mapByIDs(s.db.Table("accounts").Select(columns, club), "id", accounts, func(p model.Profile) model.ID { return p.ID })
}
