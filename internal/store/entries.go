package store

import "gorm.io/gorm"

// Entry is one life of a player in a tournament.
type Entry struct {
	ID           ID
	TournamentID ID
	PlayerID     ID
	// Number orders a tournament's entries by when they were made.
	Number int
	// Place is the final place, and 0 until the tournament has finished.
	Place       int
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

// Create stores an entry.
func (s Entries) Create(e Entry) error { return insert(s.db, e) }

// Update stores the places and withdrawals of entries.
func (s Entries) Update(entries ...Entry) error {
	return upsert(s.db, []string{"id"}, []string{"place", "withdrawn_at"}, entries...)
}

// Delete removes an entry that has not been drawn.
func (s Entries) Delete(id ID) error { return s.db.Where("id = ?", id).Delete(&Entry{}).Error }

// Get finds an entry of a tournament.
func (s Entries) Get(tournament, id ID) (Entry, error) {
	return one[Entry](s.withPlayers().Where("tournament_id = ? AND entries.id = ?", tournament, id))
}

// ForPlayer finds a player's entry in a tournament.
func (s Entries) ForPlayer(tournament, player ID) (Entry, error) {
	return one[Entry](s.withPlayers().Where("tournament_id = ? AND player_id = ?", tournament, player))
}

// ByIDs finds many entries.
func (s Entries) ByIDs(ids []ID) (map[ID]Entry, error) {
	return keyed(s.withPlayers(), "entries.id", ids, func(e Entry) ID { return e.ID })
}

// OfTournament lists a tournament's entries by number.
func (s Entries) OfTournament(tournament ID, page Page) ([]Entry, error) {
	return all[Entry](page.of(s.withPlayers().Where("tournament_id = ?", tournament).Order("number")))
}

// OfAccount lists an account's entries in some tournaments.
func (s Entries) OfAccount(account ID, tournaments []ID) ([]Entry, error) {
	return among[Entry](s.withPlayers().Where("account_id = ?", account), "tournament_id", tournaments)
}

// Placed lists a player's entries in finished tournaments, the newest first.
func (s Entries) Placed(player ID, page Page) ([]Entry, error) {
	return all[Entry](page.of(s.withPlayers().Where("player_id = ? AND place > 0", player).Order("entries.created_at DESC, entries.id")))
}

// Field is the size of a tournament's list of entries.
type Field struct {
	TournamentID ID
	Entries      int
	LastNumber   int
	// WinnerID is the player in first place, if there is one.
	WinnerID ID
}

// Fields sums up the entries of many tournaments.
func (s Entries) Fields(tournaments ...ID) (map[ID]Field, error) {
	query := s.db.Table("entries").Group("tournament_id").Select(`tournament_id, count(*) AS entries,
		max(number) AS last_number, max(CASE WHEN place = 1 THEN player_id END) AS winner_id`)
	return keyed(query, "tournament_id", tournaments, func(f Field) ID { return f.TournamentID })
}
