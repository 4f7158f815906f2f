package store

import (
	"database/sql"
	"math"

	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// FederationRatings are the federations' lists, and the changes that those have yet to follow.
type FederationRatings Tx

func (tx Tx) FederationRatings() FederationRatings { return FederationRatings(tx) }

// Note stores changes, each with a job of its own, so that no two writers ever wait for the same row.
func (s FederationRatings) Note(now model.Instant, changes ...model.FederationChange) error {
	jobs := make([]model.Job, len(changes))
	for i := range changes {
		changes[i].ID = model.NewID()
		jobs[i] = model.Job{Kind: model.FederationJob, SubjectID: changes[i].ID, DueAt: now}
	}
	if err := insert(s.db, changes...); err != nil {
		return err
	}
	return insert(s.db, jobs...)
}

// NoteResult is [FederationRatings.Note] for a result, if its tournament is sanctioned. It is on the path of every such result.
func (s FederationRatings) NoteResult(now model.Instant, tournament model.ID, variant engine.Variant, since model.Instant) error {
	id := model.NewID()
	noted := s.db.Exec("INSERT INTO federation_changes (id, federation_id, variant, since) SELECT ?, federation_id, ?, CAST(? AS BIGINT) FROM sanctions WHERE tournament_id = ? AND "+inForce,
		id, variant, since, tournament)
	if noted.RowsAffected == 0 {
		return noted.Error
	}
	return s.db.Exec("INSERT INTO jobs (kind, subject_id, due_at, attempts, failure) VALUES (?, ?, ?, 0, '')", model.FederationJob, id, now).Error
}

const earliestResults = "s.federation_id, r.variant, min(r.played_at) AS since"

// OfPlayers gives the changes that it makes if some players are somebody else, by their earliest results that count.
func (s FederationRatings) OfPlayers(players []model.ID) ([]model.FederationChange, error) {
	won, err := s.earliest("r.winner_id", players)
	if err != nil {
		return nil, err
	}
	lost, err := s.earliest("r.loser_id", players)
	return append(won, lost...), err
}

// OfTournaments gives the changes that it makes if some tournaments, whose sanctions are in force, start or stop counting.
func (s FederationRatings) OfTournaments(tournaments []model.ID) ([]model.FederationChange, error) {
	return s.earliest("r.tournament_id", tournaments)
}

func (s FederationRatings) earliest(column string, ids []model.ID) ([]model.FederationChange, error) {
	// SQLite keeps the order of a cross join.
	return byIDs[model.FederationChange](s.db.Table("results r CROSS JOIN sanctions s").Select(earliestResults).
		Where("s.tournament_id = r.tournament_id AND rated AND "+inForce).Group("s.federation_id, r.variant"), column, ids)
}

func (s FederationRatings) Change(id model.ID) (model.FederationChange, error) {
	return one[model.FederationChange](s.db.Where("id = ?", id))
}

func (s FederationRatings) Changes(federation model.ID) ([]model.FederationChange, error) {
	return all[model.FederationChange](s.db.Where("federation_id = ?", federation))
}

// Followed deletes changes with their jobs.
func (s FederationRatings) Followed(changes []model.FederationChange) error {
	ids := lo.Map(changes, func(c model.FederationChange, _ int) model.ID { return c.ID })
	if err := remove[model.FederationChange](s.db, ids); err != nil {
		return err
	}
	return removeBy[model.Job](s.db.Where("kind = ?", model.FederationJob).Session(&gorm.Session{}), "subject_id", ids)
}

// CountedMatch is a rated match of a sanctioned tournament between two players, or of an outside event between two people.
// Its bytes last only until the next one.
type CountedMatch struct {
	// Source is the club or the outside event within which Seq counts.
	Source, Winner, Loser sql.RawBytes
	PlayedAt, Seq         int64
	Length                int
}

// Matches calls see for those of a federation and a variant from a time on, in no order.
func (s FederationRatings) Matches(federation model.ID, variant engine.Variant, since model.Instant, see func(*CountedMatch)) error {
	from := microsOf(since)
	clubs, err := rawAll[model.ID](s.db, "SELECT id FROM clubs c WHERE federated AND EXISTS (SELECT 1 FROM sanctions WHERE federation_id = ? AND club_id = c.id)", federation)
	if err != nil {
		return err
	}
	rows, err := s.db.Raw(`SELECT club_id, winner_id, loser_id, played_at, seq, length FROM results r
		WHERE club_id IN ? AND variant = ? AND played_at >= ? AND rated AND `+sanctionedIn+`
		UNION ALL SELECT event_id, winner_id, loser_id, played_at, seq, length FROM outside_matches m
		WHERE played_at >= ? AND rated AND EXISTS (SELECT 1 FROM outside_events WHERE id = event_id AND federation_id || '' = ? AND variant = ?)`,
		clubs, variant, from, federation, from, federation, variant).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	var m CountedMatch
	for columns := []any{&m.Source, &m.Winner, &m.Loser, &m.PlayedAt, &m.Seq, &m.Length}; rows.Next(); see(&m) {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Put stores ratings of one federation, and takes its lock.
func (s FederationRatings) Put(ratings []model.FederationRating) error {
	revision, err := Federations(s).nextRevision(ratings[0].FederationID)
	if err != nil {
		return err
	}
	return bulk(s.db, `INSERT INTO federation_ratings (person_id, variant, federation_id, listed, rating, experience, wins, losses, last_change, last_played_at, revision, trail) %s
		ON CONFLICT (person_id, variant) DO UPDATE SET listed = excluded.listed, rating = excluded.rating, experience = excluded.experience, wins = excluded.wins, losses = excluded.losses,
		last_change = excluded.last_change, last_played_at = excluded.last_played_at, revision = excluded.revision, trail = excluded.trail`,
		"text text text bool float8 int8 int8 int8 float8 int8 int8 text", ratings, func(args []any, r *model.FederationRating) []any {
			return append(args, r.PersonID, string(r.Variant), r.FederationID, r.Listed, r.Rating, r.Experience, r.Wins, r.Losses, r.LastChange, r.LastPlayedAt, revision, string(r.Trail))
		})
}

// OfPeople finds the ratings of some people in a variant, unlisted ones too.
func (s FederationRatings) OfPeople(variant engine.Variant, people []model.ID) (map[model.ID]model.FederationRating, error) {
	return mapByIDs(s.db.Where("variant = ?", variant), "person_id", people, func(r model.FederationRating) model.ID { return r.PersonID })
}

// OfPerson lists a person's ratings, the most experienced first.
func (s FederationRatings) OfPerson(person model.ID) ([]model.FederationRating, error) {
	return all[model.FederationRating](s.db.Where("person_id = ? AND listed", person).Order("experience DESC, variant"))
}

// Since calls see for the ratings that have a match from a time on or, with the zero time, for all that are listed. It reads one at a time.
func (s FederationRatings) Since(federation model.ID, variant engine.Variant, since model.Instant, see func(model.FederationRating)) error {
	rows, err := s.db.Model(&model.FederationRating{}).Where("federation_id = ? AND variant = ? AND last_played_at >= ?", federation, variant, microsOf(since)).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var r model.FederationRating
		if err := s.db.ScanRows(rows, &r); err != nil {
			return err
		}
		see(r)
	}
	return rows.Err()
}

// microsOf is before all others for the zero time.
func microsOf(since model.Instant) int64 {
	return lo.Ternary(since.IsZero(), math.MinInt64, since.UnixMicro())
}

// Revised lists those that have changed after a revision, without their trails.
func (s FederationRatings) Revised(federation model.ID, after int64) ([]model.FederationRating, error) {
	return all[model.FederationRating](s.db.Omit("trail").Where("federation_id = ? AND revision > ?", federation, after))
}
