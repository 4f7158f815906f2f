package server

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/transport"
)

const (
	readTimeout = 30 * time.Second
	// A change may have to rate a whole pool again.
	changeTimeout = 5 * time.Minute
	// sendTimeout is for the answer, once the time for the work is up.
	sendTimeout = 30 * time.Second
)

// timeFor is how long a request may take, from its first byte to the start of the answer.
func timeFor(request *http.Request, route string) time.Duration {
	switch {
	case strings.Contains(route, "/imports") || strings.Contains(route, "export"),
		request.Method == http.MethodPost && (strings.HasSuffix(route, "/library/matches") || route == "/study/matches"):
		return transport.UploadTimeout + changeTimeout
	case request.Method == http.MethodGet:
		return readTimeout
	}
	return changeTimeout
}

// limitTime ends the work of a request that takes too long, and the connection of a client who does not read.
func limitTime(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		deadline := time.Now().Add(timeFor(c.Request(), c.Path()))
		ctx, cancel := context.WithDeadline(c.Request().Context(), deadline)
		defer cancel()
		c.SetRequest(c.Request().WithContext(ctx))
		// A writer that has no deadlines, as in a test, works all the same.
		_ = http.NewResponseController(c.Response()).SetWriteDeadline(deadline.Add(sendTimeout))
		return next(c)
	}
}
