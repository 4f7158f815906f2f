// Package study is what players learn from: the analysis board, their own library of matches with its PR, the practice of
// their errors, and a club's position of the week.
package study

import (
	"context"
	"errors"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Study is the use cases.
type Study struct{ env txn.Env }

func New(env txn.Env) Study { return Study{env} }

// think runs the caller's work on a situation in their share of the computer's time, if it may help them with that.
func (s Study) think(ctx context.Context, at situation.Situation, address string, work func(yield func() bool), between func()) error {
	if err := analysis.Check(at); err != nil {
		return err
	}
	if _, err := txn.Glance(ctx, s.env, func(tx *txn.Tx) (any, error) { return nil, access.NeedFairPlay(tx, at.Position()) }); err != nil {
		return err
	}
	return s.env.Thinking.Share(ctx, access.ClientKey(txn.CallerOf(ctx), address), work, between)
}

// Analyse weighs a situation for anybody.
func (s Study) Analyse(ctx context.Context, at situation.Situation, address string) (a analysis.Analysis, _ error) {
	err := s.think(ctx, at, address, func(yield func() bool) { a = analysis.Of(at, yield) }, nil)
	return a, err
}

// longestRollout is less than the time that a request is given.
const longestRollout = 25 * time.Second

// RollOut plays a situation out for anybody. When its time is up it gives the games that it has. Report, unless nil, gets
// the result so far after every game or so.
func (s Study) RollOut(ctx context.Context, at situation.Situation, games int, address string, report func(analysis.Rollout)) (r analysis.Rollout, _ error) {
	if games < 1 || games > analysis.MostGames {
		return r, fault.Invalid("games", "error.rollout_games", "Max", analysis.MostGames)
	}
	working, stop := context.WithTimeout(ctx, longestRollout)
	defer stop()
	reported := 0
	err := s.think(working, at, address, func(yield func() bool) {
		analysis.RollOut(at, games, yield, func(sofar analysis.Rollout) { r = sofar })
	}, func() {
		if report != nil && r.Games > reported {
			reported = r.Games
			report(r)
		}
	})
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = lo.Ternary[error](r.Games > 0, nil, fault.Unavailable("error.computer_busy"))
	}
	return r, err
}
