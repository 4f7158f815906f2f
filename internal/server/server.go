// Package server wires the API, the pages and the scheduler into one process.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/errgroup"

	"github.com/zaryclub/zary/api"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/transport"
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
	// RateLimit is how many requests a client may make a second, or 0 for any number.
	RateLimit int
	// Drain is how long the server goes on, while saying that it is not ready, before it stops.
	Drain time.Duration
	// Metrics is where Prometheus asks, or nil.
	Metrics net.Listener
	// Domain is nil unless the server speaks HTTPS itself.
	Domain *Domain
}

// Server answers every route.
type Server struct {
	http.Handler
	env      txn.Env
	options  Options
	log      *slog.Logger
	metrics  *metrics
	stopping atomic.Bool
}

// New makes a server that is not yet listening.
func New(env txn.Env, options Options, log *slog.Logger) *Server {
	e := echo.New()
	s := &Server{Handler: e, env: env, options: options, log: log, metrics: newMetrics(env)}
	env.Arrivals.NoteOutage(env.Now()) // Players' clocks get back the time of a restart, however short.
	e.IPExtractor = clientAddress(options.TrustedProxies)
	e.Pre(headAsGet)
	e.Use(describeClient(options.BaseURL), s.observe, limitTime, forbidWritesOnGet, finishReading, s.noteArrival, guardHeaders)
	e.GET("/healthz", s.healthy)
	e.GET("/readyz", s.ready)
	limits := transport.NewLimits(env, options.RateLimit)
	api.Mount(e, env, limits, log)
	web.Mount(e, env, limits, log)
	return s
}

const probeTimeout = 3 * time.Second

func (s *Server) healthy(c echo.Context) error { return s.probe(c, false) }

func (s *Server) ready(c echo.Context) error {
	if s.stopping.Load() {
		return c.String(http.StatusServiceUnavailable, "stopping\n")
	}
	return s.probe(c, true)
}

// probe keeps the cause for the log, since it names files and hosts and anybody may ask.
func (s *Server) probe(c echo.Context, forWriting bool) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), probeTimeout)
	defer cancel()
	refuse := func(reason string, cause error) error {
		s.log.WarnContext(ctx, reason, "error", cause)
		return c.String(http.StatusServiceUnavailable, reason+"\n")
	}
	if _, err := s.env.DB.Version(ctx); err != nil {
		return refuse("the database does not answer", err)
	}
	if forWriting {
		if err := s.env.DB.Writable(ctx); err != nil {
			return refuse("the database cannot be written", err)
		}
	}
	return c.String(http.StatusOK, "ok\n")
}

// Run serves on the listener and runs the scheduler until ctx ends. It then lets
// requests under way finish.
func (s *Server) Run(ctx context.Context, listener net.Listener) error {
	running, drained := errgroup.WithContext(context.WithoutCancel(ctx))
	drained, stop := context.WithCancel(drained)
	defer stop()
	defer context.AfterFunc(ctx, func() {
		s.stopping.Store(true)
		time.AfterFunc(s.options.Drain, stop)
	})()
	context.AfterFunc(drained, s.env.Hub.Close)

	// Starting and the first requests leave garbage that an idle server would keep for minutes.
	defer time.AfterFunc(2*time.Second, func() {
		runtime.GC() // What is in a sync.Pool takes two collections to go.
		debug.FreeOSMemory()
	}).Stop()

	running.Go(func() error {
		scheduler.Run(drained, s.env, s.log)
		return nil
	})
	var plain http.Handler = s
	if s.options.Domain != nil {
		var secure net.Listener
		secure, plain = s.secure(*s.options.Domain)
		running.Go(func() error { return s.serve(drained, secure, s) })
	}
	running.Go(func() error { return s.serve(drained, listener, plain) })
	if s.options.Metrics != nil {
		running.Go(func() error { return s.serve(drained, s.options.Metrics, s.metrics.handler()) })
	}
	return running.Wait()
}

const shutdownGrace = 20 * time.Second

func (s *Server) serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return errors.Join(err, server.Close())
	}
	return nil
}
