// Package kit is what every handler needs: routing, the request, and reading a form.
package kit

import (
	"compress/gzip"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/static"
	"github.com/zaryclub/zary/web/internal/ui"
)

// A Handler answers a request, or returns the error to show.
type Handler func(*Request) error

// Router is where the areas register their pages.
type Router struct {
	log      *slog.Logger
	shared   map[string]View     // by route
	outlooks map[string]Outlooks // likewise
	env      txn.Env
	group    *echo.Group
}

// NewRouter serves the static files, and returns the router for the pages.
func NewRouter(e *echo.Echo, env txn.Env, limits *transport.Limits, log *slog.Logger) Router {
	e.GET(static.Route, echo.WrapHandler(static.Handler()), middleware.Gzip())
	e.GET(static.WorkerRoute, echo.WrapHandler(static.Worker()), compress)
	rt := Router{env: env, log: log, shared: map[string]View{}, outlooks: map[string]Outlooks{}}
	rt.group = e.Group("", transport.Reuse(env, rt.audience), transport.Catch(errorPage(log)), visit(env), limits.Guard, refuseForgery)
	return rt
}

// Page registers a page that only shows.
func (rt Router) Page(path string, show Handler) {
	rt.group.GET(path, func(c echo.Context) error { return show(&Request{Context: c}) })
}

// Form registers a page that posts to itself. If submit refuses, the page is shown
// again with what was typed and what was wrong.
func (rt Router) Form(path string, show, submit Handler) {
	rt.Page(path, show)
	rt.Post(path, (*Request).ReadForm, show, submit)
}

// Upload is [Router.Form] for a file of up to so many bytes. A guest's is not even read.
func (rt Router) Upload(path string, limit int64, show, submit Handler) {
	rt.Page(path, show)
	rt.Post(path, ForAccounts(func(r *Request) error { return r.ReadUpload(limit) }), show, submit)
}

// Button registers an action that has no page. Its refusal is an error page.
func (rt Router) Button(path string, submit Handler) {
	rt.Post(path, (*Request).ReadForm, nil, submit)
}

// Post registers what a form posts to. Read takes in the body, and show, unless nil, draws the page again after a refusal.
func (rt Router) Post(path string, read, show, submit Handler) {
	rt.group.POST(path, func(c echo.Context) error {
		r := &Request{Context: c}
		err := read(r)
		if err == nil {
			err = once(rt.env, r, submit)
		}
		refusal, ok := fault.As(err)
		if !ok || show == nil || errors.Is(err, txn.ErrGuest) {
			return err
		}
		r.Form.Fault, c.Response().Status = refusal, int(refusal.Kind)
		return show(r)
	})
}

// Actions serves a page with several forms, each of which says in its field "do" what it is for.
func Actions(actions map[string]Handler) Handler {
	return func(r *Request) error {
		if action, known := actions[r.Form.Get("do")]; known {
			return action(r)
		}
		if !r.Form.Has("do") {
			return ErrNoButton
		}
		return fault.Malformed(http.StatusBadRequest)
	}
}

// ErrNoButton refuses a form that does not say which button was pressed.
var ErrNoButton = fault.Invalid("", "refusal.no_button")

// NeedButton refuses a form that has none of the fields that say which button was pressed. A script in an old
// browser can leave the button out, which would turn a walkover into a rated win.
func NeedButton(submit Handler, fields ...string) Handler {
	return func(r *Request) error {
		if !slices.ContainsFunc(fields, r.Form.Has) {
			return ErrNoButton
		}
		return submit(r)
	}
}

var compress = middleware.GzipWithConfig(middleware.GzipConfig{Level: gzip.BestSpeed})

func refuseForgery(next echo.HandlerFunc) echo.HandlerFunc {
	protection := http.NewCrossOriginProtection()
	return func(c echo.Context) error {
		// Behind a proxy that rewrites Host, the site's own origin looks foreign.
		own := c.Request().Header.Get("Origin") == transport.ClientOf(c.Request().Context()).Origin
		if !own && protection.Check(c.Request()) != nil {
			return fault.Forbidden("refusal.forged")
		}
		return next(c)
	}
}

func errorPage(log *slog.Logger) func(echo.Context, error) {
	return func(c echo.Context, err error) {
		r := &Request{Context: c}
		refusal := transport.Refusal(r.Ctx(), log, err)
		c.SetRequest(c.Request().WithContext(context.WithoutCancel(r.Ctx()))) // its time may be up
		// What fails from here on means that the client has gone.
		switch {
		case c.Response().Committed && c.Request().Header.Get(progressHeader) == "":
		case refusal.Kind == fault.KindSignedOut:
			_ = r.GoTo("/signin?next=" + url.QueryEscape(c.Request().URL.RequestURI()))
		default:
			c.Response().Status = int(refusal.Kind)
			_ = r.Show(ui.ErrorPage(refusal))
		}
	}
}
