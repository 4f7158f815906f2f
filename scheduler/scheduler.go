// Package scheduler does zary's timed work. Cron only wakes it: what is due is
// stored in the database and claimed there, so work that fell due while zary was
// down is caught up, and several instances need no leader.
package scheduler

import (
	"context"
	"log/slog"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/step"
)

// Run works until ctx ends, then waits for running jobs. It is for zary's own wiring.
func Run(ctx context.Context, env step.Env, log *slog.Logger) {
	ctx = step.WithCaller(ctx, step.Operator())
	// Recover must be inside: a panic that passed SkipIfStillRunning would leave
	// the job marked as running for ever.
	clock := cron.New(cron.WithLogger(cronLog{log}), cron.WithChain(cron.SkipIfStillRunning(cronLog{log}), cron.Recover(cronLog{log})))
	every := func(interval time.Duration, name string, job func(context.Context) error) {
		clock.Schedule(cron.Every(interval), cron.FuncJob(func() {
			if err := job(ctx); err != nil && ctx.Err() == nil {
				log.ErrorContext(ctx, "scheduled job failed", "job", name, "error", err)
			}
		}))
	}

	every(time.Second, "draws", func(ctx context.Context) error {
		made, err := competitions.New(env).DrawDue(ctx)
		if made > 0 {
			log.InfoContext(ctx, "draws made", "tournaments", made)
		}
		return err
	})
	every(time.Hour, "purge", accounts.New(env).Purge)

	clock.Start()
	<-ctx.Done()
	<-clock.Stop().Done()
}

// cronLog keeps cron's errors, and drops its report of every wake-up.
type cronLog struct{ log *slog.Logger }

func (cronLog) Info(string, ...any) {}

func (c cronLog) Error(err error, message string, keysAndValues ...any) {
	c.log.Error("scheduler: "+message, append(keysAndValues, "error", err)...)
}
