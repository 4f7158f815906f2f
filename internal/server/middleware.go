package server

import (
	"cmp"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/edge"
)

func clientAddress(proxies []*net.IPNet) echo.IPExtractor {
	if len(proxies) == 0 {
		return echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range proxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

// headAsGet routes HEAD like GET. The server still knows to send no body.
func headAsGet(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); request.Method == http.MethodHead {
			request.Method = http.MethodGet
			defer func() { request.Method = http.MethodHead }()
		}
		return next(c)
	}
}

// logRequests names the route and not the path, which may hold a one-time link.
func logRequests(log *slog.Logger) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := time.Now()
			if err := next(c); err != nil {
				c.Error(err)
			}
			// Reads that succeed are most of the traffic, and say the least.
			level, request, status := slog.LevelInfo, c.Request(), c.Response().Status
			if request.Method == http.MethodGet && status < http.StatusInternalServerError {
				level = slog.LevelDebug
			}
			log.Log(request.Context(), level, "request",
				"method", request.Method, "route", c.Path(), "status", status, "took", time.Since(began).Round(10*time.Microsecond))
			return nil
		}
	}
}

// finishReading takes in, briefly, the rest of a body that was refused. Many
// clients read no answer until they have sent it all, and would otherwise see a
// broken connection in place of the reason.
func finishReading(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		if request.ContentLength == 0 || request.Header.Get("Expect") != "" {
			return next(c)
		}
		body := request.Body
		request.Body = io.NopCloser(body)
		err := next(c)
		request.Body = body
		control := http.NewResponseController(c.Response())
		if c.Response().Status >= http.StatusBadRequest && control.SetReadDeadline(time.Now().Add(2*time.Second)) == nil {
			_, _ = io.Copy(io.Discard, body) // the answer stands, however this ends
		}
		return err
	}
}

func describeClient(baseURL string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			client := edge.Client{Address: c.RealIP(), Origin: cmp.Or(baseURL, c.Scheme()+"://"+request.Host)}
			c.SetRequest(request.WithContext(edge.WithClient(request.Context(), client)))
			return next(c)
		}
	}
}

func guardHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		return next(c)
	}
}
