// Package admin serves the site administrator's pages, and the limits that they set.
package admin

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/site"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
)

type adminPages struct {
	accounts accounts.Accounts
	site     site.Site
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	limitRoutes(rt, env)
	workRoutes(rt, env)

	h := adminPages{accounts.New(env), site.New(env)}
	rt.Form("/admin", func(r *kit.Request) error { return h.showAccounts(r, nil) }, h.issueLink)
	rt.Form("/admin/accounts/:id/delete", func(r *kit.Request) error {
		account, err := h.accounts.Get(r.Ctx(), r.ID())
		return r.ShowUnless(err, confirmAccountDeletion(account, r.Form))
	}, func(r *kit.Request) error {
		return r.DoneUnless(h.accounts.Delete(r.Ctx(), r.ID()), "/admin", "notice.account_deleted")
	})
	rt.Form("/admin/accounts/:id/powers", func(r *kit.Request) error {
		account, err := h.accounts.Get(r.Ctx(), r.ID())
		return r.ShowUnless(err, confirmPowers(account, r.Form))
	}, func(r *kit.Request) error {
		_, err := h.accounts.SetAdmin(r.Ctx(), r.ID(), r.Form.Has("grant"))
		return r.DoneUnless(err, "/admin", "notice.saved")
	})
	rt.Form("/admin/terms/:language", h.showTerms, h.saveTerms)
}

func (h adminPages) showAccounts(r *kit.Request, issued *accounts.Link) error {
	found, err := kit.Paged(r, func(p model.Page) ([]model.Account, error) { return h.accounts.Search(r.Ctx(), r.QueryParam("q"), p) })
	return r.ShowUnless(err, accountsPage(found, r.QueryParam("q"), issued, r.Form))
}

func (h adminPages) issueLink(r *kit.Request) error {
	link, err := h.accounts.IssueLink(r.Ctx(), r.Form.ID("account_id"))
	if err != nil {
		return err
	}
	return h.showAccounts(r, &link)
}

func (h adminPages) showTerms(r *kit.Request) error {
	if err := r.Caller().NeedAdmin(); err != nil {
		return err
	}
	language := i18n.Language(r.Param("language"))
	text, err := h.site.Terms(r.Ctx(), language)
	return r.ShowUnless(err, editTermsPage(language, r.Form.Or("text", text)))
}

func (h adminPages) saveTerms(r *kit.Request) error {
	return r.DoneUnless(h.site.SetTerms(r.Ctx(), i18n.Language(r.Param("language")), r.Form.Get("text")), r.Request().URL.Path, "notice.saved")
}
