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
		ids, failure := rawAll[model.ID](s.db, query+" ORDER BY 1", sql.Named("one", player), sql.Named("other", other))
		err = cmp.Or(err, failure)
		return ids
	}
	// The tournaments and the casual matches of the player in a parameter. A result stays in
	// a tournament whose draw was taken back, even when its entry has gone.
	union := func(columns, who string, tables ...string) string {
		return strings.Join(lo.Map(referencesIn(tables...), func(r playerReference, _ int) string { return "SELECT " + columns + " " + r.rows("= "+who) }), " UNION ")
	}
	tournaments := func(who string) string {
		return "SELECT tournament_id FROM (" + union("tournament_id", who, "entries", "entry_members", "results") + ") t WHERE tournament_id IS NOT NULL"
	}
	matches := func(who string) string {
		return "SELECT id FROM (" + union("id, tournament_id", who, "results", "sheets", "online_matches") + ") m WHERE tournament_id IS NULL"
	}
	chouettes := func(who string) string { return union("chouette_id", who, "chouette_seats") }
	postings := func(side string) []model.ID {
		return list("SELECT id FROM postings WHERE " + side + "_player_id = @one AND sheet_id IS NULL AND chouette_id IS NULL AND " +
			"(tournament_id IS NULL OR tournament_id NOT IN (" + tournaments("@one") + "))")
	}
	b = model.Belongings{
		Tournaments: list(tournaments("@one") + " EXCEPT " + tournaments("@other")), Matches: list(matches("@one") + " EXCEPT " + matches("@other")),
		Chouettes: list(chouettes("@one") + " EXCEPT " + chouettes("@other")),
		Debits:    postings("debit"), Credits: postings("credit"), Openings: list("SELECT id FROM openings WHERE player_id = @one"),
		Events:  list("SELECT event_id FROM rsvps WHERE player_id = @one EXCEPT SELECT event_id FROM rsvps WHERE player_id = @other"),
		Leagues: list("SELECT league_id FROM league_players WHERE player_id = @one EXCEPT SELECT league_id FROM league_players WHERE player_id = @other"),
		Teams:   list("SELECT team_id FROM team_members WHERE player_id = @one EXCEPT SELECT team_id FROM team_members WHERE player_id = @other"),
	}
	b.Spared = list("SELECT id FROM postings WHERE (debit_player_id = @other OR credit_player_id = @other) AND tournament_id IN (" + tournaments("@one") + ")")
	shared = model.Shared{
		Tournaments: list(tournaments("@one") + " INTERSECT " + tournaments("@other")),
		Matches:     list(matches("@one") + " INTERSECT " + matches("@other")),
		Chouettes:   list(chouettes("@one") + " INTERSECT " + chouettes("@other")),
	}
	duplicates, failure := rawAll[model.Duplicate](s.db, `
		SELECT event_id AS "of", answer, 0 AS seat, created_at FROM rsvps WHERE player_id = @one AND event_id IN (SELECT event_id FROM rsvps WHERE player_id = @other)
		UNION ALL SELECT league_id, '', 0, created_at FROM league_players
		WHERE player_id = @one AND league_id IN (SELECT league_id FROM league_players WHERE player_id = @other)
		UNION ALL SELECT team_id, '', seat, NULL FROM team_members
		WHERE player_id = @one AND team_id IN (SELECT team_id FROM team_members WHERE player_id = @other)`, sql.Named("one", player), sql.Named("other", other))
	b.Duplicates = duplicates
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
	own := setOf(b.Tournaments, b.Matches, b.Chouettes, b.Debits, b.Credits)
	for _, p := range postings {
		switch {
		case !own[p.ID] && !own[p.TournamentID] && !own[p.SheetID] && !own[p.ChouetteID]:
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

// Move gives belongings from one player to another. Take every lock of their club first, and prepare its pools' new ratings.
func (s Players) Move(b model.Belongings, from, to model.ID) error {
	type move struct {
		ids        []model.ID
		statements []string
	}
	var moves []move
	for _, r := range playerReferences {
		if r.ofTournaments != "" {
			moves = append(moves, move{b.Tournaments, r.handOver(r.ofTournaments)})
		}
		if r.ofMatches != "" {
			moves = append(moves, move{b.Matches, r.handOver(r.ofMatches)})
		}
	}
	in := func(table, where string) []string { return referencesIn(table)[0].handOver(where) }
	// A posting moves on one side only, and its reversal has the player on the other.
	const debit, credit, reversals = 0, 1, "reverses_id IN @ids"
	postings, reversed := in("postings", byID), in("postings", reversals)
	moves = append(moves,
		move{b.Debits, []string{postings[debit], reversed[credit]}},
		move{b.Credits, []string{postings[credit], reversed[debit]}},
		move{b.Chouettes, slices.Concat(in("chouette_seats", "chouette_id IN @ids"), in("postings", "chouette_id IN @ids"))},
		move{b.Openings, in("openings", byID)},
		move{b.Events, in("rsvps", "event_id IN @ids")},
		move{b.Leagues, in("league_players", "league_id IN @ids")},
		move{b.Teams, in("team_members", "team_id IN @ids")})

	spared := sql.Named("spared", append([]model.ID{from}, b.Spared...)) // GORM would write an empty list as NULL.
	for _, move := range moves {
		for ids := range slices.Chunk(move.ids, batchRows) {
			if err := execAll(s.db, move.statements, sql.Named("from", from), sql.Named("to", to), sql.Named("ids", ids), spared); err != nil {
				return err
			}
		}
	}
	return Balances(s).Recount(from, to)
}

// Relist gives a player back the answers, and the places in squads and leagues, that a merge dropped as duplicates.
func (s Players) Relist(player model.ID, duplicates []model.Duplicate) (err error) {
	for i := 0; i < len(duplicates) && err == nil; i++ {
		switch d := duplicates[i]; {
		case d.Answer != "":
			err = Events(s).Answer(model.RSVP{EventID: d.Of, PlayerID: player, Answer: d.Answer, CreatedAt: d.CreatedAt})
		case d.Seat > 0: // The team may have been deleted since.
			err = s.db.Exec("INSERT INTO team_members (team_id, player_id, seat) SELECT id, ?, ? FROM teams WHERE id = ? ON CONFLICT DO NOTHING", player, d.Seat, d.Of).Error
		default:
			err = upsert(s.db, []string{"league_id", "player_id"}, []string{"created_at"}, leaguePlayer{d.Of, player, d.CreatedAt})
		}
	}
	return err
}
