package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

func TestAJobThatFailsOrHangsStopsNoOther(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "zary.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	env, now := txn.NewEnv(db), time.Unix(1e9, 0)
	env.Now = func() time.Time { return now }
	ctx, stop := context.WithCancel(txn.WithCaller(t.Context(), txn.Operator()))
	if err := db.Write(ctx, func(tx store.Tx) error {
		due := func(kind model.JobKind, subject model.ID, ago time.Duration) model.Job {
			return model.Job{Kind: kind, SubjectID: subject, DueAt: model.At(now.Add(-ago))}
		}
		return tx.Jobs().Add(due(model.EventJob, "panics", 3*time.Second), due(model.EventJob, "fails", 2*time.Second), due(model.EventJob, "good", 0), due(model.WebhookJob, "hangs", time.Hour))
	}); err != nil {
		t.Fatal(err)
	}

	c, done, hanging := newCrew(env, slog.New(slog.DiscardHandler)), make(chan bool), make(chan bool)
	for _, kind := range []model.JobKind{model.EventJob, model.WebhookJob} {
		c.lanes[kind] = lane{workers: make(chan struct{}, 1), do: func(ctx context.Context, subject model.ID) error {
			switch subject {
			case "panics":
				panic("on purpose")
			case "fails":
				return errors.New("on purpose \x00\xff")
			case "hangs":
				close(hanging)
				<-ctx.Done()
				return ctx.Err()
			}
			close(done)
			return nil
		}}
	}
	if _, err := c.wake(ctx); err != nil {
		t.Fatal(err)
	}
	<-done
	<-hanging
	in := func(state model.JobState) (subjects []string) {
		listed, err := c.jobs.List(context.WithoutCancel(ctx), state, model.Page{})
		if err != nil {
			t.Fatal(err)
		}
		for _, job := range listed {
			subjects = append(subjects, fmt.Sprint(job.SubjectID, " ", job.Attempts, " ", strings.Contains(job.Failure, "on purpose")))
		}
		return subjects
	}
	if running := in(model.JobRunning); !slices.Contains(running, "hangs 1 false") {
		t.Errorf("running: %v", running)
	}
	stop()
	c.working.Wait()
	// One that a shutdown cut short has not failed.
	if got := fmt.Sprint(in(model.JobFailed), in(model.JobDue), in(model.JobRunning)); got != "[fails 1 true panics 1 true] [hangs 0 false] []" {
		t.Errorf("failed, due and running: %s", got)
	}
}
