package results

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// Replay is a match with its moves.
type Replay struct {
	MatchView
	Transcript transcript.Transcript
	// Columns are the players by the transcript's seats.
	Columns [2]*view.Side
}

// FileName is a name under which to save the transcript. It is plain ASCII.
func (r Replay) FileName() string {
	return fmt.Sprintf("%s-%s-%s.mat", r.Access.Slug, r.Result.PlayedAt.In(r.Access.Zone()).Format("2006-01-02"), r.ID)
}

// TimedOut reports whether a game, counted from 1, ended because a player's time online ran out.
// The transcript itself can only call that a resignation.
func (r Replay) TimedOut(game int) bool {
	return game == len(r.Transcript.Games) && (r.Ending == model.OnTime || r.Ending == model.Abandoned)
}

// Replay shows a match's transcript to anybody, under the players' present names.
func (r Results) Replay(ctx context.Context, id model.ID) (Replay, error) {
	var replay Replay
	text, err := txn.Read(ctx, r.env, func(tx *txn.Tx) (string, error) { return replay.find(tx, id) })
	if err == nil {
		err = replay.read(text)
	}
	if err != nil {
		return Replay{}, err
	}
	return replay, nil
}

// find fills in the match, and gives its transcript's text.
func (r *Replay) find(tx *txn.Tx, id model.ID) (text string, err error) {
	if r.MatchView, err = get(tx, id); err != nil {
		return "", err
	}
	if !r.HasTranscript() {
		return "", fault.NotFound("error.no_transcript")
	}
	return tx.Transcripts().Get(r.Result.ID)
}

// read fills in the rest. It replays every move, so call it outside the transaction.
func (r *Replay) read(text string) (err error) {
	if r.Transcript, err = transcript.ReadStored(text); err != nil {
		return fmt.Errorf("the stored transcript of %s: %s", r.ID, err.Error()) // A stored transcript that cannot be read is our fault, not the caller's.
	}
	r.HasPlays = transcript.HasPlays(text)
	left := *r.Result.TranscriptLeft
	r.Columns = [2]*view.Side{r.Sides[left], r.Sides[1-left]}
	r.Transcript.Names = [2]string{r.Columns[0].Name, r.Columns[1].Name}
	return nil
}

// DeleteTranscript lets a director take a transcript away and leave the result.
func (r Results) DeleteTranscript(ctx context.Context, id model.ID) error {
	_, err := r.change(ctx, id, func(_ *txn.Tx, m *matches.Locked) error {
		if err := m.Club.Need(model.Director); err != nil {
			return err
		}
		return m.Detach()
	})
	return err
}
