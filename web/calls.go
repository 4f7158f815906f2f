package web

import (
	"strconv"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// callRoutes are the page on which a match gets its table and its penalties.
func callRoutes(rt router, env txn.Env) {
	c, h := tournaments.New(env), newMatchPages(env)
	changing := func(change func(*request, results.MatchView) (view.Match, error)) handler {
		return h.with(func(r *request, m results.MatchView) error {
			changed, err := change(r, m)
			if err != nil {
				return err
			}
			return r.done(page.DeskPath(*changed.Tournament), "notice.result_saved", "Result", page.CallLine(r.ctx(), changed))
		})
	}
	rt.form("/matches/:id/call", h.with(func(r *request, m results.MatchView) error {
		if err := m.Access.Need(model.Scorekeeper); err != nil {
			return err
		}
		if !m.State.Open() || m.Fixture == nil {
			return r.goTo(page.MatchPath(m.ID))
		}
		return r.show(page.Call(m, env.Now(), r.form))
	}), chosen(map[string]handler{
		"call": changing(func(r *request, m results.MatchView) (view.Match, error) {
			return c.Call(r.ctx(), m.ID, numberOrUsual(r.form.Get("table")))
		}),
		"take-back": changing(func(r *request, m results.MatchView) (view.Match, error) { return c.TakeBackCall(r.ctx(), m.ID) }),
		"waive":     changing(func(r *request, m results.MatchView) (view.Match, error) { return c.Penalise(r.ctx(), m.ID, nil) }),
		"late": changing(func(r *request, m results.MatchView) (view.Match, error) {
			var late []tournaments.Latecomer
			for side, player := range m.Players() {
				late = append(late, tournaments.Latecomer{PlayerID: player, Minutes: new(numberOrZero(r.form.Get("late_" + strconv.Itoa(side))))})
			}
			if *late[0].Minutes == 0 && *late[1].Minutes == 0 {
				return m.Match, fault.Invalid("", "refusal.no_minutes")
			}
			return c.Penalise(r.ctx(), m.ID, late)
		}),
	}))
}
