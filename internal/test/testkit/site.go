package testkit

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/checks"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/server"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/scheduler"
)

// Site is a running zary, without its scheduler, on a clock of its own and with
// the same draw every time. Anything that it logs as an error fails the test,
// and so does any difference that zary check finds in the end.
type Site struct {
	t   testing.TB
	URL string
	// Handler is what serves the URL.
	Handler http.Handler
	// Source names its database.
	Source string
	Env    txn.Env
	Clock  *Clock
	Log    *slog.Logger
}

// EachSite runs a test on a new site for each kind of database.
func EachSite(t *testing.T, test func(*testing.T, *Site)) {
	t.Helper()
	EachSiteDatabase(t, func(t *testing.T, source string) { test(t, NewSite(t, source)) })
}

// NewSite starts a site on a database, until the test ends.
func NewSite(t testing.TB, source string, adjust ...func(*txn.Env)) *Site {
	t.Helper()
	if !store.IsPostgres(source) {
		fillSQLite(t, source)
	}
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	s := &Site{t: t, Source: source, Env: txn.NewEnv(db), Clock: NewClock()}
	s.Env.Now, s.Env.Seed = s.Clock.Now, func() string { return "seed" }
	s.Env.Channels.Site = "https://zary.test"
	for _, change := range adjust {
		change(&s.Env)
	}
	s.Log = slog.New(slog.NewTextHandler(failing{t}, &slog.HandlerOptions{Level: slog.LevelError}))

	s.Handler = server.New(s.Env, server.Options{}, s.Log).Handler
	running := httptest.NewServer(s.Handler)
	s.URL = running.URL
	t.Cleanup(func() {
		s.Env.Hub.Close()
		running.Close()
		if _, benchmark := t.(*testing.B); !benchmark {
			s.Audit()
		}
		Check(t, db.Close())
	})
	return s
}

// Audit fails the test if zary check finds a difference.
func (s *Site) Audit() {
	s.t.Helper()
	report, err := checks.All(context.WithoutCancel(s.Operator()), s.Env)
	Check(s.t, err)
	Equal(s.t, "what zary check finds", report.Differences, nil)
}

// SiteAt is a site that another process serves. It has clients and a dump, but no clock and no use cases.
func SiteAt(t testing.TB, url, source string) *Site { return &Site{t: t, URL: url, Source: source} }

type failing struct{ t testing.TB }

func (f failing) Write(line []byte) (int, error) {
	f.t.Errorf("the server logged: %s", line)
	return len(line), nil
}

// Operator is a context in which use cases act for the operator.
func (s *Site) Operator() context.Context { return txn.WithCaller(s.t.Context(), txn.Operator()) }

// Wait moves the clock on in one jump, and then has the scheduler do all that is due.
func (s *Site) Wait(d time.Duration) {
	s.t.Helper()
	s.Clock.Advance(d)
	Check(s.t, scheduler.CatchUp(s.t.Context(), s.Env, s.Log))
}

// WaitUntil is [Site.Wait] up to a time in RFC 3339.
func (s *Site) WaitUntil(at string) {
	s.t.Helper()
	until, err := time.Parse(time.RFC3339, at)
	Check(s.t, err)
	s.Wait(until.Sub(s.Clock.Now()))
}

// Guest is a client with no token.
func (s *Site) Guest() *Client { return &Client{t: s.t, site: s} }

// Bearer is a client with a token that has been made already.
func (s *Site) Bearer(token string) *Client { return &Client{t: s.t, site: s, Token: token} }

func (s *Site) Account(nick string) *Client { return s.account(nick, false) }

// Admin is a client for a new site administrator.
func (s *Site) Admin() *Client { return s.account("Admin", true) }

func (s *Site) account(nick string, admin bool) *Client {
	s.t.Helper()
	a := accounts.New(s.Env)
	account, err := a.Add(s.Operator(), nick, admin)
	Check(s.t, err)
	token, err := a.CreateToken(txn.WithCaller(s.t.Context(), txn.Caller{Account: account}), "test")
	Check(s.t, err)
	return &Client{t: s.t, site: s, Token: token.Text, AccountID: string(account.ID)}
}
