package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

// MarkDeleted frees a club's slug, stops its timed work and cuts it off from every account, so that nobody finds it.
func (s Clubs) MarkDeleted(id model.ID) error {
	statements := []string{
		"UPDATE clubs SET slug = '" + model.DeletedMark + "' || id, admission = 'private', founder_id = NULL, federation_id = NULL WHERE id = @id",
		"UPDATE clubs SET federation_id = NULL WHERE federation_id = @id",
		"UPDATE federations SET run_id = NULL WHERE id = @id", // which stops a run that is writing its list
		"DELETE FROM jobs WHERE subject_id IN (SELECT id FROM federation_changes WHERE federation_id = @id)",
		"DELETE FROM federation_changes WHERE federation_id = @id",
		"UPDATE people SET account_id = NULL WHERE federation_id = @id AND account_id IS NOT NULL",
		"UPDATE players SET account_id = NULL WHERE club_id = @id AND account_id IS NOT NULL",
	}
	for _, subjects := range []string{"tournaments", "events", "series", "leagues", "online_matches", "notices"} {
		statements = append(statements, "DELETE FROM jobs WHERE subject_id IN (SELECT id FROM "+subjects+" WHERE club_id = @id)")
	}
	for _, table := range []string{"notices", "memberships", "invitations", "applications", "objections", "pictures"} {
		statements = append(statements, "DELETE FROM "+table+" WHERE club_id = @id")
	}
	for _, table := range []string{"affiliations", "sanction_rules", "sanctions"} {
		statements = append(statements, "DELETE FROM "+table+" WHERE club_id = @id OR federation_id = @id")
	}
	return execAll(s.db, statements, sql.Named("id", id))
}

// DeletePart removes at most n rows from the largest tables of a deleted club. It reports false once they have none,
// after which [Clubs.Delete] is quick.
func (s Clubs) DeletePart(id model.ID, n int) (more bool, _ error) {
	const own, inTournaments = "club_id = @id", "tournament_id IN (SELECT id FROM tournaments WHERE club_id = @id)"
	for _, rows := range []struct{ table, where string }{
		{"postings", own + " ORDER BY seq DESC"}, // A reversal goes before what it reverses.
		{"messages", own}, {"audit_entries", own}, {"sheets", own}, {"chouettes", own}, {"online_matches", own}, {"results", own},
		{"source_parts", "import_id IN (SELECT id FROM imports WHERE club_id = @id)"}, {"source_names", own}, {"fixtures", inTournaments}, {"entries", inTournaments},
		{"outside_events", "federation_id = @id"}, {"people", "federation_id = @id"},
	} {
		ids, err := rawAll[model.ID](s.db, "SELECT id FROM "+rows.table+" WHERE "+rows.where+" LIMIT @n", sql.Named("id", id), sql.Named("n", n))
		if err != nil {
			return false, err
		}
		if len(ids) > 0 {
			return true, s.db.Exec("DELETE FROM "+rows.table+" WHERE id IN ?", ids).Error
		}
	}
	return false, nil
}

// Delete removes a club and all that is in it, children before their parents.
func (s Clubs) Delete(id model.ID) error {
	const (
		own         = " WHERE club_id = @id"
		tournaments = " WHERE tournament_id IN (SELECT id FROM tournaments" + own + ")"
	)
	statements := []string{"DELETE FROM jobs WHERE subject_id IN (SELECT id FROM tournaments" + own + " UNION ALL SELECT id FROM events" + own +
		" UNION ALL SELECT id FROM series" + own + " UNION ALL SELECT id FROM leagues" + own + " UNION ALL SELECT id FROM notices" + own + ")"}
	statements = append(statements, deletions("IN (SELECT id FROM players"+own+")", listing)...)
	for _, rows := range []string{
		"notices" + own, "webhooks" + own, "announcements" + own, "audit_entries" + own, "postings" + own, "ledgers" + own, "sheets" + own, "chouettes" + own, "online_matches" + own,
		"results" + own, "ratings" + own, "openings" + own, "imports" + own, "pools" + own, "merges" + own, "invitations" + own, "applications" + own,
		"fixtures" + tournaments, "stages" + tournaments, "entries" + tournaments, "tournaments" + own,
		"teams" + own, "events" + own, "seasons" + own, "series" + own, "leagues" + own, "players" + own, "memberships" + own,
		"limits WHERE holder_id = @id", "clubs WHERE id = @id",
	} {
		statements = append(statements, "DELETE FROM "+rows)
	}
	return execAll(s.db, statements, sql.Named("id", id))
}
