package server

import (
	"context"
	"net/http"
	"net/http/pprof"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/core/txn"
)

type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func newMetrics(env txn.Env) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), stored{jobs.New(env)})
	add := promauto.With(registry)
	add.NewCounterFunc(prometheus.CounterOpts{Name: "zary_database_statements_total", Help: "Statements run."},
		func() float64 { return float64(env.DB.Statements()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "zary_database_waiting", Help: "Transactions that wait for a connection."},
		func() float64 { return float64(env.DB.Waiting()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "zary_streams", Help: "Open streams of live pages and programs."},
		func() float64 { return float64(env.Hub.Streams()) })
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "zary_requests_total", Help: "Requests answered."}, []string{"method", "route", "status"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "zary_request_duration_seconds", Help: "Time to answer, or to open a stream.", Buckets: []float64{0.002, 0.01, 0.05, 0.25, 1, 5, 30},
		}, []string{"route"}),
	}
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

func (m *metrics) count(method, route string, status int, took time.Duration) {
	if !slices.Contains(methods, method) {
		method = "other" // A client could invent any number of methods.
	}
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	mux.Handle("GET /debug/pprof/goroutine", pprof.Handler("goroutine"))
	return mux
}

var (
	databaseUp = prometheus.NewDesc("zary_database_up", "1 if the database answered just now.", nil, nil)
	jobsIn     = prometheus.NewDesc("zary_jobs", "The whole site's timed work and messages to send.", []string{"state"}, nil)
)

// stored collects what has to be asked of the database.
type stored struct{ jobs jobs.Jobs }

func (stored) Describe(to chan<- *prometheus.Desc) {
	to <- databaseUp
	to <- jobsIn
}

func (s stored) Collect(to chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(txn.WithCaller(context.Background(), txn.Operator()), probeTimeout)
	defer cancel()
	overview, err := s.jobs.Overview(ctx)
	if err != nil {
		to <- prometheus.MustNewConstMetric(databaseUp, prometheus.GaugeValue, 0)
		return
	}
	to <- prometheus.MustNewConstMetric(databaseUp, prometheus.GaugeValue, 1)
	for state, n := range overview.Counts {
		to <- prometheus.MustNewConstMetric(jobsIn, prometheus.GaugeValue, float64(n), string(state))
	}
}
