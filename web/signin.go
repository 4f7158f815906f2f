package web

import (
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/page"
)

type signInPages struct{ accounts accounts.Accounts }

func signInRoutes(rt router, env txn.Env) {
	h := signInPages{accounts.New(env)}
	rt.form("/signup", forGuests(func(r *request) error { return r.show(page.SignUp(r.form, r.next())) }), h.signUp)
	rt.form("/signin", forGuests(func(r *request) error { return r.show(page.SignIn(r.form, r.next(), h.accounts.Mails())) }), h.signIn)
	rt.button("/signout", h.signOut)
	rt.form("/setup/:secret", h.showSetup, h.setUp)
	rt.form("/link/:secret", h.showLink, h.useLink)
	rt.form("/forgot", func(r *request) error { return r.show(page.Forgot(r.form)) }, func(r *request) error {
		return r.doneUnless(h.accounts.AskToReset(r.ctx(), r.form.Get("login"), r.client().Address), "/signin", "notice.reset_sent")
	})
	rt.form("/verify/:secret", func(r *request) error { return r.show(page.Verify(r.form)) }, func(r *request) error {
		return r.doneUnless(h.accounts.Verify(r.ctx(), r.Param("secret")), "/clubs", "notice.verified")
	})
}

// forGuests sends somebody who is signed in already on their way.
func forGuests(show handler) handler {
	return func(r *request) error {
		if r.caller().SignedIn() && r.form.Fault == nil {
			return r.goTo(r.next())
		}
		return show(r)
	}
}

func (r *request) application() accounts.Application {
	return accounts.Application{
		Nick: r.form.Get("nick"), Email: r.form.Get("email"), Password: r.form.Get("password"),
		AcceptTerms: r.form.Has("accept_terms"),
	}
}

// signUpStranger makes an account of the form's application, unless the visitor has one, and goes on as that.
func (r *request) signUpStranger(a accounts.Accounts) error {
	if r.caller().SignedIn() {
		return nil
	}
	session, err := a.SignUp(r.ctx(), r.application(), r.client().Address)
	if err == nil {
		r.startSession(session)
		r.SetRequest(r.Request().WithContext(txn.WithCaller(r.ctx(), session.Caller())))
	}
	return err
}

// enter starts a session, unless signing in failed, and goes on.
func (r *request) enter(s accounts.Session, err error) error {
	if err != nil {
		return err
	}
	r.startSession(s)
	return r.goTo(r.next())
}

func (h signInPages) signUp(r *request) error {
	return r.enter(h.accounts.SignUp(r.ctx(), r.application(), r.client().Address))
}

func (h signInPages) signIn(r *request) error {
	return r.enter(h.accounts.SignIn(r.ctx(), r.form.Get("login"), r.form.Get("password"), r.client().Address))
}

func (h signInPages) signOut(r *request) error {
	if r.caller().SignedIn() {
		if err := h.accounts.SignOut(r.ctx()); err != nil {
			return err
		}
	}
	r.setCookie(sessionCookie, "", -time.Second)
	return r.goTo("/")
}

func (h signInPages) showSetup(r *request) error {
	if err := h.accounts.CheckSetup(r.ctx(), r.Param("secret")); err != nil {
		return err
	}
	return r.show(page.Setup(r.form))
}

func (h signInPages) setUp(r *request) error {
	return r.enter(h.accounts.SetUp(r.ctx(), r.Param("secret"), r.application()))
}

func (h signInPages) showLink(r *request) error {
	link, err := h.accounts.CheckLink(r.ctx(), r.Param("secret"))
	if err != nil {
		return err
	}
	return r.show(page.UseLink(link.Account, r.form))
}

func (h signInPages) useLink(r *request) error {
	return r.enter(h.accounts.UseLink(r.ctx(), r.Param("secret"), r.form.Get("password"), r.form.Has("accept_terms")))
}
