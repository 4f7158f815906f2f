package study

import (
	"cmp"
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// work is a library's latest match that has not been reviewed, as far as that has got.
type work struct {
	store.LibraryMatch
	text     string
	verdicts []review.Verdict
}

// Attend is the job of an account's library. It does one piece of work, outside any transaction, and goes to the back of the
// line. So a library of a thousand matches holds up one of a single match no more than the other way round.
func (s Study) Attend(ctx context.Context, account model.ID) error {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	w, err := txn.Read(ctx, s.env, func(tx *txn.Tx) (work, error) { return nextWork(tx, account) })
	if found, err := store.Found(err); !found {
		return err
	}
	t, err := transcriptOf(w.LibraryMatch, w.text)
	if err != nil {
		return err
	}
	verdicts, reviewable := w.verdicts, review.Check(t) == nil
	if reviewable && len(verdicts) < review.Turns(t) {
		more, err := review.Weigh(ctx, s.env.Thinking, t, len(verdicts), review.TurnsAtOnce)
		if verdicts = append(verdicts, more...); err != nil {
			return err
		}
	}
	m, problems := w.LibraryMatch, []store.Problem(nil)
	if m.Reviewed = !reviewable || len(verdicts) == review.Turns(t); m.Reviewed {
		m.ID, m.Fingerprint, m.Tallies = cmp.Or(m.ID, model.NewID()), t.Fingerprint(), review.Tallies(t, verdicts)
		problems = problemsOf(m.ID, t, verdicts)
	}
	return txn.Do(ctx, s.env, func(tx *txn.Tx) error {
		_, err := tx.Library().Lock(account)
		if err == nil {
			err = lo.Ternary(w.ResultID == "", storeUpload, storePlayedHere)(tx, w, m, verdicts, problems)
		}
		if _, err := store.Found(err); err != nil { // What has gone meanwhile needs no review.
			return err
		}
		tx.Announce(live.Library(account))
		return tx.Think(model.LibraryJob, account, 0)
	})
}

// nextWork fails with ErrNotFound if there is none.
func nextWork(tx *txn.Tx, account model.ID) (work, error) {
	_, err := tx.Library().Student(account)
	matches, failure := matchesOf(tx, account)
	m, found := lo.Find(matches, func(m Match) bool { return !m.Reviewed })
	switch err = cmp.Or(err, failure); {
	case err != nil || !found:
		return work{}, cmp.Or(err, store.ErrNotFound)
	case m.ResultID == "":
		moves, err := tx.Library().Moves(m.ID)
		return work{m.LibraryMatch, moves.Text, moves.Verdicts}, err
	}
	text, err := tx.Transcripts().Get(m.ResultID)
	shared, missing := tx.Reviews().Get(m.ResultID)
	_, failure = store.Found(missing)
	return work{m.LibraryMatch, text, shared.Verdicts}, cmp.Or(err, failure)
}

func problemsOf(match model.ID, t transcript.Transcript, verdicts []review.Verdict) []store.Problem {
	return lo.Map(review.Errors(t, verdicts), func(e review.Error, _ int) store.Problem {
		return store.Problem{ID: model.NewID(), MatchID: match, Side: e.Side, Game: e.Game, Move: e.Move, Problem: e.Problem, Made: e.Made.Text, Loss: e.Made.Loss}
	})
}

// storeUpload stores the work, unless the match has changed since it was read.
func storeUpload(tx *txn.Tx, was work, m store.LibraryMatch, verdicts []review.Verdict, problems []store.Problem) error {
	now, err := tx.Library().Match(m.AccountID, m.ID)
	moves, failure := tx.Library().Moves(m.ID)
	if err = cmp.Or(err, failure); err != nil || now.Reviewed || now.Money != was.Money || len(moves.Verdicts) != len(was.verdicts) {
		return err
	}
	moves.Verdicts, now.Reviewed, now.Tallies = verdicts, m.Reviewed, m.Tallies
	if err := tx.Library().PutMoves(moves); err != nil || !m.Reviewed {
		return err
	}
	return conclude(tx, now, problems)
}

// storePlayedHere is [storeUpload] for a match whose verdicts are those of its public review.
func storePlayedHere(tx *txn.Tx, was work, m store.LibraryMatch, verdicts []review.Verdict, problems []store.Problem) error {
	text, err := tx.Transcripts().Get(m.ResultID)
	if err != nil || text != was.text {
		return err
	}
	if err := tx.Reviews().Begin(m.ResultID); err != nil {
		return err
	}
	shared, err := tx.Reviews().Lock(m.ResultID)
	if err == nil && len(shared.Verdicts) < len(verdicts) {
		shared.Verdicts = verdicts
		tx.Announce(live.Review(m.ResultID))
		err = tx.Reviews().Update(shared)
	}
	if err != nil {
		return err
	}
	if !m.Reviewed {
		// Whoever opens the public review is not left waiting for the rest of this library.
		return tx.Think(model.ReviewJob, m.ResultID, time.Minute)
	}
	twins, err := tx.Library().WithFingerprint(m.AccountID, m.Fingerprint)
	for _, twin := range twins {
		if twin.ResultID == m.ResultID {
			return nil
		}
		if twin.ResultID == "" {
			m.Side = nil
		}
	}
	if m.Names = [2]string{}; err != nil { // Names are kept in the roster alone.
		return err
	}
	return conclude(tx, m, problems)
}

func conclude(tx *txn.Tx, m store.LibraryMatch, problems []store.Problem) error {
	if err := tx.Library().Put(m); err != nil {
		return err
	}
	return tx.Problems().Replace(m.ID, problems)
}
