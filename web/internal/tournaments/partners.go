package tournaments

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// partnerRoutes are the page on which a player finds a partner, and answers those who ask.
func partnerRoutes(rt kit.Router, env txn.Env) {
	c := tournaments.New(env)
	paired := func(r *kit.Request, e model.Entry, err error) error {
		return r.DoneUnless(err, paths.Tournament(e.TournamentID), "notice.pair_made", "Name", e.Name)
	}
	rt.Form("/tournaments/:id/partners", kit.ForAccounts(kit.InWhole(c, access.Anybody, func(r *kit.Request, w tournaments.Whole) error {
		if w.Plan.Side != model.Pairs {
			return r.GoTo(paths.Tournament(w.ID))
		}
		return r.Show(partnersPage(w, r.Form))
	})), kit.Actions(map[string]kit.Handler{
		"ask": func(r *kit.Request) error {
			ask := tournaments.Ask{PartnerID: r.Form.ID("partner_id"), Partner: r.Form.Get("partner"), Title: r.Form.Get("title")}
			e, err := c.AskPartner(r.Ctx(), r.ID(), ask)
			if e != nil {
				return paired(r, *e, err)
			}
			return r.DoneUnless(err, paths.Tournament(r.ID()), lo.Ternary(ask.PartnerID == "" && ask.Partner == "", "notice.looking", "notice.partner_asked"))
		},
		"accept": func(r *kit.Request) error {
			e, err := c.AcceptPartner(r.Ctx(), r.ID(), r.Form.ID("player"))
			return paired(r, e, err)
		},
		"drop": kit.Ask("question.drop_request", func(r *kit.Request) error {
			return r.DoneUnless(c.DropPartnerRequest(r.Ctx(), r.ID(), r.Form.ID("player")), paths.Tournament(r.ID()), "notice.saved")
		}),
	}))
}
