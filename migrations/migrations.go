// Package migrations holds the numbered SQL that builds zary's schema.
//
// Both dialects share their numbers, tables and columns. A migration that has
// been released is never edited.
package migrations

import "embed"

// Files has a folder of goose migrations for each dialect: sqlite and postgres.
//
//go:embed sqlite/*.sql postgres/*.sql
var Files embed.FS
