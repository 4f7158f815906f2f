package web

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/limits"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type limitPages struct {
	limits   limits.Limits
	accounts accounts.Accounts
}

func limitRoutes(rt router, env txn.Env) {
	h := limitPages{limits.New(env), accounts.New(env)}
	rt.form("/clubs/:slug/limits", inClub(clubs.New(env), model.Director, h.showClub), func(r *request) error {
		return r.doneUnless(h.limits.SetForClub(r.ctx(), r.slug(), r.limitChanges(model.ClubQuotas())), r.Request().URL.Path, "notice.saved")
	})
	rt.form("/admin/accounts/:id/limits", h.showAccount, func(r *request) error {
		return r.doneUnless(h.limits.SetForAccount(r.ctx(), r.id(), r.limitChanges(model.AccountQuotas())), r.Request().URL.Path, "notice.saved")
	})
}

func (h limitPages) showClub(r *request, club access.Club) error {
	usages, err := h.limits.OfClub(r.ctx(), club.Slug)
	if err != nil {
		return err
	}
	return r.show(page.ClubLimits(club, usages, r.caller().Admin(), r.form))
}

func (h limitPages) showAccount(r *request) error {
	if err := r.caller().NeedAdmin(); err != nil {
		return err
	}
	account, err := h.accounts.Get(r.ctx(), r.id())
	if err != nil {
		return err
	}
	usages, err := h.limits.OfAccount(r.ctx(), account.ID)
	if err != nil {
		return err
	}
	return r.show(page.AccountLimits(account, usages, r.form))
}

func (r *request) limitChanges(quotas []model.Quota) limits.Changes {
	changes := limits.Changes{}
	for _, quota := range quotas {
		if r.form.Has(string(quota)) {
			changes[quota] = int(number(r.form.Get(string(quota))))
		}
	}
	return changes
}
