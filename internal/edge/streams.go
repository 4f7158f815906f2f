package edge

import (
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/live"
	"github.com/zaryclub/zary/internal/step"
)

// How many streams one client may have open. A venue's guests share an address.
const (
	streamsOfAccount = 50
	streamsOfAddress = 1000
)

// IsStream reports whether a request is for a route that never ends.
func IsStream(c echo.Context) bool { return strings.HasSuffix(c.Path(), "/changes") }

// LimitStreams refuses a client who has too many open. It belongs after the caller is known.
func LimitStreams(hub *live.Hub) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			ctx := c.Request().Context()
			caller, most := step.CallerOf(ctx), streamsOfAddress
			if !IsStream(c) || caller.Admin() {
				return next(c)
			}
			if caller.SignedIn() {
				most = streamsOfAccount
			}
			leave, admitted := hub.Admit(caller.Client(ClientOf(ctx).Address), most)
			if !admitted {
				return &fault.Error{Kind: fault.KindTooFast, Key: "error.too_many_streams", Args: []any{"Max", most}, RetryAfter: time.Minute}
			}
			defer leave()
			return next(c)
		}
	}
}
