package web

import (
	"context"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

// workRoutes are the site administrator's page of timed work.
func workRoutes(rt router, env txn.Env) {
	j := jobs.New(env)
	then := func(notice string, do func(context.Context, model.JobKind, model.ID) error) handler {
		return func(r *request) error {
			return r.doneUnless(do(r.ctx(), model.JobKind(r.form.Get("kind")), r.form.ID("subject")), r.Request().URL.RequestURI(), notice)
		}
	}
	rt.form("/admin/work", func(r *request) error {
		overview, err := j.Overview(r.ctx())
		if err != nil {
			return err
		}
		state := model.JobState(r.QueryParam("state"))
		for _, pressing := range model.JobStates() {
			if state == "" && (overview.Counts[pressing] > 0 || pressing == model.JobPlanned) {
				state = pressing
			}
		}
		list, err := paged(r, func(p model.Page) ([]jobs.Job, error) { return j.List(r.ctx(), state, p) })
		if err != nil {
			return err
		}
		return r.show(page.Work(overview, state, list, r.form))
	}, chosen(map[string]handler{"retry": then("notice.retrying", j.Retry), "discard": ask("question.discard_message", then("notice.deleted", j.Discard))}))
}
