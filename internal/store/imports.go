package store

import (
	"database/sql"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Imports are the clubs' imports.
type Imports Tx

func (tx Tx) Imports() Imports { return Imports(tx) }

// Create stores an import, before its rows.
func (s Imports) Create(i model.Import) error { return insert(s.db, i) }

func (s Imports) Get(id model.ID) (model.Import, error) {
	return one[model.Import](s.db.Where("id = ? AND NOT hidden", id))
}

// CountResults is how many of an import's results there still are.
func (s Imports) CountResults(id model.ID) (int, error) {
	return count[model.Result](s.db.Where("import_id = ?", id))
}

// OfClub lists a club's imports, the newest first.
func (s Imports) OfClub(club model.ID, page model.Page) ([]model.Import, error) {
	return all[model.Import](paged(page, s.db.Where("club_id = ? AND NOT hidden", club).Order("created_at DESC, id DESC")))
}

func (s Imports) Hidden(club model.ID) ([]model.Import, error) {
	return all[model.Import](s.db.Where("hidden AND club_id = ?", club))
}

func (s Imports) exec(i model.Import, statements ...string) error {
	return execAll(s.db, statements, sql.Named("id", i.ID), sql.Named("club", i.ClubID))
}

// Show reveals a hidden import, with its results and the players that it has made.
func (s Imports) Show(i model.Import) error {
	return s.exec(i, "UPDATE imports SET hidden = FALSE WHERE id = @id", "UPDATE players SET hidden = FALSE WHERE club_id = @club AND import_id = @id")
}

// Hide hides an import with its results, and removes its openings and its results' sheets. Rate its pool again afterwards.
func (s Imports) Hide(i model.Import) error {
	return s.exec(i,
		"DELETE FROM sheets WHERE club_id = @club AND (SELECT import_id FROM results WHERE id = sheets.id) = @id",
		"DELETE FROM openings WHERE club_id = @club AND import_id = @id",
		"UPDATE imports SET hidden = TRUE WHERE id = @id")
}

// DeletePart removes at most n of a hidden import's results, parts of fingerprints or hidden players. When none is left it removes the import,
// and reports that there is no more.
func (s Imports) DeletePart(i model.Import, n int) (more bool, _ error) {
	results, err := rawAll[model.ID](s.db, "SELECT id FROM results WHERE import_id = ? LIMIT ?", i.ID, n)
	if err != nil {
		return false, err
	}
	if len(results) > 0 {
		return true, remove[model.Result](s.db, results)
	}
	parts, err := rawAll[model.ID](s.db, "SELECT id FROM source_parts WHERE import_id = ? LIMIT ?", i.ID, n)
	if err != nil {
		return false, err
	}
	if len(parts) > 0 {
		return true, remove[sourcePart](s.db, parts)
	}
	players, err := rawAll[model.ID](s.db, "SELECT id FROM players WHERE club_id = ? AND import_id = ? AND hidden LIMIT ?", i.ClubID, i.ID, n)
	if err != nil {
		return false, err
	}
	if len(players) > 0 {
		return true, Players(s).Delete(players...)
	}
	return false, remove[model.Import](s.db, []model.ID{i.ID})
}

// Idle lists the players whom an import made, and who have no results but its own. It reads all of the club's results.
func (s Imports) Idle(i model.Import) ([]model.ID, error) {
	const others = " FROM results WHERE club_id = @club AND coalesce(import_id <> @id, TRUE)"
	return rawAll[model.ID](s.db, "SELECT id FROM players WHERE club_id = @club AND import_id = @id EXCEPT SELECT winner_id"+others+" EXCEPT SELECT loser_id"+others,
		sql.Named("id", i.ID), sql.Named("club", i.ClubID))
}

// MatchCounts says how many of an import's results each player has. It reads them all.
func (s Imports) MatchCounts(id model.ID) (map[model.ID]int, error) {
	type counted struct {
		PlayerID model.ID
		Matches  int
	}
	rows, err := rawAll[counted](s.db, `SELECT player_id, count(*) AS matches FROM (SELECT winner_id AS player_id FROM results WHERE import_id = @id
		UNION ALL SELECT loser_id FROM results WHERE import_id = @id) AS sides GROUP BY player_id`, sql.Named("id", id))
	counts := make(map[model.ID]int, len(rows))
	for _, row := range rows {
		counts[row.PlayerID] = row.Matches
	}
	return counts, err
}

// HidePlayers hides those of some idle players who have no account, and to whom nothing else refers.
func (s Imports) HidePlayers(idle []model.ID) error {
	// An idle player's only results are those of the import.
	others := lo.Reject(referencesOf(history, opening, listing), func(r playerReference, _ int) bool { return r.table == "results" })
	for batch := range slices.Chunk(idle, batchIDs) {
		err := s.db.Exec("UPDATE players SET hidden = TRUE WHERE id IN ? AND account_id IS NULL AND NOT "+anyRefers(others), batch).Error
		if err != nil {
			return err
		}
	}
	return nil
}
