// Package transport holds what the API and the pages share about HTTP requests.
package transport

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"mime"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// UploadTimeout is how long a file may take to arrive.
const UploadTimeout = 10 * time.Minute

// Client is where a request came from and where it was sent.
type Client struct {
	// Address is the client's IP address.
	Address string
	// Origin is the site's scheme and host, for links that leave the page.
	Origin string
	// RequestID is in the answer's header, in the log, and in the message about a failure.
	RequestID string
}

// RequestIDHeader carries [Client.RequestID], from a proxy and back to the client.
const RequestIDHeader = "X-Request-Id"

type clientKey struct{}

// WithClient returns a context that carries the client.
func WithClient(ctx context.Context, c Client) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

func ClientOf(ctx context.Context) Client {
	c, _ := ctx.Value(clientKey{}).(Client)
	return c
}

// Attachment is the Content-Disposition of a file to save under that name.
func Attachment(name string) string {
	return mime.FormatMediaType("attachment", map[string]string{"filename": name})
}

// Refusal is what to tell the client about an error. One that is zary's own
// failure is logged here, once, and its text is kept from the client.
func Refusal(ctx context.Context, log *slog.Logger, err error) *fault.Error {
	if refusal, ok := fault.As(err); ok {
		return refusal
	}
	if refused, ok := errors.AsType[*echo.HTTPError](err); ok && refused.Code < http.StatusInternalServerError {
		return fault.Malformed(refused.Code)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return fault.Malformed(http.StatusRequestTimeout) // the client has gone
	}
	id := ClientOf(ctx).RequestID
	log.ErrorContext(ctx, "request failed", "id", id, "error", err)
	switch {
	case ctx.Err() != nil || errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, store.ErrUnavailable):
		return fault.Unavailable("error.timed_out")
	case errors.Is(err, store.ErrUnavailable):
		return fault.Unavailable("error.unavailable")
	}
	return fault.Internal(id)
}

// Catch hands every error and panic of a handler to report, which answers it.
func Catch(report func(echo.Context, error)) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			defer func() {
				if cause := recover(); cause != nil {
					report(c, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
				}
			}()
			if err := next(c); err != nil {
				report(c, err)
			}
			return nil
		}
	}
}
