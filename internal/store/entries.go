package store

import "gorm.io/gorm"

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

// Entry is one life of a player in a tournament.
type Entry struct {
	ID           ID
	TournamentID ID
	PlayerID     ID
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
	// Place is the final place, and 0 until the tournament has finished.
	Place int
	// Unplayed is set with Place, for a player who withdrew or was absent without playing a match.
	Unplayed    bool
	WithdrawnAt Instant
	CreatedAt   Instant

	// Name and AccountID are the player's.
	Name      string `gorm:"->"`
	AccountID ID     `gorm:"->"`
}

// Withdrawn reports whether the entry has left a tournament that had begun.
func (e Entry) Withdrawn() bool { return !e.WithdrawnAt.IsZero() }

// Entries are the tournaments' entries.
type Entries Tx

// Entries leads to the entries.
func (tx Tx) Entries() Entries { return Entries(tx) }

func (s Entries) withPlayers() *gorm.DB {
	return s.db.Select("entries.*, players.name, players.account_id").Joins("JOIN players ON players.id = entries.player_id")
}

// Put stores new and changed entries, in the order given.
func (s Entries) Put(entries ...Entry) error { return putPlain(later(s.db), entries...) }

// Delete removes entries that no fixture holds.
func (s Entries) Delete(ids ...ID) error { return remove[Entry](s.db, ids) }

// Get finds an entry of a tournament.
func (s Entries) Get(tournament, id ID) (Entry, error) {
	return one[Entry](s.withPlayers().Where("tournament_id = ? AND entries.id = ?", tournament, id))
}

// ForPlayer finds a player's live entry in a tournament.
func (s Entries) ForPlayer(tournament, player ID) (Entry, error) {
	return one[Entry](s.withPlayers().Where("tournament_id = ? AND player_id = ? AND status <> 'replaced'", tournament, player))
}

// ByIDs finds many entries.
func (s Entries) ByIDs(ids []ID) (map[ID]Entry, error) {
	return keyed(s.withPlayers(), "entries.id", ids, func(e Entry) ID { return e.ID })
}

// OfTournament lists a tournament's entries by number.
func (s Entries) OfTournament(tournament ID, page Page) ([]Entry, error) {
	return all[Entry](page.of(s.withPlayers().Where("tournament_id = ?", tournament).Order("number")))
}

// OfTournaments lists the entries of many tournaments, each one's by number.
func (s Entries) OfTournaments(tournaments ...ID) ([]Entry, error) {
	return among[Entry](s.withPlayers().Order("tournament_id, number"), "tournament_id", tournaments)
}

// OfAccount lists an account's live entries in some tournaments.
func (s Entries) OfAccount(account ID, tournaments []ID) ([]Entry, error) {
	return among[Entry](s.withPlayers().Where("account_id = ? AND status <> 'replaced'", account), "tournament_id", tournaments)
}

// Placed lists a player's entries in finished tournaments, the newest first.
func (s Entries) Placed(player ID, page Page) ([]Entry, error) {
	return all[Entry](page.of(s.withPlayers().Where("player_id = ? AND place > 0 AND status <> 'replaced'", player).Order("entries.created_at DESC, entries.id")))
}

// Field is the size of a tournament's list of entries.
type Field struct {
	TournamentID ID
	// Entries are those in the field, and Listed all that there are.
	Entries, Waiting, Listed int
	LastNumber               int
	// WinnerID is the player in first place, if just one is.
	WinnerID ID
}

// Fields sums up the entries of many tournaments.
func (s Entries) Fields(tournaments ...ID) (map[ID]Field, error) {
	query := s.db.Table("entries").Group("tournament_id").Select(`tournament_id, count(*) AS listed,
		count(*) FILTER (WHERE status = 'entered') AS entries, count(*) FILTER (WHERE status = 'waiting') AS waiting,
		max(number) AS last_number,
		CASE WHEN count(*) FILTER (WHERE place = 1) = 1 THEN max(player_id) FILTER (WHERE place = 1) END AS winner_id`)
	return keyed(query, "tournament_id", tournaments, func(f Field) ID { return f.TournamentID })
}
