// Package accountui holds the sign-up form and the lists of notices, which several areas show.
package accountui

import (
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// ApplicationIn reads the sign-up fields.
func ApplicationIn(r *kit.Request) accounts.Application {
	return accounts.Application{
		Nick: r.Form.Get("nick"), Email: r.Form.Get("email"), Password: r.Form.Get("password"),
		AcceptTerms: r.Form.Has("accept_terms"),
	}
}

// SignUpStranger makes an account of the form's application, unless the visitor has one, and goes on as that.
func SignUpStranger(r *kit.Request, a accounts.Accounts) error {
	if r.Caller().SignedIn() {
		return nil
	}
	session, err := a.SignUp(r.Ctx(), ApplicationIn(r), r.Client().Address)
	if err == nil {
		r.StartSession(session)
		r.SetRequest(r.Request().WithContext(txn.WithCaller(r.Ctx(), session.Caller())))
	}
	return err
}
