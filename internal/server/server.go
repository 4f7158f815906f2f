// Package server wires the API, the pages and the scheduler into one process.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/api"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/scheduler"
	"github.com/zaryclub/zary/web"
)

// Options say how the server is reached.
type Options struct {
	// BaseURL is the site's public scheme and host. If it is empty, each request's
	// own are used.
	BaseURL string
	// TrustedProxies are the networks whose X-Forwarded-For is believed.
	TrustedProxies []*net.IPNet
}

// Handler answers every route.
func Handler(env step.Env, options Options, log *slog.Logger) http.Handler {
	e := echo.New()
	e.IPExtractor = clientAddress(options.TrustedProxies)
	e.Pre(headAsGet)
	e.Use(logRequests(log), finishReading, describeClient(options.BaseURL), guardHeaders)
	e.GET("/healthz", func(c echo.Context) error {
		if err := env.DB.Ping(c.Request().Context()); err != nil {
			return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
		}
		return c.String(http.StatusOK, "ok\n")
	})
	api.Mount(e, env, log)
	web.Mount(e, env, log)
	return e
}

const shutdownGrace = 20 * time.Second

// Run serves on the listener and runs the scheduler until ctx ends. It then lets
// requests under way finish.
func Run(ctx context.Context, listener net.Listener, env step.Env, options Options, log *slog.Logger) error {
	server := &http.Server{
		Handler:           Handler(env, options, log),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(env.Hub.Close)

	ctx, stop := context.WithCancel(ctx)
	var shutdown error
	var running sync.WaitGroup
	running.Go(func() { scheduler.Run(ctx, env, log) })
	running.Go(func() {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		if shutdown = server.Shutdown(grace); shutdown != nil {
			shutdown = errors.Join(shutdown, server.Close())
		}
	})

	err := server.Serve(listener)
	stop()
	running.Wait()
	if errors.Is(err, http.ErrServerClosed) {
		return shutdown
	}
	return err
}
