package account

import (
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
)

type signInPages struct{ accounts accounts.Accounts }

func signInRoutes(rt kit.Router, env txn.Env) {
	h := signInPages{accounts.New(env)}
	rt.Form("/signup", forGuests(func(r *kit.Request) error { return r.Show(signUpPage(r.Form, r.Next())) }), h.signUp)
	rt.Form("/signin", forGuests(func(r *kit.Request) error { return r.Show(signInPage(r.Form, r.Next(), h.accounts.Mails())) }), h.signIn)
	rt.Button("/signout", h.signOut)
	rt.Form("/setup/:secret", h.showSetup, h.setUp)
	rt.Form("/link/:secret", h.showLink, h.useLink)
	rt.Form("/forgot", func(r *kit.Request) error { return r.Show(forgotPage(r.Form)) }, func(r *kit.Request) error {
		return r.DoneUnless(h.accounts.AskToReset(r.Ctx(), r.Form.Get("login"), r.Client().Address), "/signin", "notice.reset_sent")
	})
	rt.Form("/verify/:secret", func(r *kit.Request) error { return r.Show(verifyPage(r.Form)) }, func(r *kit.Request) error {
		return r.DoneUnless(h.accounts.Verify(r.Ctx(), r.Param("secret")), "/clubs", "notice.verified")
	})
}

// forGuests sends somebody who is signed in already on their way.
func forGuests(show kit.Handler) kit.Handler {
	return func(r *kit.Request) error {
		if r.Caller().SignedIn() && r.Form.Fault == nil {
			return r.GoTo(r.Next())
		}
		return show(r)
	}
}

// goOnSignedIn starts a session, unless signing in failed, and goes on.
func goOnSignedIn(r *kit.Request, s accounts.Session, err error) error {
	if err != nil {
		return err
	}
	r.StartSession(s)
	return r.GoTo(r.Next())
}

func (h signInPages) signUp(r *kit.Request) error {
	s, err := h.accounts.SignUp(r.Ctx(), accountui.ApplicationIn(r), r.Client().Address)
	return goOnSignedIn(r, s, err)
}

func (h signInPages) signIn(r *kit.Request) error {
	s, err := h.accounts.SignIn(r.Ctx(), r.Form.Get("login"), r.Form.Get("password"), r.Client().Address)
	return goOnSignedIn(r, s, err)
}

func (h signInPages) signOut(r *kit.Request) error {
	if r.Caller().SignedIn() {
		if err := h.accounts.SignOut(r.Ctx()); err != nil {
			return err
		}
	}
	r.PutCookie(kit.SessionCookie, "", -time.Second)
	return r.GoTo("/")
}

func (h signInPages) showSetup(r *kit.Request) error {
	return r.ShowUnless(h.accounts.CheckSetup(r.Ctx(), r.Param("secret")), setupPage(r.Form))
}

func (h signInPages) setUp(r *kit.Request) error {
	s, err := h.accounts.SetUp(r.Ctx(), r.Param("secret"), accountui.ApplicationIn(r))
	return goOnSignedIn(r, s, err)
}

func (h signInPages) showLink(r *kit.Request) error {
	link, err := h.accounts.CheckLink(r.Ctx(), r.Param("secret"))
	return r.ShowUnless(err, useLinkPage(link.Account, r.Form))
}

func (h signInPages) useLink(r *kit.Request) error {
	s, err := h.accounts.UseLink(r.Ctx(), r.Param("secret"), r.Form.Get("password"), r.Form.Has("accept_terms"))
	return goOnSignedIn(r, s, err)
}
