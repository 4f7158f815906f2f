// Package scheduler does zary's timed work. Cron only wakes it: what is due is
// stored in the database and claimed there, so work that fell due while zary was
// down is caught up, and several instances need no leader.
package scheduler

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/robfig/cron/v3"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Run works until ctx ends, then waits for running jobs. It is for zary's own wiring.
func Run(ctx context.Context, env txn.Env, log *slog.Logger) {
	ctx = txn.WithCaller(ctx, txn.Operator())
	c := newCrew(env, log)
	// Recover must be inside: a panic that passed SkipIfStillRunning would leave
	// the job marked as running for ever.
	clock := cron.New(cron.WithLogger(cronLog{log}), cron.WithChain(cron.SkipIfStillRunning(cronLog{log}), cron.Recover(cronLog{log})))
	every := func(interval time.Duration, name string, chore func(context.Context) error) (run func()) {
		run = func() {
			if err := chore(ctx); err != nil && ctx.Err() == nil {
				log.ErrorContext(ctx, "the scheduler failed", "chore", name, "error", err)
			}
		}
		clock.Schedule(cron.Every(interval), cron.FuncJob(run))
		c.working.Go(run)
		return run
	}
	wake := every(time.Second, "wake", func(ctx context.Context) error {
		_, err := c.wake(ctx)
		return err
	})
	given, stop := env.Hub.Watch(live.Thinking)
	defer stop()
	c.working.Go(func() { hurry(ctx, given, wake) })
	every(online.Pulse, "pulse", online.New(env).Beat)
	every(online.Pulse, "answered", online.New(env).ReportAnswered)
	every(5*time.Minute, "backup", func(ctx context.Context) error { return env.Backups.Attend(ctx, env.Now()) })
	every(time.Hour, "purge", func(ctx context.Context) error {
		return errors.Join(accounts.New(env).Purge(ctx), notices.New(env).Purge(ctx), notices.New(env).WakeBot(ctx))
	})

	clock.Start()
	<-ctx.Done()
	<-clock.Stop().Done()
	c.working.Wait()
}

// CatchUp does all that is due, and all that this makes due, and returns. It does not listen
// to Telegram. It is for zary's own tests, which move the clock themselves.
func CatchUp(ctx context.Context, env txn.Env, log *slog.Logger) error {
	ctx = txn.WithCaller(ctx, txn.Operator())
	c := newCrew(env, log)
	delete(c.lanes, model.BotJob)
	for {
		woken, err := c.wake(ctx)
		if c.working.Wait(); woken == 0 {
			return err
		}
	}
}

// cronLog keeps cron's errors, and drops its report of every wake-up.
type cronLog struct{ log *slog.Logger }

func (cronLog) Info(string, ...any) {}

func (c cronLog) Error(err error, message string, keysAndValues ...any) {
	c.log.Error("scheduler: "+message, append(keysAndValues, "error", err)...)
}
