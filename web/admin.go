package web

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/site"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/page"
)

type adminPages struct {
	accounts accounts.Accounts
	site     site.Site
}

func adminRoutes(rt router, env txn.Env) {
	h := adminPages{accounts.New(env), site.New(env)}
	rt.form("/admin", func(r *request) error { return h.showAccounts(r, nil) }, h.issueLink)
	rt.form("/admin/accounts/:id/delete", func(r *request) error {
		account, err := h.accounts.Get(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return r.show(page.ConfirmAccountDeletion(account, r.form))
	}, func(r *request) error {
		return r.doneUnless(h.accounts.Delete(r.ctx(), r.id()), "/admin", "notice.account_deleted")
	})
	rt.form("/admin/accounts/:id/powers", func(r *request) error {
		account, err := h.accounts.Get(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return r.show(page.ConfirmPowers(account, r.form))
	}, func(r *request) error {
		_, err := h.accounts.SetAdmin(r.ctx(), r.id(), r.form.Has("grant"))
		return r.doneUnless(err, "/admin", "notice.saved")
	})
	rt.form("/admin/terms/:language", h.showTerms, h.saveTerms)
}

func (h adminPages) showAccounts(r *request, issued *accounts.Link) error {
	found, err := paged(r, func(p model.Page) ([]model.Account, error) { return h.accounts.Search(r.ctx(), r.QueryParam("q"), p) })
	if err != nil {
		return err
	}
	return r.show(page.Accounts(found, r.QueryParam("q"), issued, r.form))
}

func (h adminPages) issueLink(r *request) error {
	link, err := h.accounts.IssueLink(r.ctx(), r.form.ID("account_id"))
	if err != nil {
		return err
	}
	return h.showAccounts(r, &link)
}

func (h adminPages) showTerms(r *request) error {
	if err := r.caller().NeedAdmin(); err != nil {
		return err
	}
	language := i18n.Language(r.Param("language"))
	text, err := h.site.Terms(r.ctx(), language)
	if err != nil {
		return err
	}
	return r.show(page.EditTerms(language, r.form.Or("text", text)))
}

func (h adminPages) saveTerms(r *request) error {
	if err := h.site.SetTerms(r.ctx(), i18n.Language(r.Param("language")), r.form.Get("text")); err != nil {
		return err
	}
	return r.done(r.Request().URL.Path, "notice.saved")
}
