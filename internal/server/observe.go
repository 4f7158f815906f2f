package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/transport"
)

// observe logs and counts a request. It names the route and not the path, which may hold a one-time link.
func (s *Server) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		ctx, method, status, took := c.Request().Context(), c.Request().Method, c.Response().Status, time.Since(began)
		s.metrics.count(method, c.Path(), status, took)
		// Reads that succeed are most of the traffic, and say the least.
		level := slog.LevelInfo
		if method == http.MethodGet && status < http.StatusInternalServerError {
			level = slog.LevelDebug
		}
		if s.log.Enabled(ctx, level) {
			s.log.Log(ctx, level, "request",
				"id", transport.ClientOf(ctx).RequestID, "method", method, "route", c.Path(), "status", status, "took", took.Round(10*time.Microsecond))
		}
		return nil
	}
}
