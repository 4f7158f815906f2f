package store

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// Belongings parts what refers to a player into what another could take over, and what they share.
func (s Players) Belongings(player, other model.ID) (b model.Belongings, shared model.Shared, err error) {
	list := func(query string) []model.ID {
		ids, failure := pluck[model.ID](s.db, query+" ORDER BY 1", sql.Named("one", player), sql.Named("other", other))
		err = cmp.Or(err, failure)
		return ids
	}
	// A result stays in a tournament whose draw was taken back, even when its entry has gone.
	tournaments := func(who string) string {
		return strings.ReplaceAll(`SELECT tournament_id FROM (SELECT tournament_id FROM entries WHERE player_id = WHO
			UNION SELECT tournament_id FROM results WHERE winner_id = WHO OR loser_id = WHO) t WHERE tournament_id IS NOT NULL`, "WHO", who)
	}
	matches := func(who string) string {
		return strings.ReplaceAll(`SELECT id FROM (SELECT id, tournament_id FROM results WHERE winner_id = WHO OR loser_id = WHO
			UNION SELECT id, tournament_id FROM sheets WHERE first_id = WHO OR second_id = WHO
			UNION SELECT id, tournament_id FROM online_matches WHERE first_id = WHO OR second_id = WHO) m WHERE tournament_id IS NULL`, "WHO", who)
	}
	postings := func(side string) []model.ID {
		return list("SELECT id FROM postings WHERE " + side + "_player_id = @one AND sheet_id IS NULL AND " +
			"(tournament_id IS NULL OR tournament_id NOT IN (" + tournaments("@one") + "))")
	}
	b = model.Belongings{
		Tournaments: list(tournaments("@one") + " EXCEPT " + tournaments("@other")), Matches: list(matches("@one") + " EXCEPT " + matches("@other")),
		Debits: postings("debit"), Credits: postings("credit"), Openings: list("SELECT id FROM openings WHERE player_id = @one"),
		Events:  list("SELECT event_id FROM rsvps WHERE player_id = @one EXCEPT SELECT event_id FROM rsvps WHERE player_id = @other"),
		Leagues: list("SELECT league_id FROM league_players WHERE player_id = @one EXCEPT SELECT league_id FROM league_players WHERE player_id = @other"),
	}
	b.Spared = list("SELECT id FROM postings WHERE (debit_player_id = @other OR credit_player_id = @other) AND tournament_id IN (" + tournaments("@one") + ")")
	shared = model.Shared{list(tournaments("@one") + " INTERSECT " + tournaments("@other")), list(matches("@one") + " INTERSECT " + matches("@other"))}
	doubles, failure := pluck[model.Duplicate](s.db, `
		SELECT event_id AS "of", answer, created_at FROM rsvps WHERE player_id = @one AND event_id IN (SELECT event_id FROM rsvps WHERE player_id = @other)
		UNION ALL SELECT league_id, '', created_at FROM league_players
		WHERE player_id = @one AND league_id IN (SELECT league_id FROM league_players WHERE player_id = @other)`, sql.Named("one", player), sql.Named("other", other))
	b.Duplicates = doubles
	return b, shared, cmp.Or(err, failure)
}

// RatedAmong finds the rated results that a player has among some belongings, by variant.
func (s Players) RatedAmong(b model.Belongings, player model.ID) (map[engine.Variant]map[model.ID]bool, error) {
	results, err := all[model.Result](s.db.Select("id, variant, tournament_id").Where("(winner_id = ? OR loser_id = ?) AND rated", player, player))
	own := setOf(b.Tournaments, b.Matches)
	rated := map[engine.Variant]map[model.ID]bool{}
	for _, r := range results {
		if !own[r.ID] && !own[r.TournamentID] {
			continue
		}
		if rated[r.Variant] == nil {
			rated[r.Variant] = map[model.ID]bool{}
		}
		rated[r.Variant][r.ID] = true
	}
	return rated, err
}

// BalanceAmong is the part of a player's balance that comes from some belongings.
func (s Players) BalanceAmong(b model.Belongings, player model.ID) (balance int64, _ error) {
	postings, err := all[model.Posting](s.db.Where("debit_player_id = ? OR credit_player_id = ?", player, player))
	own := setOf(b.Tournaments, b.Matches, b.Debits, b.Credits)
	for _, p := range postings {
		switch {
		case !own[p.ID] && !own[p.TournamentID] && !own[p.SheetID]:
		case p.Credit == p.Debit:
		case p.Credit.PlayerID == player:
			balance += p.Amount
		default:
			balance -= p.Amount
		}
	}
	return balance, err
}

func setOf(lists ...[]model.ID) map[model.ID]bool {
	set := map[model.ID]bool{}
	for _, id := range slices.Concat(lists...) {
		set[id] = true
	}
	return set
}

// Move gives belongings from one player to another. Hold every lock of their club, and rate its pools for that first.
func (s Players) Move(b model.Belongings, from, to model.ID) error {
	const (
		results  = "results winner_id loser_id"
		sheets   = "sheets first_id second_id"
		online   = "online_matches first_id second_id"
		postings = "postings debit_player_id credit_player_id"
		byEntry  = "tournament_id IN @ids"
	)
	spared := sql.Named("spared", append([]model.ID{from}, b.Spared...)) // never empty, which SQL would take for NULL
	for _, move := range []struct {
		ids          []model.ID
		table, where string
	}{
		{b.Tournaments, "entries player_id", byEntry}, {b.Tournaments, results, byEntry}, {b.Tournaments, sheets, byEntry},
		{b.Tournaments, postings, byEntry + " AND id NOT IN @spared"},
		{b.Tournaments, "proposals player_id", "fixture_id IN (SELECT id FROM fixtures WHERE " + byEntry + ")"},
		{b.Tournaments, online, byEntry}, {b.Matches, online, "id IN @ids"},
		{b.Matches, results, "id IN @ids"}, {b.Matches, sheets, "id IN @ids"}, {b.Matches, postings, "sheet_id IN @ids"},
		{b.Debits, "postings debit_player_id", "id IN @ids"}, {b.Debits, "postings credit_player_id", "reverses_id IN @ids"},
		{b.Credits, "postings credit_player_id", "id IN @ids"}, {b.Credits, "postings debit_player_id", "reverses_id IN @ids"},
		{b.Openings, "openings player_id", "id IN @ids"}, {b.Events, "rsvps player_id", "event_id IN @ids"}, {b.Leagues, "league_players player_id", "league_id IN @ids"},
	} {
		words := strings.Fields(move.table)
		statements := lo.Map(words[1:], func(column string, _ int) string {
			return "UPDATE " + words[0] + " SET " + column + " = @to WHERE " + column + " = @from AND " + move.where
		})
		for ids := range slices.Chunk(move.ids, batchRows) {
			if err := execAll(s.db, statements, sql.Named("from", from), sql.Named("to", to), sql.Named("ids", ids), spared); err != nil {
				return err
			}
		}
	}
	return Balances(s).Recount(from, to)
}

// Relist gives a player the doubles that a merge dropped.
func (s Players) Relist(player model.ID, doubles []model.Duplicate) (err error) {
	for i := 0; i < len(doubles) && err == nil; i++ {
		if d := doubles[i]; d.Answer != "" {
			err = Events(s).Answer(model.RSVP{EventID: d.Of, PlayerID: player, Answer: d.Answer, CreatedAt: d.CreatedAt})
		} else {
			err = upsert(s.db, []string{"league_id", "player_id"}, []string{"created_at"}, leaguePlayer{d.Of, player, d.CreatedAt})
		}
	}
	return err
}
