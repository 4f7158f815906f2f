package admin

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/limits"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
)

type limitPages struct {
	limits   limits.Limits
	accounts accounts.Accounts
}

func limitRoutes(rt kit.Router, env txn.Env) {
	h := limitPages{limits.New(env), accounts.New(env)}
	rt.Form("/clubs/:slug/limits", kit.InClub(clubs.New(env), model.Director, h.showClub), func(r *kit.Request) error {
		return r.DoneUnless(h.limits.SetForClub(r.Ctx(), r.Slug(), limitChanges(r, model.ClubQuotas())), r.Request().URL.Path, "notice.saved")
	})
	rt.Form("/admin/accounts/:id/limits", h.showAccount, func(r *kit.Request) error {
		return r.DoneUnless(h.limits.SetForAccount(r.Ctx(), r.ID(), limitChanges(r, model.AccountQuotas())), r.Request().URL.Path, "notice.saved")
	})
}

func (h limitPages) showClub(r *kit.Request, club access.Club) error {
	usages, err := h.limits.OfClub(r.Ctx(), club.Slug)
	return r.ShowUnless(err, clubLimitsPage(club, usages, r.Caller().Admin(), r.Form))
}

func (h limitPages) showAccount(r *kit.Request) error {
	if err := r.Caller().NeedAdmin(); err != nil {
		return err
	}
	account, err := h.accounts.Get(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	usages, err := h.limits.OfAccount(r.Ctx(), account.ID)
	return r.ShowUnless(err, accountLimitsPage(account, usages, r.Form))
}

func limitChanges(r *kit.Request, quotas []model.Quota) limits.Changes {
	changes := limits.Changes{}
	for _, quota := range quotas {
		if r.Form.Has(string(quota)) {
			changes[quota] = int(kit.Number(r.Form.Get(string(quota))))
		}
	}
	return changes
}
