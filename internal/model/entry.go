package model

// EntryStatus says whether an entry is in the field.
type EntryStatus string

// The statuses. An entry that withdraws after the draw stays Entered.
const (
	Entered    EntryStatus = "entered"
	Waitlisted EntryStatus = "waiting"
	Absent     EntryStatus = "absent"     // left out of the draw, not having checked in
	Ineligible EntryStatus = "ineligible" // left out of the draw by the rating limits
	Replaced   EntryStatus = "replaced"   // by a re-buy
)

// Entry is one life of a player, a pair or a team in a tournament.
type Entry struct {
	ID           ID
	TournamentID ID
	Entrant
	// Number orders a tournament's entries by when they were made.
	Number    int
	Status    EntryStatus
	CheckedIn bool
	// Seeding is the director's order for a manual draw, from 1, or 0.
	Seeding int
	// Lot counts from 1 in the order of the lots, with late entries last. It is 0 until drawn.
	Lot int
	// DrawNumber is the lot, unless ratings or seedings came first. A late entry has none.
	DrawNumber int
	// DrawRating is kept from a draw by rating.
	DrawRating float64
	// SitsOut are the rounds of a Swiss that the player has asked to miss.
	SitsOut []int `gorm:"serializer:json"`
	// LastChance says that the player has put their name down for it.
	LastChance bool
	// SidePools are the names of those that the entry has joined, sorted.
	SidePools []string `gorm:"serializer:json"`
	// Apart names the set, such as a family, whose members the draw keeps from meeting at once.
	Apart string
	// FedByID is the flight whose winner this is. Such an entry pays no fee.
	FedByID ID
	// Place is the final place, and 0 until the tournament has finished.
	Place int
	// Unplayed is set with Place, for a player who withdrew or was absent without playing a match.
	Unplayed    bool
	WithdrawnAt Instant
	CreatedAt   Instant
}

// Withdrawn reports whether the entry has left a tournament that had begun.
func (e Entry) Withdrawn() bool { return !e.WithdrawnAt.IsZero() }

// Field is the size of a tournament's list of entries.
type Field struct {
	TournamentID ID
	// Entries are those in the field, and Listed all that there are.
	Entries, Waiting, Listed int
	LastNumber               int
	// WinnerID is the entry in first place, if just one is.
	WinnerID ID
}

// EntryAction is what the log calls the making of an entry.
func EntryAction(e Entry) string {
	if e.Status == Waitlisted {
		return "player-waits"
	}
	return "player-entered"
}
