package model

import "github.com/zaryclub/zary/engine"

// ImportKind is what a table holds.
type ImportKind string

const (
	ResultsImport ImportKind = "results"
	RatingsImport ImportKind = "ratings"
	PlayersImport ImportKind = "players"
	EntriesImport ImportKind = "entries"

	// RegisterImport is a federation's, as are the matches and the final places of an event that was run elsewhere.
	RegisterImport ImportKind = "register"
	MatchesImport  ImportKind = "matches"
	PlacesImport   ImportKind = "places"
)

// InVariant reports whether a table of the kind is of one game.
func (k ImportKind) InVariant() bool { return k.Rated() || k.OfFederation() }

// OfFederation reports whether a table of the kind goes into a federation's records, and not into its club's.
func (k ImportKind) OfFederation() bool { return k == RegisterImport || k.OfEvent() }

// OfMatches reports whether a table of the kind has a match in each row.
func (k ImportKind) OfMatches() bool { return k == ResultsImport || k == MatchesImport }

// OfEvent reports whether a table of the kind tells of an event that was run elsewhere.
func (k ImportKind) OfEvent() bool { return k == MatchesImport || k == PlacesImport }

// Rated reports whether a table of the kind goes into one variant's ratings.
func (k ImportKind) Rated() bool { return k == ResultsImport || k == RatingsImport }

// Import is one table that a club has brought in.
type Import struct {
	ID      ID
	ClubID  ID
	Kind    ImportKind
	Variant engine.Variant
	// Digest equals the id for an import that has fingerprints. An import of release 0.1.0 has none, and keeps a hash of its table
	// here.
	Digest   string
	RowCount int
	// Entries are those that an entry list made in the tournament.
	TournamentID ID
	Entries      []ID `gorm:"serializer:json"`
	AccountID    ID
	CreatedAt    Instant
	// Hidden imports are being stored or have been undone. Neither they nor their results are shown.
	Hidden bool
}

// Pool is where the results or the ratings of an import went.
func (i Import) Pool() Pool { return Pool{ClubID: i.ClubID, Variant: i.Variant} }

// NameHash stands for a name in a table. It is keyed with its club's salt, so it may outlive the name.
type NameHash int64

// SourceRow is the fingerprint of a table's row, as it was when a result was stored from it.
type SourceRow struct {
	ResultID      ID
	Winner, Loser NameHash
	// Day is on the club's clocks, as YYYYMMDD.
	Day int32
	// LoserScore is -1 where the row had none.
	Length, LoserScore int8
	Walkover, Unrated  bool
}

// SourceName says whom a name in a club's tables has meant. That player may since have been merged into another.
type SourceName struct {
	ID, ClubID ID
	// ImportID is empty for a name that was noted as its player lost it.
	ImportID ID
	Hash     NameHash
	PlayerID ID
}

// ImportHabit is how a club has said that tables with one header are to be read.
type ImportHabit struct {
	ClubID    ID         `gorm:"primaryKey"`
	Kind      ImportKind `gorm:"primaryKey"`
	Signature string     `gorm:"primaryKey"`
	// Habits is JSON.
	Habits string
}
