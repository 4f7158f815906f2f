package store

import (
	"slices"
	"strings"

	"github.com/samber/lo"
)

// referenceKind says what a row means to the player it refers to, and so what deleting, erasing or merging them does to it.
type referenceKind int

const (
	history referenceKind = iota // It keeps the player from being deleted.
	opening                      // It is deleted with the player.
	derived                      // It is worked out from the history, and deleted with the player.
	listing                      // It is deleted when the player is deleted or erased.
	claim                        // Likewise, and a merge points it at the player who stays.
	passive                      // Deleting and erasing leave it alone.
)

// playerReference is a table whose rows hold the ids of players.
type playerReference struct {
	table   string
	columns []string
	kind    referenceKind
	// ofTournaments and ofMatches pick the rows that a merge moves along with the tournaments, or the casual matches, in @ids.
	ofTournaments, ofMatches string
}

const byTournament, byID = "tournament_id IN @ids", "id IN @ids"

// playerReferences is every column that refers to a player. A test holds it to the schema's foreign keys.
var playerReferences = []playerReference{
	{"entries", []string{"player_id"}, history, byTournament, ""},
	{"entry_members", []string{"player_id"}, history, byTournament, ""},
	{"results", []string{"winner_id", "loser_id", "winner_partner_id", "loser_partner_id"}, history, byTournament, byID},
	{"sheets", []string{"first_id", "second_id"}, history, byTournament, byID},
	{"online_matches", []string{"first_id", "second_id"}, history, byTournament, byID},
	{"postings", []string{"debit_player_id", "credit_player_id"}, history, byTournament + " AND id NOT IN @spared", "sheet_id IN @ids"},
	{"chouette_seats", []string{"player_id"}, history, "", ""},
	{"proposals", []string{"player_id"}, passive, "fixture_id IN (SELECT id FROM fixtures WHERE " + byTournament + ")", ""},
	{"openings", []string{"player_id"}, opening, "", ""},
	{"ratings", []string{"player_id"}, derived, "", ""},
	{"balances", []string{"player_id"}, derived, "", ""},
	{"rsvps", []string{"player_id"}, listing, "", ""},
	{"league_players", []string{"player_id"}, listing, "", ""},
	{"team_members", []string{"player_id"}, listing, "", ""},
	{"partner_requests", []string{"player_id", "partner_id"}, listing, "", ""},
	{"applications", []string{"player_id"}, claim, "", ""},
	{"invitations", []string{"player_id"}, claim, "", ""},
	// These have no foreign key, since they outlive a player who is merged away.
	{"merges", []string{"into_id", "from_id"}, history, "", ""},
	{"person_links", []string{"player_id"}, passive, "", ""},
	{"source_names", []string{"player_id"}, passive, "", ""},
}

func referencesOf(kinds ...referenceKind) []playerReference {
	return lo.Filter(playerReferences, func(r playerReference, _ int) bool { return slices.Contains(kinds, r.kind) })
}

func referencesIn(tables ...string) []playerReference {
	return lo.Filter(playerReferences, func(r playerReference, _ int) bool { return slices.Contains(tables, r.table) })
}

// rows is the FROM and WHERE of the rows in which any of the columns passes a test, such as "= @id".
func (r playerReference) rows(test string) string {
	return "FROM " + r.table + " WHERE (" + strings.Join(r.columns, " "+test+" OR ") + " " + test + ")"
}

// anyRefers is a condition on a row of players: that one of the references holds its id.
func anyRefers(references []playerReference) string {
	return "(" + strings.Join(lo.FlatMap(references, func(r playerReference, _ int) []string {
		return lo.Map(r.columns, func(column string, _ int) string {
			return "EXISTS (SELECT 1 FROM " + r.table + " WHERE " + column + " = players.id)"
		})
	}), " OR ") + ")"
}

// deletions are the statements that delete the rows of some kinds whose player passes a test.
func deletions(test string, kinds ...referenceKind) []string {
	return lo.Map(referencesOf(kinds...), func(r playerReference, _ int) string { return "DELETE " + r.rows(test) })
}

// handOver is the statements that put the player @to in place of @from, in the rows that a condition picks.
func (r playerReference) handOver(where string) []string {
	return lo.Map(r.columns, func(column string, _ int) string {
		return "UPDATE " + r.table + " SET " + column + " = @to WHERE " + column + " = @from AND " + where
	})
}
