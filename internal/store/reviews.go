package store

import (
	"gorm.io/gorm/clause"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/model"
)

// Review is what the computer has made of a transcript so far. It goes when the transcript does.
type Review struct {
	ResultID model.ID         `gorm:"primaryKey"`
	Verdicts []review.Verdict `gorm:"serializer:json"`
}

// Reviews are the computer's reviews of matches.
type Reviews Tx

func (tx Tx) Reviews() Reviews { return Reviews(tx) }

// Begin stores a review with no verdicts, unless there is one.
func (s Reviews) Begin(result model.ID) error {
	return insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), Review{ResultID: result, Verdicts: []review.Verdict{}})
}

func (s Reviews) Get(result model.ID) (Review, error) {
	return one[Review](s.db.Where("result_id = ?", result))
}

func (s Reviews) Lock(result model.ID) (Review, error) {
	return one[Review](locked(s.db).Where("result_id = ?", result))
}

// Update stores more verdicts.
func (s Reviews) Update(r Review) error { return update(s.db, r) }
