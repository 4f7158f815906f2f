package store

import (
	"database/sql"

	"github.com/zaryclub/zary/engine"
)

// ImportKind is what a table holds.
type ImportKind string

// The kinds.
const (
	ResultsImport ImportKind = "results"
	RatingsImport ImportKind = "ratings"
	PlayersImport ImportKind = "players"
	EntriesImport ImportKind = "entries"
)

// Rated reports whether a table of the kind goes into one variant's ratings.
func (k ImportKind) Rated() bool { return k == ResultsImport || k == RatingsImport }

// Import is one table that a club has brought in.
type Import struct {
	ID      ID
	ClubID  ID
	Kind    ImportKind
	Variant engine.Variant
	// Digest is the same for every table that holds the same matches. Other kinds have their id.
	Digest   string
	RowCount int
	// Entries are those that an entry list made in the tournament.
	TournamentID ID
	Entries      []ID `gorm:"serializer:json"`
	AccountID    ID
	CreatedAt    Instant
}

// Imports are the clubs' imports.
type Imports Tx

// Imports leads to the imports.
func (tx Tx) Imports() Imports { return Imports(tx) }

// Create stores an import, before its rows.
func (s Imports) Create(i Import) error { return insert(s.db, i) }

// Get finds an import.
func (s Imports) Get(id ID) (Import, error) { return one[Import](s.db.Where("id = ?", id)) }

// ByDigest finds the import that brought the same matches into a pool.
func (s Imports) ByDigest(pool Pool, digest string) (Import, error) {
	return one[Import](s.db.Where("club_id = ? AND variant = ? AND digest = ?", pool.ClubID, pool.Variant, digest))
}

// OfClub lists a club's imports, the newest first.
func (s Imports) OfClub(club ID, page Page) ([]Import, error) {
	return all[Import](page.of(s.db.Where("club_id = ?", club).Order("created_at DESC, id DESC")))
}

// Delete removes an import with its results and opening ratings. Rate its pool again afterwards.
func (s Imports) Delete(id ID) error {
	return execAll(s.db, []string{
		"DELETE FROM sheets WHERE id IN (SELECT id FROM results WHERE import_id = @id)",
		"DELETE FROM results WHERE import_id = @id",
		"DELETE FROM openings WHERE import_id = @id",
		"DELETE FROM imports WHERE id = @id",
	}, sql.Named("id", id))
}
