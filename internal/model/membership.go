package model

import "slices"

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

// Application is an account's wish to join a club or, with a player, to be that row of its roster.
type Application struct {
	ClubID    ID `gorm:"primaryKey"`
	AccountID ID `gorm:"primaryKey"`
	PlayerID  ID
	CreatedAt Instant
	// Nick is the account's, and Name the player's.
	Nick, Name string `gorm:"->"`
	// MergesID is the account's own player where both that and the claimed one are rated, so that approving joins two histories.
	MergesID ID `gorm:"->"`
}

// Invitation is a link that admits to a club. One with a player works once, and gives that row.
type Invitation struct {
	ID, ClubID, PlayerID ID
	Secret               string
	ExpiresAt, CreatedAt Instant
	// Name is the player's.
	Name string `gorm:"->"`
}

// Path is the link's address within the site.
func (i Invitation) Path() string { return "/invitations/" + i.Secret }

// Profile is what a club's list of players shows of an account. An account that has left the club has no role.
type Profile struct {
	ID, PictureID ID
	Role          Role
}
