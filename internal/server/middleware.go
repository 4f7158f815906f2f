package server

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/transport"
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

// headAsGet routes HEAD like GET. The server still knows to send no body, and the connection is not to be taken for a stream.
func headAsGet(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); request.Method == http.MethodHead {
			request.Method, c.Response().Writer = http.MethodGet, struct{ http.ResponseWriter }{c.Response().Writer}
			defer func() { request.Method = http.MethodHead }()
		}
		return next(c)
	}
}

// forbidWritesOnGet forbids a GET to write, so that no page can make anybody's change wait.
func forbidWritesOnGet(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); request.Method == http.MethodGet {
			c.SetRequest(request.WithContext(txn.ReadOnly(request.Context())))
		}
		return next(c)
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
			_, _ = io.Copy(io.Discard, body) // A failure here does not change the answer.
		}
		return err
	}
}

func describeClient(baseURL string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			client := transport.Client{Address: c.RealIP(), Origin: cmp.Or(baseURL, c.Scheme()+"://"+request.Host), RequestID: requestID(request)}
			c.Response().Header().Set(transport.RequestIDHeader, client.RequestID)
			c.SetRequest(request.WithContext(transport.WithClient(request.Context(), client)))
			return next(c)
		}
	}
}

var plainID = regexp.MustCompile(`^[\w.=:-]{8,128}$`)

// requestID reuses an id that a proxy or the client has given, so that their logs can be matched with ours.
func requestID(request *http.Request) string {
	if given := request.Header.Get(transport.RequestIDHeader); given != "" && plainID.MatchString(given) {
		return given
	}
	return fmt.Sprintf("%016x", rand.Uint64()) //nolint:gosec // it is no secret
}

func guardHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		return next(c)
	}
}
