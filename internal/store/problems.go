package store

import (
	"gorm.io/gorm"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/model"
)

// Problem is an error in a match of somebody's library, to be practised.
type Problem struct {
	ID, MatchID model.ID
	Side        cube.Seat
	Game, Move  int
	Problem     review.Problem `gorm:"serializer:json"`
	// Made is what was done in the match, and Loss what that gave up.
	Made string
	Loss float64
	// Streak counts the right answers in a row. DueAt is zero until the first answer.
	Streak int
	DueAt  model.Instant
}

// Problems are the errors that people practise.
type Problems Tx

func (tx Tx) Problems() Problems { return Problems(tx) }

// of narrows to an account's own errors.
func (s Problems) of(account model.ID) *gorm.DB {
	return s.db.Table("library_matches m JOIN problems p ON p.match_id = m.id AND p.side = m.side").Where("m.account_id = ?", account)
}

// Replace stores the problems of a match, in place of any that it had.
func (s Problems) Replace(match model.ID, problems []Problem) error {
	if err := removeBy[Problem](s.db, "match_id", []model.ID{match}); err != nil {
		return err
	}
	return insert(s.db, problems...)
}

func (s Problems) Get(account, id model.ID) (Problem, error) {
	return one[Problem](s.of(account).Select("p.*").Where("p.id = ?", id))
}

// Next lists those to be answered now: the ones that have come due, and then the worst that are new.
func (s Problems) Next(account model.ID, now model.Instant, most int) ([]Problem, error) {
	return all[Problem](s.of(account).Select("p.*").Where("p.due_at IS NULL OR p.due_at <= ?", now).
		Order("p.due_at IS NULL, p.due_at, p.loss DESC, p.id").Limit(most))
}

// Answered lists those that have been answered at least once.
func (s Problems) Answered(account model.ID) ([]Problem, error) {
	return all[Problem](s.of(account).Select("p.*").Where("p.due_at IS NOT NULL").Order("p.due_at, p.id"))
}

// Count says how an account's practice stands.
func (s Problems) Count(account model.ID, now model.Instant) (model.Practice, error) {
	return one[model.Practice](s.of(account).Select(`count(*) - count(p.due_at) AS new, count(CASE WHEN p.due_at <= ? THEN 1 END) AS due,
		count(CASE WHEN p.due_at > ? THEN 1 END) AS resting, min(CASE WHEN p.due_at > ? THEN p.due_at END) AS next_at`, now, now, now))
}

// Reschedule stores what an answer has changed.
func (s Problems) Reschedule(p Problem) error {
	return s.db.Select("streak", "due_at").Updates(&p).Error
}
