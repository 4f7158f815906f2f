package kit

import (
	"compress/gzip"
	"context"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/ui"
)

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
