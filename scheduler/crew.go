package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// lane runs the jobs of one kind. Each kind has its own, so that a dead mail server cannot delay a tournament's draw.
type lane struct {
	do func(ctx context.Context, subject model.ID) error
	// workers is a semaphore that limits how many of the lane's jobs run at once.
	workers chan struct{}
}

// crew is one process's lanes.
type crew struct {
	jobs    jobs.Jobs
	lanes   map[model.JobKind]lane
	log     *slog.Logger
	working sync.WaitGroup
}

func newCrew(env txn.Env, log *slog.Logger) *crew {
	c := &crew{jobs: jobs.New(env), lanes: map[model.JobKind]lane{}, log: log}
	add := func(kind model.JobKind, workers int, do func(context.Context, model.ID) error) {
		c.lanes[kind] = lane{do, make(chan struct{}, workers)}
	}
	n := notices.New(env)
	add(model.TournamentJob, 2, tournaments.New(env).Attend)
	add(model.EventJob, 1, events.New(env).Attend)
	add(model.SeriesJob, 1, events.New(env).AttendSeries)
	add(model.LeagueJob, 1, leagues.New(env).Attend)
	add(model.OnlineJob, 2, online.New(env).Attend)
	add(model.ComputerJob, env.Thinking.Len(), online.New(env).Think)
	add(model.ReviewJob, 1, results.New(env).AttendReview)
	add(model.LibraryJob, 1, study.New(env).Attend)
	add(model.SweepJob, 1, func(ctx context.Context, club model.ID) error { return pools.AttendSweep(ctx, env, club) })
	add(model.FederationJob, 1, func(ctx context.Context, change model.ID) error { return federated.Attend(ctx, env, change) })
	add(model.WebhookJob, 4, n.Post)
	if env.Switched(model.ByPush) {
		add(model.PushJob, 16, n.Push) // A round calls a whole hall at once.
		add(model.TurnJob, 1, online.New(env).Remind)
	}
	if env.Switched(model.ByMail) {
		add(model.MailJob, 2, n.Mail)
		add(model.VerificationJob, 1, accounts.New(env).SendVerification)
		add(model.ResetJob, 1, accounts.New(env).SendReset)
	}
	if env.Switched(model.ByTelegram) {
		add(model.TelegramJob, 1, n.Telegram)
		add(model.BotJob, 1, n.Listen)
	}
	return c
}

// wake starts one more worker in each lane that has a job due and is below its limit, so a lane grows only while it is behind. It
// returns the number of lanes with a job due.
func (c *crew) wake(ctx context.Context) (int, error) {
	due, err := c.jobs.DueKinds(ctx, slices.Sorted(maps.Keys(c.lanes)))
	for _, kind := range due {
		select {
		case c.lanes[kind].workers <- struct{}{}:
			c.working.Go(func() {
				defer func() { <-c.lanes[kind].workers }()
				c.drain(ctx, kind)
			})
		default:
		}
	}
	return len(due), err
}

// drain runs a lane's jobs until none is due, or until a setback affects them all, such as a mail server that is down.
func (c *crew) drain(ctx context.Context, kind model.JobKind) {
	for ctx.Err() == nil {
		job, found, err := c.jobs.Claim(ctx, kind)
		var outcome error
		if found {
			outcome = c.run(ctx, job)
			err = c.settle(ctx, job, outcome)
		}
		if err != nil && ctx.Err() == nil {
			c.log.ErrorContext(ctx, "the scheduler failed", "kind", kind, "error", err)
		}
		if setback, ok := errors.AsType[*txn.Setback](outcome); !found || err != nil || ok && setback.Wide {
			return
		}
	}
}

func (c *crew) run(stopping context.Context, job model.Job) (err error) {
	ctx, cancel := context.WithTimeout(stopping, jobs.Timeout)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err = c.lanes[job.Kind].do(ctx, job.SubjectID); err != nil && stopping.Err() != nil {
		return &txn.Setback{} // it is no failure, and is due again at once
	}
	return err
}

// settle records a job's outcome. It does so even during a shutdown, or a message that was sent would be sent again.
func (c *crew) settle(ctx context.Context, job model.Job, outcome error) error {
	switch setback, foreseen := errors.AsType[*txn.Setback](outcome); {
	case outcome == nil || foreseen && setback.Err == nil:
	case foreseen:
		c.log.WarnContext(ctx, "not sent", "kind", job.Kind, "subject", job.SubjectID, "attempt", job.Attempts, "error", outcome)
	default:
		c.log.ErrorContext(ctx, "job failed", "kind", job.Kind, "subject", job.SubjectID, "attempt", job.Attempts, "error", outcome)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return c.jobs.Settle(ctx, job, outcome)
}
