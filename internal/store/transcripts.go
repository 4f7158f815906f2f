package store

import "github.com/zaryclub/zary/internal/model"

type transcript struct {
	ResultID model.ID `gorm:"primaryKey"`
	Text     string
}

// Transcripts are the moves of matches, kept apart from their results for their size.
type Transcripts Tx

func (tx Tx) Transcripts() Transcripts { return Transcripts(tx) }

// Put stores the transcript of a result, in place of any that it had, and of its review.
func (s Transcripts) Put(result model.ID, text string) error {
	if err := s.db.Where("result_id = ?", result).Delete(&Review{}).Error; err != nil {
		return err
	}
	return upsert(s.db, []string{"result_id"}, []string{"text"}, transcript{result, text})
}

func (s Transcripts) Get(result model.ID) (string, error) {
	row, err := one[transcript](s.db.Where("result_id = ?", result))
	return row.Text, err
}

func (s Transcripts) Delete(result model.ID) error {
	return s.db.Where("result_id = ?", result).Delete(&transcript{}).Error
}
