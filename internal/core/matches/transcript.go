package matches

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

func leftOf(moves *model.Moves) *int {
	if moves == nil {
		return nil
	}
	return &moves.Left
}

func (m *Locked) putTranscript(result model.ID, t *model.Moves) error {
	if t == nil {
		return nil
	}
	if err := m.tx.Transcripts().Put(result, t.Text); err != nil {
		return err
	}
	students, err := m.tx.Library().StudentsIn(result)
	for i := 0; i < len(students) && err == nil; i++ {
		err = m.tx.Think(model.LibraryJob, students[i], 0)
	}
	return err
}

// Attach gives a transcript to a result that agrees with it, and fills in the score
// and the games where those were not known. The same one again changes nothing.
func (m *Locked) Attach(e Ending) error {
	if m.result == nil {
		return fault.Conflict("error.other_result")
	}
	r := *m.result
	if r.LoserScore == nil {
		r.LoserScore = e.LoserScore
	}
	if !model.Repeats(model.Score{WinnerSide: e.WinnerSide, LoserScore: e.LoserScore}, r.Score) {
		return fault.Conflict("error.transcript_disagrees", "Won", m.Length, "Lost", *e.LoserScore)
	}
	if r.TranscriptLeft != nil {
		stored, err := m.tx.Transcripts().Get(r.ID)
		if err == nil && stored != e.Transcript.Text {
			return fault.Conflict("error.other_transcript")
		}
		return err
	}
	if r.TranscriptLeft = leftOf(e.Transcript); r.Games == nil {
		r.Games, r.HeadStart = e.Games, e.HeadStart
	}
	// Nothing that ratings depend on has changed.
	if err := m.tx.Results().Update(r); err != nil {
		return err
	}
	if err := m.putTranscript(r.ID, e.Transcript); err != nil {
		return err
	}
	if err := m.record("transcript-added", &r.Score); err != nil || m.result.LoserScore != nil || m.in == nil || !model.CountsPoints(m.tournament().Tournament.Tournament) {
		return err
	}
	whole, err := m.wholeTournament() // whose places go by the score that is now known
	if err != nil {
		return err
	}
	return whole.Save()
}

// Detach deletes the transcript of a match, and leaves its result.
func (m *Locked) Detach() error {
	if m.result == nil || m.result.TranscriptLeft == nil {
		return fault.NotFound("error.no_transcript")
	}
	r := *m.result
	r.TranscriptLeft = nil
	if err := m.tx.Results().Update(r); err != nil {
		return err
	}
	if err := m.tx.Transcripts().Delete(r.ID); err != nil {
		return err
	}
	return m.record("transcript-deleted", m.Score)
}
