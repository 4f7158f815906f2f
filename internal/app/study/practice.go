package study

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Problem is one of the caller's errors.
type Problem = store.Problem

// Practice is how the caller's practice stands.
type Practice struct {
	model.Practice
	// Next is the problem to be answered now, or nil.
	Next *Problem
}

// Practice shows the caller their next problem. It passes over any about which the computer may not help them just now.
func (s Study) Practice(ctx context.Context) (Practice, error) {
	const candidates = 20
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (p Practice, err error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return p, err
		}
		p.Practice, err = tx.Problems().Count(tx.Caller.Account.ID, tx.Now())
		waiting, badWaiting := tx.Problems().Next(tx.Caller.Account.ID, tx.Now(), candidates)
		unaided, badUnaided := access.UnaidedOf(tx)
		if next, found := lo.Find(waiting, func(p Problem) bool { return !unaided.Has(p.Problem.Situation.Position()) }); found {
			p.Next = &next
		}
		return p, cmp.Or(err, badWaiting, badUnaided)
	})
}

// Solved is a problem with an answer to it, and the match that it came from.
type Solved struct {
	Problem
	Answer review.Answer
	From   Match
}

// Solution shows how good an answer to one of the caller's problems is, and changes nothing.
func (s Study) Solution(ctx context.Context, id model.ID, answer string) (Solved, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (Solved, error) { return solve(tx, id, answer) })
}

// Answer has a problem come back later the more often it has been answered rightly, and soon after a wrong answer.
// An answer to one that is not due changes nothing.
func (s Study) Answer(ctx context.Context, id model.ID, answer string) (Solved, error) {
	return txn.Write(ctx, s.env, func(tx *txn.Tx) (Solved, error) {
		_, err := tx.Library().Lock(tx.Caller.Account.ID)
		if _, err := store.Found(err); err != nil {
			return Solved{}, err
		}
		solved, err := solve(tx, id, answer)
		if err != nil || solved.DueAt.After(tx.Now().Time) {
			return solved, err
		}
		solved.Streak = lo.Ternary(solved.Answer.Right(), solved.Streak+1, 0)
		solved.DueAt = model.At(tx.Now().Add(model.Rest(solved.Streak)))
		return solved, tx.Problems().Reschedule(solved.Problem)
	})
}

func solve(tx *txn.Tx, id model.ID, answer string) (solved Solved, err error) {
	solved.Problem, err = tx.Problems().Get(tx.Caller.Account.ID, id)
	if err := cmp.Or(tx.Caller.NeedAccount(), txn.Missing(err, "error.no_problem")); err != nil {
		return solved, err
	}
	if solved.Answer, err = answerTo(tx, solved.Problem.Problem, answer); err != nil {
		return solved, err
	}
	if solved.From.LibraryMatch, err = tx.Library().Match(tx.Caller.Account.ID, solved.MatchID); err != nil || solved.From.ResultID == "" {
		return solved, err
	}
	results, err := tx.Results().ByIDs([]model.ID{solved.From.ResultID})
	solved.From.PlayedHere = results[solved.From.ResultID].MatchID()
	return solved, err
}

func answerTo(tx *txn.Tx, p review.Problem, text string) (review.Answer, error) {
	answer, listed := p.Find(text)
	if !listed {
		return answer, fault.Invalid("answer", "error.answer_not_listed")
	}
	return answer, access.NeedFairPlay(tx, p.Situation.Position())
}
