package store

import (
	"cmp"
	"database/sql"
	"math"
	"time"

	"github.com/zaryclub/zary/internal/model"
)

// Stretch is a part of a pool's history.
type Stretch struct {
	From model.Position
	// To, unless zero, is the first instant that is too late.
	To model.Instant
	// Unrated has the results that move no rating as well.
	Unrated bool
	// Without, unless empty, is an import whose results are left out.
	Without model.ID
	// Limit, unless zero, is the most results to show.
	Limit int
}

// History calls see for each rated result in a stretch of a pool's history, in order.
func (s Results) History(pool model.Pool, stretch Stretch, see func(model.Played)) error {
	from, to := int64(math.MinInt64), int64(math.MaxInt64)
	if !stretch.From.PlayedAt.IsZero() {
		from = stretch.From.PlayedAt.UnixMicro()
	}
	if !stretch.To.IsZero() {
		to = stretch.To.UnixMicro()
	}
	rows, err := s.db.Raw(`
		SELECT id, winner_id, loser_id, length, played_at, seq, winner_before, winner_after, winner_experience, loser_before, loser_after, loser_experience
		FROM shown_results WHERE club_id = ? AND variant = ? AND (played_at, seq) >= (?, ?) AND played_at < ? AND (rated OR ?)
			AND coalesce(import_id <> ?, TRUE) ORDER BY played_at, seq LIMIT ?`,
		pool.ClubID, pool.Variant, from, stretch.From.Seq, to, stretch.Unrated, stretch.Without, cmp.Or(stretch.Limit, math.MaxInt32)).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	var (
		p             model.Played
		id            string
		micros        int64
		winner, loser sql.RawBytes
		players       = map[string]model.ID{} // It keeps one copy of each id in memory.
	)
	player := func(id sql.RawBytes) model.ID {
		if players[string(id)] == "" {
			players[string(id)] = model.ID(id)
		}
		return players[string(id)]
	}
	columns := []any{
		&id, &winner, &loser, &p.Length, &micros, &p.Seq,
		&p.WinnerBefore, &p.WinnerAfter, &p.WinnerExperience, &p.LoserBefore, &p.LoserAfter, &p.LoserExperience,
	}
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		p.ID, p.WinnerID, p.LoserID, p.PlayedAt = model.ID(id), player(winner), player(loser), model.At(time.UnixMicro(micros))
		see(p)
	}
	return rows.Err()
}

// UpdateRates stores what a replay has changed.
func (s Results) UpdateRates(results []model.Played) error { return s.setRates("", "", results) }

// DraftRates is [Results.UpdateRates] for a draft: the present rates are shown until that is published.
func (s Results) DraftRates(draft model.ID, results []model.Played) error {
	return s.setRates(draft, `, former_winner_before = winner_before, former_winner_after = winner_after, former_winner_experience = winner_experience,
		former_loser_before = loser_before, former_loser_after = loser_after, former_loser_experience = loser_experience`, results)
}

const rateTypes = "float8 float8 int8 float8 float8 int8"

func (s Results) setRates(draft model.ID, more string, results []model.Played) error {
	return bulk(s.db, `UPDATE results SET winner_before = v.column2, winner_after = v.column3, winner_experience = v.column4,
		loser_before = v.column5, loser_after = v.column6, loser_experience = v.column7, draft_id = v.column8`+more+" FROM (%s) AS v WHERE id = v.column1",
		"text "+rateTypes+" text", results, func(args []any, p *model.Played) []any {
			return append(args, string(p.ID), p.WinnerBefore, p.WinnerAfter, p.WinnerExperience, p.LoserBefore, p.LoserAfter, p.LoserExperience, draft)
		})
}

// CreateImported is [Results.Create] for a great many that have only what a table can give.
func (s Results) CreateImported(results []model.Result) error {
	return bulk(s.db, `INSERT INTO results (id, club_id, variant, length, import_id, request_key, winner_id, loser_id, winner_side, loser_score, walkover,
		rateable, rated, played_at, seq, winner_before, winner_after, winner_experience, loser_before, loser_after, loser_experience) %s`,
		"text text text int8 text text text text int8 int8 bool bool bool int8 int8 "+rateTypes, results, func(args []any, r *model.Result) []any {
			return append(args, string(r.ID), string(r.ClubID), string(r.Variant), r.Length, string(r.ImportID), "", string(r.WinnerID), string(r.LoserID), 0,
				r.LoserScore, r.Walkover, r.Rateable, r.Rated, r.PlayedAt.UnixMicro(), r.Seq,
				r.WinnerBefore, r.WinnerAfter, r.WinnerExperience, r.LoserBefore, r.LoserAfter, r.LoserExperience)
		})
}

// Restate stores what a table now says of an imported result. Any sheet or transcript goes, and a rated one keeps its rates.
func (s Results) Restate(r model.Result) error {
	stored, err := s.Loose(r.ID)
	if err != nil {
		return err
	}
	if r.Rated {
		r.Rates = stored.Rates
	}
	if err := execAll(s.db, []string{"DELETE FROM sheets WHERE id = @id", "DELETE FROM transcripts WHERE result_id = @id"}, sql.Named("id", r.ID)); err != nil {
		return err
	}
	return s.Update(r)
}

// Meetings lists a pool's results between two times, in order.
func (s Results) Meetings(pool model.Pool, from, to model.Instant) ([]model.Meeting, error) {
	return rawAll[model.Meeting](s.db, `SELECT id, import_id, winner_id, loser_id, played_at, length, walkover, rateable FROM shown_results
		WHERE club_id = ? AND variant = ? AND played_at >= ? AND played_at < ? AND winner_partner_id IS NULL ORDER BY played_at, seq`, pool.ClubID, pool.Variant, from, to)
}
