package store

import (
	"database/sql"
	"slices"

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
	// Digest is the id, except in an import of results whose rows left no fingerprints.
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

// Imports are the clubs' imports.
type Imports Tx

// Imports leads to the imports.
func (tx Tx) Imports() Imports { return Imports(tx) }

// Create stores an import, before its rows.
func (s Imports) Create(i Import) error { return insert(s.db, i) }

// Get finds an import.
func (s Imports) Get(id ID) (Import, error) {
	return one[Import](s.db.Where("id = ? AND NOT hidden", id))
}

// CountResults is how many of an import's results there still are.
func (s Imports) CountResults(id ID) (int, error) {
	return count[Result](s.db.Where("import_id = ?", id))
}

// OfClub lists a club's imports, the newest first.
func (s Imports) OfClub(club ID, page Page) ([]Import, error) {
	return all[Import](page.of(s.db.Where("club_id = ? AND NOT hidden", club).Order("created_at DESC, id DESC")))
}

// Hidden lists a club's hidden imports.
func (s Imports) Hidden(club ID) ([]Import, error) {
	return all[Import](s.db.Where("hidden AND club_id = ?", club))
}

func (s Imports) exec(i Import, statements ...string) error {
	return execAll(s.db, statements, sql.Named("id", i.ID), sql.Named("club", i.ClubID))
}

// Show reveals a hidden import, with its results and the players that it has made.
func (s Imports) Show(i Import) error {
	return s.exec(i, "UPDATE imports SET hidden = FALSE WHERE id = @id", "UPDATE players SET hidden = FALSE WHERE club_id = @club AND import_id = @id")
}

// Hide hides an import with its results, and removes its openings and its results' sheets. Rate its pool again afterwards.
func (s Imports) Hide(i Import) error {
	return s.exec(i,
		"DELETE FROM sheets WHERE club_id = @club AND (SELECT import_id FROM results WHERE id = sheets.id) = @id",
		"DELETE FROM openings WHERE club_id = @club AND import_id = @id",
		"UPDATE imports SET hidden = TRUE WHERE id = @id")
}

// DeletePart removes at most n of a hidden import's results, parts of fingerprints or hidden players. When none is left it removes the import,
// and reports that there is no more.
func (s Imports) DeletePart(i Import, n int) (more bool, _ error) {
	results, err := pluck[ID](s.db, "SELECT id FROM results WHERE import_id = ? LIMIT ?", i.ID, n)
	if err != nil {
		return false, err
	}
	if len(results) > 0 {
		return true, remove[Result](s.db, results)
	}
	parts, err := pluck[ID](s.db, "SELECT id FROM source_parts WHERE import_id = ? LIMIT ?", i.ID, n)
	if err != nil {
		return false, err
	}
	if len(parts) > 0 {
		return true, remove[sourcePart](s.db, parts)
	}
	players, err := pluck[ID](s.db, "SELECT id FROM players WHERE club_id = ? AND import_id = ? AND hidden LIMIT ?", i.ClubID, i.ID, n)
	if err != nil {
		return false, err
	}
	if len(players) > 0 {
		return true, Players(s).Delete(players...)
	}
	return false, remove[Import](s.db, []ID{i.ID})
}

// Idle lists the players whom an import made, and who have no results but its own. It reads all of the club's results.
func (s Imports) Idle(i Import) ([]ID, error) {
	const others = " FROM results WHERE club_id = @club AND coalesce(import_id <> @id, TRUE)"
	return pluck[ID](s.db, "SELECT id FROM players WHERE club_id = @club AND import_id = @id EXCEPT SELECT winner_id"+others+" EXCEPT SELECT loser_id"+others,
		sql.Named("id", i.ID), sql.Named("club", i.ClubID))
}

// MatchCounts says how many of an import's results each player has. It reads them all.
func (s Imports) MatchCounts(id ID) (map[ID]int, error) {
	type counted struct {
		PlayerID ID
		Matches  int
	}
	rows, err := pluck[counted](s.db, `SELECT player_id, count(*) AS matches FROM (SELECT winner_id AS player_id FROM results WHERE import_id = @id
		UNION ALL SELECT loser_id FROM results WHERE import_id = @id) AS sides GROUP BY player_id`, sql.Named("id", id))
	counts := make(map[ID]int, len(rows))
	for _, row := range rows {
		counts[row.PlayerID] = row.Matches
	}
	return counts, err
}

// HidePlayers hides those of some idle players who have no account, and to whom nothing else refers.
func (s Imports) HidePlayers(idle []ID) error {
	for batch := range slices.Chunk(idle, batchIDs) {
		err := s.db.Exec("UPDATE players SET hidden = TRUE WHERE id IN ? AND account_id IS NULL AND NOT "+hasOtherHistory+` AND NOT (
			EXISTS (SELECT 1 FROM openings WHERE player_id = players.id) OR EXISTS (SELECT 1 FROM rsvps WHERE player_id = players.id)
			OR EXISTS (SELECT 1 FROM league_players WHERE player_id = players.id))`, batch).Error
		if err != nil {
			return err
		}
	}
	return nil
}
