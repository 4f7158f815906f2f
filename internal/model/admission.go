package model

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
