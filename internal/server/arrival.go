package server

import (
	"bytes"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/platform/arrival"
)

// actionRoutes are those to which a player posts an action in an online match.
var actionRoutes = map[string]bool{"/play/:id": true, "/api/v1/matches/:id/actions": true}

// No action is longer than this.
const maxActionBytes = 16 << 10

// noteArrival stamps a player's action before anything can make it wait, authentication included.
// An action has arrived only with its last byte, or a player could think while holding the body back.
func (s *Server) noteArrival(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		if request.Method != http.MethodPost || !actionRoutes[c.Path()] {
			return next(c)
		}
		// A writer that has no deadlines, as in a test, works all the same.
		control := http.NewResponseController(c.Response())
		_ = control.SetReadDeadline(time.Now().Add(readTimeout))
		body, err := io.ReadAll(io.LimitReader(request.Body, maxActionBytes))
		request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(body), request.Body))
		if err != nil || len(body) == maxActionBytes {
			return next(c) // The handler reports what is wrong with the body.
		}
		_ = control.SetReadDeadline(time.Time{})

		ctx, leave := s.env.Arrivals.Enter(request.Context(), c.Param("id"), s.env.Now)
		defer leave()
		c.SetRequest(request.WithContext(ctx))
		err = next(c)
		if at, _ := arrival.Of(ctx); c.Response().Status == http.StatusServiceUnavailable {
			s.env.Arrivals.NoteOutage(at)
		}
		return err
	}
}
