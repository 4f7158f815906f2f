package admin

import (
	"context"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
)

// workRoutes are the site administrator's page of timed work.
func workRoutes(rt kit.Router, env txn.Env) {
	j := jobs.New(env)
	then := func(notice string, do func(context.Context, model.JobKind, model.ID) error) kit.Handler {
		return func(r *kit.Request) error {
			return r.DoneUnless(do(r.Ctx(), model.JobKind(r.Form.Get("kind")), r.Form.ID("subject")), r.Request().URL.RequestURI(), notice)
		}
	}
	rt.Form("/admin/work", func(r *kit.Request) error {
		overview, err := j.Overview(r.Ctx())
		if err != nil {
			return err
		}
		state := model.JobState(r.QueryParam("state"))
		for _, pressing := range model.JobStates() {
			if state == "" && (overview.Counts[pressing] > 0 || pressing == model.JobPlanned) {
				state = pressing
			}
		}
		list, err := kit.Paged(r, func(p model.Page) ([]jobs.Job, error) { return j.List(r.Ctx(), state, p) })
		return r.ShowUnless(err, workPage(overview, state, list, r.Form))
	}, kit.Actions(map[string]kit.Handler{"retry": then("notice.retrying", j.Retry), "discard": kit.Ask("question.discard_message", then("notice.deleted", j.Discard))}))
}
