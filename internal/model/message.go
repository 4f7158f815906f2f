package model

// Message is what one player of a match has written to the other. Both are accounts.
type Message struct {
	ID, ClubID, MatchID ID
	FromID, ToID        ID
	Text                string
	CreatedAt           Instant
}

// Mute hides the opponent's messages in one match from an account.
type Mute struct {
	AccountID, MatchID ID `gorm:"primaryKey"`
	CreatedAt          Instant
}

// Block keeps two accounts from writing to each other, and the blocked one from inviting the other to play.
type Block struct {
	AccountID, BlockedID ID `gorm:"primaryKey"`
	CreatedAt            Instant
	// Nick is the blocked account's.
	Nick string `gorm:"->"`
}
