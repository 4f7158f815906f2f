package txn

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Attend runs a job's transaction, and refuses any caller but the operator.
func Attend(ctx context.Context, env Env, fn func(*Tx) error) error {
	return Do(ctx, env, func(tx *Tx) error {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		return fn(tx)
	})
}

// MaxFailure is how much of an error is stored, in characters.
const MaxFailure = 500

// Setback is the error by which a job says when to try it again. After any other error it is retried with a back-off.
type Setback struct {
	// Err is nil where the job only waits its turn.
	Err error
	// Until is the earliest time for the next try.
	Until time.Time
	// Wide says that the other jobs of the kind would fail too, so they should wait as well.
	Wide bool
	// Final gives the job up.
	Final bool
}

func (s *Setback) Error() string {
	if s.Err == nil {
		return "it waits its turn"
	}
	return s.Err.Error()
}

func (s *Setback) Unwrap() error { return s.Err }

// ComputerPause is how long the computer waits before each action, so that a person can follow it.
const ComputerPause = 500 * time.Millisecond

// Think gives the computer a job after a pause, and tells the scheduler to look out for it.
func (tx *Tx) Think(kind model.JobKind, subject model.ID, pause time.Duration) error {
	tx.Announce(live.Thinking)
	return tx.Jobs().Set(kind, subject, model.At(tx.Now().Add(pause)))
}
