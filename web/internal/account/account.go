// Package account serves a visitor's own pages: signing in, the profile and notices.
package account

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/pictures"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/picture"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

type accountPages struct{ accounts accounts.Accounts }

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	noticeRoutes(rt, env)
	signInRoutes(rt, env)
	meRoutes(rt, env)

	h := accountPages{accounts.New(env)}
	rt.Form("/account", kit.ForAccounts(h.showProfile), h.saveProfile)
	rt.Upload("/account/picture", picture.MaxBytes, kit.ForAccounts(func(r *kit.Request) error { return r.Show(picturePage(r.Form)) }), func(r *kit.Request) error {
		_, err := pictures.New(env).SetOwn(r.Ctx(), r.Upload)
		return r.DoneUnless(err, "/account", "notice.saved")
	})
	rt.Button("/account/picture/remove", kit.Ask("question.remove_picture", func(r *kit.Request) error {
		return r.DoneUnless(pictures.New(env).Remove(r.Ctx(), r.Caller().Account.ID), "/account", "notice.deleted")
	}))
	rt.Form("/account/password", kit.ForAccounts(func(r *kit.Request) error { return r.Show(passwordPage(r.Form)) }), h.changePassword)
	rt.Form("/account/data", kit.ForAccounts(func(r *kit.Request) error { return r.Show(ownDataPage(r.Form)) }), func(r *kit.Request) error {
		return r.DoneUnless(h.accounts.DeleteOwn(r.Ctx(), r.Form.Get("confirm"), r.Client().Address), "/", "notice.account_deleted")
	})
	rt.Form("/account/tokens", func(r *kit.Request) error { return h.showTokens(r, "") }, kit.NeedButton(h.changeTokens, "label", "revoke"))
}

func (accountPages) showProfile(r *kit.Request) error {
	account := r.Caller().Account
	return r.Show(profilePage(r.Form.Or("nick", account.Nick, "email", account.Email)))
}

func (h accountPages) saveProfile(r *kit.Request) error {
	_, err := h.accounts.Update(r.Ctx(), accounts.Profile{Nick: r.Form.Given("nick"), Email: r.Form.Given("email"), CurrentPassword: r.Form.Get("current_password")}, r.Client().Address)
	return r.DoneUnless(err, "/account", "notice.saved")
}

func (h accountPages) changePassword(r *kit.Request) error {
	session, err := h.accounts.ChangePassword(r.Ctx(), r.Form.Get("current_password"), r.Form.Get("password"), r.Client().Address)
	if err != nil {
		return err
	}
	r.StartSession(session)
	return r.Done("/account", "notice.password_changed")
}

func (h accountPages) showTokens(r *kit.Request, fresh string) error {
	tokens, err := h.accounts.Tokens(r.Ctx())
	return r.ShowUnless(err, tokensPage(tokens, fresh, r.Form))
}

func (h accountPages) changeTokens(r *kit.Request) error {
	if r.Form.Has("revoke") {
		return kit.Ask("question.revoke_token", h.revokeToken)(r)
	}
	token, err := h.accounts.CreateToken(r.Ctx(), r.Form.Get("label"))
	if err != nil {
		return err
	}
	// No redirect: the secret exists only in this answer.
	r.Form = ui.Form{}
	return h.showTokens(r, token.Text)
}

func (h accountPages) revokeToken(r *kit.Request) error {
	return r.DoneUnless(h.accounts.RevokeToken(r.Ctx(), r.Form.ID("revoke")), "/account/tokens", "notice.token_revoked")
}
