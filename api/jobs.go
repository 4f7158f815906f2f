package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

func jobRoutes(r router, env txn.Env) {
	j := jobs.New(env)

	answer(r, operation{id: "get-work", route: "GET /work", summary: "How much timed work there is, and which channels are set up", notes: forAdmins},
		func(ctx context.Context, _ *nothing) (wire.Work, error) {
			o, err := j.Overview(ctx)
			return wire.Work{Jobs: o.Counts, Channels: o.Channels}, err
		})
	type inState struct {
		State model.JobState `query:"state" enum:"failed,running,due,planned" default:"failed"`
		wire.Paging
	}
	answer(r, operation{id: "list-jobs", route: "GET /jobs", summary: "The jobs in one state", notes: forAdmins},
		func(ctx context.Context, in *inState) (wire.List[wire.Job], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]jobs.Job, error) { return j.List(ctx, in.State, p) }, wire.JobOf)
		})
	type oneJob struct {
		Kind    model.JobKind `path:"kind"`
		Subject model.ID      `path:"subject_id"`
	}
	act(r, operation{id: "retry-job", route: "POST /jobs/{kind}/{subject_id}/retry", summary: "Try a failed job now", notes: forAdmins},
		func(ctx context.Context, in *oneJob) error { return j.Retry(ctx, in.Kind, in.Subject) })
	act(r, operation{id: "discard-job", route: "DELETE /jobs/{kind}/{subject_id}", summary: "Give up sending a message", notes: forAdmins},
		func(ctx context.Context, in *oneJob) error { return j.Discard(ctx, in.Kind, in.Subject) })
}
