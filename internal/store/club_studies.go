package store

import (
	"gorm.io/gorm/clause"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/model"
)

// ClubStudy is a club's position of the week, and whether it has a table of PRs.
type ClubStudy struct {
	ClubID   model.ID `gorm:"primaryKey"`
	ShowsPRs bool     `gorm:"column:shows_prs"`
	// Problem is nil while there is no position.
	Problem *review.Problem `gorm:"serializer:json"`
	Note    string
	SetAt   model.Instant
}

// ClubAnswer is what a member has said to the position of the week.
type ClubAnswer struct {
	ClubID, AccountID model.ID
	Answer            string
}

type shownPR struct{ ClubID, AccountID model.ID }

func (shownPR) TableName() string { return "shown_prs" }

// MembersMatch is a reviewed match in the library of a member who shows their PR.
type MembersMatch struct {
	AccountID, PlayerID model.ID
	Name                string
	Variant             engine.Variant
	Side                int
	Tallies             [2]review.Tally `gorm:"serializer:json"`
}

// ClubStudies are what clubs study together.
type ClubStudies Tx

func (tx Tx) ClubStudies() ClubStudies { return ClubStudies(tx) }

// Get has nothing set for a club that has never used it.
func (s ClubStudies) Get(club model.ID) (ClubStudy, error) {
	study, err := one[ClubStudy](s.db.Where("club_id = ?", club))
	_, err = Found(err)
	study.ClubID = club
	return study, err
}

func (s ClubStudies) Put(study ClubStudy) error { return put(s.db, []string{"club_id"}, study) }

func (s ClubStudies) Answers(club model.ID) ([]ClubAnswer, error) {
	return all[ClubAnswer](s.db.Where("club_id = ?", club))
}

func (s ClubStudies) AnswersBy(account model.ID) ([]ClubAnswer, error) {
	return all[ClubAnswer](s.db.Where("account_id = ?", account))
}

// Answer stores a member's first answer, and passes over any later one.
func (s ClubStudies) Answer(a ClubAnswer) error {
	return insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), a)
}

func (s ClubStudies) ForgetAnswers(club model.ID) error {
	return removeBy[ClubAnswer](s.db, "club_id", []model.ID{club})
}

// Agrees reports whether a member shows their PR.
func (s ClubStudies) Agrees(club, account model.ID) (bool, error) {
	n, err := count[shownPR](s.db.Where("club_id = ? AND account_id = ?", club, account))
	return n > 0, err
}

// Agree records whether they do.
func (s ClubStudies) Agree(club, account model.ID, agrees bool) error {
	if agrees {
		return insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), shownPR{club, account})
	}
	return s.db.Where("club_id = ? AND account_id = ?", club, account).Delete(&shownPR{}).Error
}

// MembersMatches lists those against people since a time.
func (s ClubStudies) MembersMatches(club model.ID, since model.Instant) ([]MembersMatch, error) {
	return rawAll[MembersMatch](s.db, `SELECT s.account_id, p.id AS player_id, coalesce(p.name, a.nick) AS name, m.variant, m.side, m.tallies
		FROM shown_prs s JOIN accounts a ON a.id = s.account_id LEFT JOIN players p ON p.club_id = s.club_id AND p.account_id = s.account_id
		JOIN library_matches m ON m.account_id = s.account_id
		WHERE s.club_id = ? AND m.played_at >= ? AND m.reviewed AND m.side IS NOT NULL AND NOT m.computer`, club, since)
}
