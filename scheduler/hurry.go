package scheduler

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
)

// hurry looks for work more often than cron can, for a moment after any instance has given the
// computer something to think about. Somebody is waiting for that; nothing depends on it.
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
