package model

// Belongings are what refers to one player, by id. The tags are part of the stored format.
type Belongings struct {
	// A tournament stands for all of the player's records in it, a match for its sheet and its stake, and a chouette for its postings. So undoing a merge also
	// returns what has happened in them since.
	Tournaments []ID `json:"tournaments,omitempty"`
	Matches     []ID `json:"matches,omitempty"`
	Chouettes   []ID `json:"chouettes,omitempty"`
	// Debits and Credits are the other postings.
	Debits   []ID `json:"debits,omitempty"`
	Credits  []ID `json:"credits,omitempty"`
	Openings []ID `json:"openings,omitempty"`
	Events   []ID `json:"events,omitempty"`
	Leagues  []ID `json:"leagues,omitempty"`
	Teams    []ID `json:"teams,omitempty"`
	// Spared are postings that the other player already has in those tournaments, from a withdrawn entry. They are never moved.
	Spared []ID `json:"spared,omitempty"`
	// Doubles are the answers and the places on lists that the other player has too. A merge drops them.
	Duplicates []Duplicate `json:"doubles,omitempty"`
}

// Duplicate is an answer to an event, a Seat in a squad, or else a place on a league's list, that both merged players had.
type Duplicate struct {
	Of        ID      `json:"of"`
	Answer    Answer  `json:"answer,omitempty"`
	Seat      int     `json:"seat,omitempty"`
	CreatedAt Instant `json:"created_at"`
}

// Shared is what two players both have a part in, and so one person cannot.
type Shared struct{ Tournaments, Matches, Chouettes []ID }

// Any reports whether they share anything.
func (s Shared) Any() bool { return len(s.Tournaments)+len(s.Matches)+len(s.Chouettes) > 0 }

// Merge is the record that one row of a roster was merged into another, with all that undoing it needs.
type Merge struct {
	ID, ClubID, IntoID                                ID
	FromID, FromAccountID, FromImportID, FromOriginID ID
	FromName                                          string
	FromCreatedAt                                     Instant
	// Partial says that the row is still there, with what could not be moved.
	Partial bool
	// Forgotten says that one of the two has been erased. The merge then names nobody, and cannot be undone.
	Forgotten bool
	Moved     Belongings `gorm:"serializer:json"`
	CreatedAt Instant
}

// From is the row as it was.
func (m Merge) From() Player {
	return Player{
		ID: m.FromID, ClubID: m.ClubID, AccountID: m.FromAccountID, Name: m.FromName,
		ImportID: m.FromImportID, OriginID: m.FromOriginID, CreatedAt: m.FromCreatedAt,
	}
}
