package store

import (
	"database/sql"
	"errors"
	"slices"
)

// Role is what an account may do in a club. The empty one is an outsider's.
type Role string

// The roles. Each may do all that the one before it may.
const (
	Member      Role = "member"
	Scorekeeper Role = "scorekeeper"
	Director    Role = "director"
	Owner       Role = "owner"
)

// Roles lists the roles, the weakest first.
func Roles() []Role { return []Role{Member, Scorekeeper, Director, Owner} }

// AtLeast reports whether r has all the powers of other.
func (r Role) AtLeast(other Role) bool {
	return slices.Index(Roles(), r) >= slices.Index(Roles(), other)
}

// Membership is an account's role in a club.
type Membership struct {
	ClubID    ID `gorm:"primaryKey"`
	AccountID ID `gorm:"primaryKey"`
	Role      Role
	CreatedAt Instant
	// Nick is filled in by [Memberships.OfClub] alone.
	Nick string `gorm:"->"`
}

// Memberships say who belongs to which club.
type Memberships Tx

// Memberships leads to the memberships.
func (tx Tx) Memberships() Memberships { return Memberships(tx) }

// Role is an account's role in a club, empty if it is no member.
func (s Memberships) Role(club, account ID) (Role, error) {
	m, err := one[Membership](s.db.Where("club_id = ? AND account_id = ?", club, account))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return m.Role, err
}

// Put adds a member or changes a member's role.
func (s Memberships) Put(m Membership) error {
	return s.db.Exec(`INSERT INTO memberships (club_id, account_id, role, created_at, nick_key) VALUES (?, ?, ?, ?, (SELECT nick_key FROM accounts WHERE id = ?))
		ON CONFLICT (club_id, account_id) DO UPDATE SET role = excluded.role`, m.ClubID, m.AccountID, m.Role, m.CreatedAt, m.AccountID).Error
}

// Delete ends a membership.
func (s Memberships) Delete(club, account ID) error {
	return s.db.Where("club_id = ? AND account_id = ?", club, account).Delete(&Membership{}).Error
}

// OfClub lists a club's members, the strongest roles first and then by nickname.
func (s Memberships) OfClub(club ID, page Page) ([]Membership, error) {
	return all[Membership](page.of(s.db.
		Select("memberships.*, accounts.nick").
		Joins("JOIN accounts ON accounts.id = memberships.account_id").
		Where("club_id = ?", club).
		Order(roleOrder + ", memberships.nick_key")))
}

// roleOrder must stay as the index memberships_order has it.
const roleOrder = "CASE role WHEN 'owner' THEN 1 WHEN 'director' THEN 2 WHEN 'scorekeeper' THEN 3 ELSE 4 END"

// OfAccount lists an account's memberships, the oldest first.
func (s Memberships) OfAccount(account ID) ([]Membership, error) {
	return all[Membership](s.db.Where("account_id = ?", account).Order("created_at, club_id"))
}

// Holders lists the accounts that have at least a role in a club.
func (s Memberships) Holders(club ID, role Role) (accounts []ID, err error) {
	err = s.db.Model(&Membership{}).Where("club_id = ? AND role IN ?", club, Roles()[slices.Index(Roles(), role):]).Pluck("account_id", &accounts).Error
	return accounts, err
}

// CountOwners is the number of a club's owners.
func (s Memberships) CountOwners(club ID) (int, error) {
	return count[Membership](s.db.Where("club_id = ? AND role = ?", club, Owner))
}

// ShutOut lists the accounts that are in a private club's roster, and no longer belong to it.
func (s Memberships) ShutOut(club ID) ([]ID, error) {
	return pluck[ID](s.db, `SELECT account_id FROM clubs JOIN players ON club_id = clubs.id WHERE clubs.id = @id AND admission = 'private'
		AND account_id NOT IN (SELECT account_id FROM memberships WHERE club_id = @id)`, sql.Named("id", club))
}
