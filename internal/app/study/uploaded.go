package study

import (
	"cmp"
	"context"
	"fmt"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Replay is an uploaded match with its moves, and the verdicts on as many of them as have been weighed.
type Replay struct {
	Match
	Transcript transcript.Transcript
	Verdicts   []review.Verdict
}

// FileName is a name under which to save the transcript. It is plain ASCII.
func (r Replay) FileName() string {
	return fmt.Sprintf("%s-%s.mat", r.PlayedAt.Format("2006-01-02"), r.ID)
}

// Replay shows one of the caller's uploads.
func (s Study) Replay(ctx context.Context, id model.ID) (r Replay, _ error) {
	var unaided access.Unaided
	moves, err := txn.Read(ctx, s.env, func(tx *txn.Tx) (moves store.LibraryMoves, err error) {
		if r.LibraryMatch, err = ownUpload(tx, id); err != nil {
			return moves, err
		}
		moves, err = tx.Library().Moves(id)
		var failure error
		unaided, failure = access.UnaidedOf(tx)
		return moves, cmp.Or(err, failure)
	})
	if err == nil {
		r.Transcript, err = transcriptOf(r.LibraryMatch, moves.Text)
	}
	if err != nil {
		return Replay{}, err
	}
	r.Verdicts = unaided.Withhold(r.Transcript, moves.Verdicts)
	return r, nil
}

func ownUpload(tx *txn.Tx, id model.ID) (store.LibraryMatch, error) {
	m, err := tx.Library().Match(tx.Caller.Account.ID, id)
	if m.ResultID != "" {
		err = store.ErrNotFound
	}
	return m, cmp.Or(tx.Caller.NeedAccount(), txn.Missing(err, "error.no_match"))
}

// transcriptOf replays every move, so call it outside a transaction.
func transcriptOf(m store.LibraryMatch, text string) (transcript.Transcript, error) {
	t, err := transcript.ReadStored(text)
	if err != nil {
		return t, fmt.Errorf("the stored transcript of %s: %s", m.ID, err.Error()) // That is our fault, not the caller's.
	}
	if m.Money {
		t = t.ForMoney()
	}
	return t, nil
}

// Whose says which side of an upload was its owner's.
type Whose string

const (
	ByName  Whose = "by-name"
	Left    Whose = "left"
	Right   Whose = "right"
	Neither Whose = "neither"
)

// Whose is what the owner has said of the match.
func (m Match) Whose() Whose {
	switch {
	case !m.SideSaid:
		return ByName
	case m.Side == nil:
		return Neither
	}
	return [...]Whose{Left, Right}[*m.Side]
}

// Amendment is what an upload's owner says of it. What is not set stays as it is.
type Amendment struct {
	Whose Whose
	// Money says that it was a money session, whatever length its file gives. A change has it reviewed again.
	Money *bool
}

// Amend changes one of the caller's uploads.
func (s Study) Amend(ctx context.Context, id model.ID, a Amendment) (m Match, _ error) {
	err := s.change(ctx, func(tx *txn.Tx, student store.Student) (err error) {
		if m.LibraryMatch, err = ownUpload(tx, id); err != nil {
			return err
		}
		whose := cmp.Or(a.Whose, m.Whose())
		if err := fault.Among("side", whose, ByName, Left, Right, Neither); err != nil {
			return err
		}
		m.Side, m.SideSaid = map[Whose]*cube.Seat{ByName: sideByName(student.Names, m.Names), Left: new(cube.First), Right: new(cube.Second)}[whose], whose != ByName
		if a.Money != nil && m.Length > 0 && *a.Money != m.Money {
			m.Money, m.Reviewed, m.Tallies = *a.Money, false, [2]review.Tally{}
			err = forgetReview(tx, id)
		}
		if err != nil {
			return err
		}
		return tx.Library().Put(m.LibraryMatch)
	})
	return m, err
}

func forgetReview(tx *txn.Tx, id model.ID) error {
	moves, err := tx.Library().Moves(id)
	if moves.Verdicts = nil; err == nil {
		err = tx.Library().PutMoves(moves)
	}
	if err != nil {
		return err
	}
	return tx.Problems().Replace(id, nil)
}

// Delete removes one of the caller's uploads, and the problems that came of it.
func (s Study) Delete(ctx context.Context, id model.ID) error {
	return s.change(ctx, func(tx *txn.Tx, _ store.Student) error {
		m, err := ownUpload(tx, id)
		if err != nil {
			return err
		}
		return tx.Library().Delete(m)
	})
}
