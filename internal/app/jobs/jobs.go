// Package jobs holds the use cases about timed work as such: claiming it, trying it again,
// and showing it to a site administrator. What each job does is its own subject's use case.
//
// A job that changes data does so under its subject's lock and from its subject's stored
// state, so it happens once however often it runs. The claim only spares others the trouble.
// A job that sends a message has nothing but the claim, and may send twice after a crash.
package jobs

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

type Jobs struct{ env txn.Env }

func New(env txn.Env) Jobs { return Jobs{env} }

const (
	// Timeout is the longest that a job may run.
	Timeout = 90 * time.Second
	// A job that talks to another machine is claimed for longer than it can take.
	longClaim = Timeout + 30*time.Second

	// A share of a review can take some seconds on a busy machine.
	reviewClaim = 20 * time.Second
	firstWait   = 3 * time.Second
	// A player is waiting for the computer's turn, however many instances have died with it.
	turnClaim = 2 * firstWait
	// A message is given up after so many tries, which is about three days. No other job ever is.
	maxTries = 80
)

// backOff is how long to wait after a job's latest try.
func backOff(job model.Job) time.Duration {
	longest := 5 * time.Minute
	if job.Kind.Sends() {
		longest = time.Hour
	}
	return min(firstWait<<min(job.Attempts-1, 16), longest)
}

// claimOf is how long a job that has been claimed is left to whoever did so.
func claimOf(job model.Job) time.Duration {
	switch {
	case job.Kind.Sends() || job.Kind == model.BotJob:
		return longClaim
	case job.Kind == model.ReviewJob || job.Kind == model.LibraryJob:
		return max(backOff(job), reviewClaim)
	case job.Kind == model.ComputerJob:
		return min(backOff(job), turnClaim)
	}
	return backOff(job)
}

// DueKinds tells the operator which of some kinds have a job due, with one query.
func (j Jobs) DueKinds(ctx context.Context, kinds []model.JobKind) ([]model.JobKind, error) {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return nil, err
	}
	return txn.Glance(ctx, j.env, func(tx *txn.Tx) ([]model.JobKind, error) { return tx.Jobs().DueKinds(kinds, tx.Now()) })
}

// Claim gives the operator a due job of a kind, if there is one. Should the process die with
// it, it falls due again as if it had failed.
func (j Jobs) Claim(ctx context.Context, kind model.JobKind) (job model.Job, found bool, err error) {
	err = txn.Attend(ctx, j.env, func(tx *txn.Tx) (err error) {
		now := tx.Now()
		job, err = tx.Jobs().Claim(kind, now, func(job model.Job) model.Instant { return model.At(now.Add(claimOf(job))) })
		return err
	})
	found, err = store.Found(err)
	return job, found, err
}

// Settle lets the operator store how a claimed job went.
func (j Jobs) Settle(ctx context.Context, job model.Job, outcome error) error {
	return txn.Attend(ctx, j.env, func(tx *txn.Tx) error {
		if outcome == nil {
			return tx.Jobs().Done(job)
		}
		setback, ok := errors.AsType[*txn.Setback](outcome)
		if !ok {
			setback = &txn.Setback{Err: outcome}
		}
		if setback.Err == nil {
			job.Attempts, job.DueAt = job.Attempts-1, model.Later(model.At(setback.Until), tx.Now())
			return tx.Jobs().Release(job)
		}
		if errors.Is(outcome, store.ErrUnavailable) && !job.Kind.Sends() {
			job.Attempts = 1 // the fault is not the job's, and it should go on as soon as the database does
		}
		job.Failure, job.DueAt = usertext.Clip(outcome.Error(), txn.MaxFailure), model.Later(model.At(setback.Until), model.At(tx.Now().Add(backOff(job))))
		if job.Kind.Sends() && (setback.Final || job.Attempts >= maxTries) {
			job.DueAt = model.Instant{}
		}
		return tx.Jobs().Release(job)
	})
}

// Retry lets a site administrator have a failed job tried at once, even one that was given up.
func (j Jobs) Retry(ctx context.Context, kind model.JobKind, subject model.ID) error {
	return j.change(ctx, kind, subject, func(tx *txn.Tx, job model.Job) error {
		if job.Failure == "" || job.Claim != "" && job.DueAt.After(tx.Now().Time) {
			return fault.Conflict("error.job_not_failed")
		}
		return tx.Jobs().Hasten(kind, subject, tx.Now())
	})
}

// Discard lets a site administrator give up a message that is still to be sent.
func (j Jobs) Discard(ctx context.Context, kind model.JobKind, subject model.ID) error {
	return j.change(ctx, kind, subject, func(tx *txn.Tx, _ model.Job) error {
		if !kind.Sends() {
			return fault.Conflict("error.job_needed")
		}
		return tx.Jobs().Set(kind, subject, model.Instant{})
	})
}

func (j Jobs) change(ctx context.Context, kind model.JobKind, subject model.ID, change func(*txn.Tx, model.Job) error) error {
	return txn.Attend(ctx, j.env, func(tx *txn.Tx) error {
		job, err := tx.Jobs().Get(model.JobKind(usertext.Key(string(kind))), subject)
		if err != nil || job.Kind != kind {
			return txn.Missing(cmp.Or(err, store.ErrNotFound), "error.no_job")
		}
		return change(tx, job)
	})
}
