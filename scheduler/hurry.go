package scheduler

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
)

// hurry polls for jobs more often than cron can, for a moment after any instance has queued a move for the computer. It only
// shortens the player's wait: cron would find the job anyway.
func hurry(ctx context.Context, given <-chan struct{}, wake func()) {
	const every = 100 * time.Millisecond
	for {
		select {
		case <-ctx.Done():
			return
		case <-given:
		}
		for waited := time.Duration(0); waited <= txn.ComputerPause && ctx.Err() == nil; waited += every {
			time.Sleep(every)
			wake()
		}
	}
}
