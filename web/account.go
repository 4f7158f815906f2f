package web

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/page"
)

type accountPages struct{ accounts accounts.Accounts }

func accountRoutes(rt router, env txn.Env) {
	h := accountPages{accounts.New(env)}
	rt.form("/account", forAccounts(h.showProfile), h.saveProfile)
	rt.form("/account/password", forAccounts(func(r *request) error { return r.show(page.Password(r.form)) }), h.changePassword)
	rt.form("/account/data", forAccounts(func(r *request) error { return r.show(page.OwnData(r.form)) }), func(r *request) error {
		return r.doneUnless(h.accounts.DeleteOwn(r.ctx(), r.form.Get("confirm"), r.client().Address), "/", "notice.account_deleted")
	})
	rt.form("/account/tokens", func(r *request) error { return h.showTokens(r, "") }, needButton(h.changeTokens, "label", "revoke"))
}

// forAccounts guards a page that calls no use case until it is posted.
func forAccounts(show handler) handler {
	return func(r *request) error {
		if err := r.caller().NeedAccount(); err != nil {
			return err
		}
		return show(r)
	}
}

func (accountPages) showProfile(r *request) error {
	account := r.caller().Account
	return r.show(page.Profile(r.form.Or("nick", account.Nick, "email", account.Email)))
}

func (h accountPages) saveProfile(r *request) error {
	if _, err := h.accounts.Update(r.ctx(), accounts.Profile{Nick: r.form.Given("nick"), Email: r.form.Given("email"), CurrentPassword: r.form.Get("current_password")}, r.client().Address); err != nil {
		return err
	}
	return r.done("/account", "notice.saved")
}

func (h accountPages) changePassword(r *request) error {
	session, err := h.accounts.ChangePassword(r.ctx(), r.form.Get("current_password"), r.form.Get("password"), r.client().Address)
	if err != nil {
		return err
	}
	r.startSession(session)
	return r.done("/account", "notice.password_changed")
}

func (h accountPages) showTokens(r *request, fresh string) error {
	tokens, err := h.accounts.Tokens(r.ctx())
	if err != nil {
		return err
	}
	return r.show(page.Tokens(tokens, fresh, r.form))
}

func (h accountPages) changeTokens(r *request) error {
	if r.form.Has("revoke") {
		return ask("question.revoke_token", h.revokeToken)(r)
	}
	token, err := h.accounts.CreateToken(r.ctx(), r.form.Get("label"))
	if err != nil {
		return err
	}
	// No redirect: the secret exists only in this answer.
	r.form = page.Form{}
	return h.showTokens(r, token.Text)
}

func (h accountPages) revokeToken(r *request) error {
	return r.doneUnless(h.accounts.RevokeToken(r.ctx(), r.form.ID("revoke")), "/account/tokens", "notice.token_revoked")
}
