package store

import "github.com/zaryclub/zary/engine"

// Import is one results table that a club has brought in.
type Import struct {
	ID      ID
	ClubID  ID
	Variant engine.Variant
	// Digest is the same for every table that holds the same matches.
	Digest    string
	Results   int
	CreatedAt Instant
}

// Imports are the clubs' imports.
type Imports Tx

// Imports leads to the imports.
func (tx Tx) Imports() Imports { return Imports(tx) }

// Create stores an import, before its results.
func (s Imports) Create(i Import) error { return insert(s.db, i) }

// ByDigest finds the import that brought the same matches into a pool.
func (s Imports) ByDigest(pool Pool, digest string) (Import, error) {
	return one[Import](s.db.Where("club_id = ? AND variant = ? AND digest = ?", pool.ClubID, pool.Variant, digest))
}
