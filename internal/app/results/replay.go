package results

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/matfile"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Replay is a match with its moves.
type Replay struct {
	Match
	Transcript matfile.Transcript
	// Columns are the players by the transcript's seats.
	Columns [2]*view.Side
}

// FileName is a name under which to save the transcript. It is plain ASCII.
func (r Replay) FileName() string {
	return fmt.Sprintf("%s-%s-%s.mat", r.Access.Slug, r.Result.PlayedAt.In(r.Access.Zone()).Format("2006-01-02"), r.ID)
}

// Replay shows a match's transcript to anybody, under the players' present names.
func (r Results) Replay(ctx context.Context, id store.ID) (Replay, error) {
	return step.Read(ctx, r.env, func(tx *step.Tx) (Replay, error) { return getReplay(tx, id) })
}

func getReplay(tx *step.Tx, id store.ID) (replay Replay, err error) {
	if replay.Match, err = get(tx, id); err != nil {
		return Replay{}, err
	}
	if !replay.HasTranscript() {
		return Replay{}, fault.NotFound("error.no_transcript")
	}
	text, err := tx.Transcripts().Get(replay.Result.ID)
	if err != nil {
		return Replay{}, err
	}
	if replay.Transcript, err = matfile.ReadStored(text); err != nil {
		return Replay{}, fmt.Errorf("the stored transcript of %s: %s", id, err.Error()) // ours to mend, so no refusal
	}
	left := *replay.Result.TranscriptLeft
	replay.Columns = [2]*view.Side{replay.Sides[left], replay.Sides[1-left]}
	replay.Transcript.Names = [2]string{replay.Columns[0].Name, replay.Columns[1].Name}
	return replay, nil
}

// DeleteTranscript lets a director take a transcript away and leave the result.
func (r Results) DeleteTranscript(ctx context.Context, id store.ID) error {
	_, err := r.change(ctx, id, func(_ *step.Tx, m *step.Match) error {
		if err := m.Club.Need(store.Director); err != nil {
			return err
		}
		return m.Detach()
	})
	return err
}
