package model

import (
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
	// Nick is filled in by [store.Memberships.OfClub] alone.
	Nick string `gorm:"->"`
}
