package txn

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Attend runs a job's transaction for the operator.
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

// Setback is a job's own word on why it is left undone. Any other error is tried again after a back-off.
type Setback struct {
	// Err is nil where the job only waits its turn.
	Err error
	// Until is the earliest time for the next try.
	Until time.Time
	// Wide says that the other jobs of the kind would fare no better now.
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
