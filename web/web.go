// Package web serves zary's pages. They are rendered on the server and work
// without JavaScript. Handlers only translate: use cases check and decide.
package web

import (
	"compress/gzip"
	"context"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
	"github.com/zaryclub/zary/web/internal/static"
)

var compress = middleware.GzipWithConfig(middleware.GzipConfig{Level: gzip.BestSpeed})

// Mount adds the pages' routes to a server. It is for zary's own wiring.
func Mount(e *echo.Echo, env txn.Env, limits *transport.Limits, log *slog.Logger) {
	e.GET(static.Route, echo.WrapHandler(static.Handler()), compress)

	r := router{env: env, group: e.Group("", transport.Reuse(env, guests), transport.Catch(errorPage(log)), visit(env), limits.Guard, refuseForgery)}
	homeRoutes(r, env)
	signInRoutes(r, env)
	accountRoutes(r, env)
	adminRoutes(r, env)
	clubRoutes(r, env)
	settingsRoutes(r, env)
	admissionRoutes(r, env)
	leaderboardRoutes(r, env)
	playerRoutes(r, env)
	identityRoutes(r, env)
	tournamentRoutes(r, env)
	entryRoutes(r, env)
	oneEntryRoutes(r, env)
	followingRoutes(r, env)
	deskRoutes(r, env)
	callRoutes(r, env)
	matchRoutes(r, env)
	transcriptRoutes(r, env)
	friendlyRoutes(r, env)
	sheetRoutes(r, env)
	onlineRoutes(r, env)
	computerRoutes(r, env)
	learnRoutes(r, env)
	ledgerRoutes(r, env)
	importRoutes(r, env)
	dataRoutes(r, env)
	calendarRoutes(r, env)
	eventRoutes(r, env)
	seriesRoutes(r, env)
	leagueRoutes(r, env)
	ladderRoutes(r, env)
	seasonRoutes(r, env)
	appointmentRoutes(r, env)
	noticeRoutes(r, env)
	webhookRoutes(r, env)
	workRoutes(r, env)
	reviewRoutes(r, env)
	limitRoutes(r, env)
	objectionRoutes(r, env)
	streamRoutes(r, env)
}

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
		r := &request{Context: c}
		refusal := transport.Refusal(r.ctx(), log, err)
		c.SetRequest(c.Request().WithContext(context.WithoutCancel(r.ctx()))) // its time may be up
		// What fails from here on means that the client has gone.
		switch {
		case c.Response().Committed && c.Request().Header.Get(progressHeader) == "":
		case refusal.Kind == fault.KindSignedOut:
			_ = r.goTo("/signin?next=" + url.QueryEscape(c.Request().URL.RequestURI()))
		default:
			c.Response().Status = int(refusal.Kind)
			_ = r.show(page.Error(refusal))
		}
	}
}
