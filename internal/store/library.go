package store

import (
	"cmp"
	"database/sql"
	"encoding/json"

	"github.com/samber/lo"

	"gorm.io/gorm/clause"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/model"
)

// Student is an account that has used its library. Its row is the library's lock.
type Student struct {
	AccountID model.ID `gorm:"primaryKey"`
	// Names are those under which they play elsewhere.
	Names []string `gorm:"serializer:json"`
}

// LibraryMatch is a match that somebody has uploaded or, with a ResultID, the figures of one that they played here.
type LibraryMatch struct {
	ID, AccountID, ResultID model.ID
	Fingerprint, File       string
	Variant                 engine.Variant
	// Length is the file's, which counts for nothing if its owner says that it was for Money.
	Length int
	Money  bool
	// Names, Score and Tallies are by the transcript's seats.
	Names    [2]string `gorm:"serializer:json"`
	Score    [2]int64  `gorm:"serializer:json"`
	PlayedAt model.Instant
	// Side is the owner's, if that is known. SideSaid means that they chose it, so that their names have no bearing.
	// A match that was played here has none if it is among the uploads too, and so counts once.
	Side     *cube.Seat
	SideSaid bool
	// Computer marks a match against the site's own.
	Computer bool
	Reviewed bool
	Tallies  [2]review.Tally `gorm:"serializer:json"`
}

// LibraryMoves are an uploaded match's transcript, and the verdicts on its first turns.
type LibraryMoves struct {
	MatchID     model.ID `gorm:"primaryKey"`
	Text, Trace string
	Verdicts    []review.Verdict `gorm:"serializer:json"`
}

func (LibraryMoves) TableName() string { return "library_moves" }

// PlayedHere is a result with a transcript, from the side of one of its players.
type PlayedHere struct {
	ID, FixtureID                model.ID
	Variant                      engine.Variant
	Length, LoserScore           int
	PlayedAt                     model.Instant
	WinnerSide, TranscriptLeft   int
	Won                          bool
	Name, Opponent, OpponentsKey string
}

// Library is the matches that people study.
type Library Tx

func (tx Tx) Library() Library { return Library(tx) }

// Student finds one, or fails with ErrNotFound.
func (s Library) Student(account model.ID) (Student, error) {
	return one[Student](s.db.Where("account_id = ?", account))
}

// Lock holds an account's library, or fails with ErrNotFound if it has none.
func (s Library) Lock(account model.ID) (Student, error) {
	return one[Student](locked(s.db).Where("account_id = ?", account))
}

// Enrol is [Library.Lock], and begins a library if there is none.
func (s Library) Enrol(account model.ID) (Student, error) {
	if err := insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), Student{AccountID: account}); err != nil {
		return Student{}, err
	}
	return s.Lock(account)
}

func (s Library) UpdateStudent(student Student) error { return update(s.db, student) }

// StudentsIn lists those of a result's two players who have a library.
func (s Library) StudentsIn(result model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, `SELECT s.account_id FROM results r JOIN players p ON p.id IN (r.winner_id, r.loser_id)
		JOIN students s ON s.account_id = p.account_id WHERE r.id = ? ORDER BY 1`, result)
}

// Matches are all of an account's.
func (s Library) Matches(account model.ID) ([]LibraryMatch, error) {
	return all[LibraryMatch](s.db.Where("account_id = ?", account).Order("played_at DESC, id DESC"))
}

// Match finds one of an account's.
func (s Library) Match(account, id model.ID) (LibraryMatch, error) {
	return one[LibraryMatch](s.db.Where("account_id = ? AND id = ?", account, id))
}

// WithFingerprint lists an account's matches that have those plays.
func (s Library) WithFingerprint(account model.ID, fingerprint string) ([]LibraryMatch, error) {
	return all[LibraryMatch](s.db.Where("account_id = ? AND fingerprint = ?", account, fingerprint))
}

// Overlapping lists an account's uploads between those players of which a trace is the start, and those that are the start of it.
func (s Library) Overlapping(account model.ID, names [2]string, trace string) (longer, shorter []LibraryMatch, _ error) {
	between := func(condition string) ([]LibraryMatch, error) {
		return all[LibraryMatch](s.db.Table("library_matches m JOIN library_moves v ON v.match_id = m.id").Select("m.*").
			Where("m.account_id = ? AND m.names = ?", account, string(lo.Must(json.Marshal(names)))).Where(condition, sql.Named("trace", trace), sql.Named("n", len(trace))))
	}
	longer, err := between("substr(v.trace, 1, CAST(@n AS INTEGER)) = @trace")
	shorter, failure := between("substr(@trace, 1, length(v.trace)) = v.trace")
	return longer, shorter, cmp.Or(err, failure)
}

func (s Library) CountUploads(account model.ID) (int, error) {
	return count[LibraryMatch](s.db.Where("account_id = ? AND result_id IS NULL", account))
}

// Put stores matches, in place of any with their ids.
func (s Library) Put(matches ...LibraryMatch) error { return put(s.db, []string{"id"}, matches...) }

// Delete removes an upload with its moves and its problems. Its twin that was played here, if any, is then reviewed in its place.
func (s Library) Delete(m LibraryMatch) error {
	return s.db.Where("account_id = ? AND fingerprint = ?", m.AccountID, m.Fingerprint).Delete(&LibraryMatch{}).Error
}

func (s Library) Moves(match model.ID) (LibraryMoves, error) {
	return one[LibraryMoves](s.db.Where("match_id = ?", match))
}

func (s Library) PutMoves(m LibraryMoves) error { return put(s.db, []string{"match_id"}, m) }

// PlayedHere lists an account's latest matches of one against one that have a transcript, in the clubs that it may see.
func (s Library) PlayedHere(account model.ID, most int) ([]PlayedHere, error) {
	as := func(own, other, won string) string {
		return `SELECT r.id, r.fixture_id, r.variant, r.length, coalesce(r.loser_score, 0) AS loser_score, r.played_at, r.winner_side, r.transcript_left,
			` + won + ` AS won, me.name, you.name AS opponent, you.guest AS opponents_key
			FROM players me JOIN clubs c ON c.id = me.club_id JOIN results r ON r.` + own + ` = me.id JOIN players you ON you.id = r.` + other + `
			WHERE me.account_id = @account AND r.transcript_left IS NOT NULL AND r.winner_partner_id IS NULL
			AND (c.admission <> 'private' OR c.id IN (SELECT club_id FROM memberships WHERE account_id = @account))`
	}
	return rawAll[PlayedHere](s.db, "SELECT * FROM ("+as("winner_id", "loser_id", "TRUE")+" UNION ALL "+as("loser_id", "winner_id", "FALSE")+
		") played ORDER BY played_at DESC, id DESC LIMIT @most", sql.Named("account", account), sql.Named("most", most))
}
