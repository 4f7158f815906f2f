package store

type transcript struct {
	ResultID ID `gorm:"primaryKey"`
	Text     string
}

// Transcripts are the moves of matches, kept apart from their results for their size.
type Transcripts Tx

// Transcripts leads to the transcripts.
func (tx Tx) Transcripts() Transcripts { return Transcripts(tx) }

// Put stores the transcript of a result, in place of any that it had, and of its review.
func (s Transcripts) Put(result ID, text string) error {
	if err := s.db.Where("result_id = ?", result).Delete(&Review{}).Error; err != nil {
		return err
	}
	return upsert(s.db, []string{"result_id"}, []string{"text"}, transcript{result, text})
}

// Get finds the transcript of a result.
func (s Transcripts) Get(result ID) (string, error) {
	row, err := one[transcript](s.db.Where("result_id = ?", result))
	return row.Text, err
}

// Delete removes the transcript of a result.
func (s Transcripts) Delete(result ID) error {
	return s.db.Where("result_id = ?", result).Delete(&transcript{}).Error
}

// Moves are a match's transcript as zary writes it. The tags are part of the stored format.
type Moves struct {
	Text string `json:"text"`
	// Left is the side in its left column.
	Left int `json:"left"`
}
