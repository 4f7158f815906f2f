package matches

import (
	"strconv"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// callRoutes are the page on which a match gets its table and its penalties.
func callRoutes(rt kit.Router, env txn.Env) {
	c, h := tournaments.New(env), newMatchPages(env)
	changing := func(change func(*kit.Request, results.MatchView) (view.Match, error)) kit.Handler {
		return h.with(func(r *kit.Request, m results.MatchView) error {
			changed, err := change(r, m)
			if err != nil {
				return err
			}
			return r.Done(paths.Desk(*changed.Tournament), "notice.result_saved", "Result", matchui.CallLine(r.Ctx(), changed))
		})
	}
	rt.Form("/matches/:id/call", h.with(func(r *kit.Request, m results.MatchView) error {
		if err := m.Access.Need(model.Scorekeeper); err != nil {
			return err
		}
		if !m.State.Open() || m.Fixture == nil {
			return r.GoTo(paths.Match(m.ID))
		}
		return r.Show(callPage(m, env.Now(), r.Form))
	}), kit.Actions(map[string]kit.Handler{
		"call": changing(func(r *kit.Request, m results.MatchView) (view.Match, error) {
			return c.Call(r.Ctx(), m.ID, kit.NumberOrUsual(r.Form.Get("table")))
		}),
		"take-back": changing(func(r *kit.Request, m results.MatchView) (view.Match, error) { return c.TakeBackCall(r.Ctx(), m.ID) }),
		"waive":     changing(func(r *kit.Request, m results.MatchView) (view.Match, error) { return c.Penalise(r.Ctx(), m.ID, nil) }),
		"late": changing(func(r *kit.Request, m results.MatchView) (view.Match, error) {
			var late []tournaments.Latecomer
			for side, player := range m.Players() {
				late = append(late, tournaments.Latecomer{PlayerID: player, Minutes: new(kit.NumberOrZero(r.Form.Get("late_" + strconv.Itoa(side))))})
			}
			if *late[0].Minutes == 0 && *late[1].Minutes == 0 {
				return m.Match, fault.Invalid("", "refusal.no_minutes")
			}
			return c.Penalise(r.Ctx(), m.ID, late)
		}),
	}))
}
