package web

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
)

type handler func(*request) error

type router struct {
	env   txn.Env
	group *echo.Group
}

// page registers a page that only shows.
func (rt router) page(path string, show handler) {
	rt.group.GET(path, func(c echo.Context) error { return show(&request{Context: c}) })
}

// form registers a page that posts to itself. If submit refuses, the page is shown
// again with what was typed and what was wrong.
func (rt router) form(path string, show, submit handler) {
	rt.page(path, show)
	rt.post(path, (*request).readForm, show, submit)
}

// button registers an action that has no page. Its refusal is an error page.
func (rt router) button(path string, submit handler) {
	rt.post(path, (*request).readForm, nil, submit)
}

func (rt router) post(path string, read, show, submit handler) {
	rt.group.POST(path, func(c echo.Context) error {
		r := &request{Context: c}
		err := read(r)
		if err == nil {
			err = once(rt.env, r, submit)
		}
		refusal, ok := fault.As(err)
		if !ok || show == nil || errors.Is(err, txn.ErrGuest) {
			return err
		}
		r.form.Fault, c.Response().Status = refusal, int(refusal.Kind)
		return show(r)
	})
}

// chosen serves a page with several forms, each of which says in its field "do" what it is for.
func chosen(actions map[string]handler) handler {
	return func(r *request) error {
		if action, known := actions[r.form.Get("do")]; known {
			return action(r)
		}
		if !r.form.Has("do") {
			return errNoButton
		}
		return fault.Malformed(http.StatusBadRequest)
	}
}

var errNoButton = fault.Invalid("", "refusal.no_button")

// needButton refuses a form that has none of the fields that say which button was pressed. A script in an old
// browser can leave the button out, which would turn a walkover into a rated win.
func needButton(submit handler, fields ...string) handler {
	return func(r *request) error {
		if !slices.ContainsFunc(fields, r.form.Has) {
			return errNoButton
		}
		return submit(r)
	}
}
