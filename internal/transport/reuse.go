package transport

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
)

type answer struct {
	header http.Header
	body   []byte
}

var errOwnAnswer = errors.New("the answer is for one client alone")

// Reuse gives simultaneous requests for the same thing one answer, which is never out of date. Audience returns everything besides
// the URL that the answer depends on, or false for a request that must not share. Only a 200 is reused, so this belongs outside
// the middleware that turns errors into answers.
func Reuse(env txn.Env, audience func(echo.Context) (name string, reusable bool)) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			if request.Method != http.MethodGet {
				return next(c)
			}
			name, reusable := audience(c)
			if !reusable {
				return next(c)
			}
			var own *recorder
			key := ClientOf(request.Context()).Origin + request.RequestURI + "\n" + name
			shared, err := txn.Share(request.Context(), env, key, func(ctx context.Context) (answer, error) {
				own = record(ctx, c, next)
				return own.answer()
			})
			switch response := c.Response(); {
			case own != nil:
				return own.send()
			case err != nil:
				return next(c)
			default:
				maps.Copy(response.Header(), shared.header)
				_, err := response.Write(shared.body)
				return err
			}
		}
	}
}

// recorder holds an answer back, so that a slow client keeps nobody else waiting.
type recorder struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
	err    error
}

func record(ctx context.Context, c echo.Context, handle echo.HandlerFunc) *recorder {
	r := &recorder{ResponseWriter: c.Response().Writer}
	defer func() { c.Response().Writer = r.ResponseWriter }()
	c.Response().Writer = r
	c.SetRequest(c.Request().WithContext(ctx))
	if r.err = handle(c); r.status != 0 {
		r.Header().Set("Content-Length", strconv.Itoa(r.body.Len()))
	}
	return r
}

func (r *recorder) WriteHeader(status int)      { r.status = status }
func (r *recorder) Write(p []byte) (int, error) { return r.body.Write(p) }

func (r *recorder) answer() (answer, error) {
	if r.err != nil || r.status != http.StatusOK || r.Header().Get("Set-Cookie") != "" {
		return answer{}, errOwnAnswer
	}
	header := r.Header().Clone()
	header.Del(RequestIDHeader)
	return answer{header, r.body.Bytes()}, nil
}

func (r *recorder) send() error {
	if r.status == 0 {
		return r.err
	}
	r.ResponseWriter.WriteHeader(r.status)
	_, err := r.ResponseWriter.Write(r.body.Bytes())
	return errors.Join(r.err, err)
}
