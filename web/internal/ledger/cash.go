package ledger

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// cashRoutes are the cash boxes of events and tournaments, with their payout sheets.
func cashRoutes(rt kit.Router, env txn.Env) {
	s, c := stakes.New(env), tournaments.New(env)
	pay := func(till func(model.ID) stakes.Till) kit.Handler {
		record := func(out bool, notice string) kit.Handler {
			return func(r *kit.Request) error {
				amount, err := kit.AmountIn("amount", r.Form.Get("amount"))
				if err == nil {
					amount, err = s.Pay(r.Ctx(), till(r.ID()), stakes.Cash{PlayerID: r.Form.ID("player"), Out: out, Amount: &amount})
				}
				return r.DoneUnless(err, r.NextOr(ui.Path(r.Ctx())), lo.Ternary(amount == 0, "notice.paid_already", notice))
			}
		}
		return kit.Actions(map[string]kit.Handler{"paid": record(false, "notice.paid"), "pay-out": record(true, "notice.paid_out")})
	}
	ofEvent := func(id model.ID) stakes.Till { return stakes.Till{Event: id} }
	rt.Form("/events/:id/cash", kit.Find(c.Hall, model.Scorekeeper, func(r *kit.Request, h tournaments.Hall) error {
		box, err := s.CashBox(r.Ctx(), ofEvent(h.ID))
		return r.ShowUnless(err, eventCashPage(h, box, r.Form))
	}), pay(ofEvent))
	ofTournament := func(id model.ID) stakes.Till { return stakes.Till{Tournament: id} }
	rt.Form("/tournaments/:id/cash", kit.InTournament(c, model.Scorekeeper, func(r *kit.Request, t tournaments.Summary) error {
		box, err := s.CashBox(r.Ctx(), ofTournament(t.ID))
		return r.ShowUnless(err, tournamentCashPage(t, box, r.Form))
	}), pay(ofTournament))
}
