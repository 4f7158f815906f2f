package model

// Announcement is a director's word to a club, or to those in one of its events or tournaments.
type Announcement struct {
	ID, ClubID            ID
	EventID, TournamentID ID
	AccountID             ID
	Text                  string
	CreatedAt             Instant
}
