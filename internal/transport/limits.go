package transport

import (
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// How many streams one client may have open. A venue's guests share an address.
const (
	streamsOfAccount = 50
	streamsOfAddress = 1000
)

// A client may spend this much time's allowance of requests at once.
const burst = 5 * time.Second

// isStream reports whether a request opens a stream of server-sent events.
func isStream(c echo.Context) bool { return strings.HasSuffix(c.Path(), "/changes") }

// Limits keep any one client from taking all of an instance.
type Limits struct {
	hub  *live.Hub
	now  func() time.Time
	rate int

	mu sync.Mutex
	// Clients' limiters are kept in two generations. A client that is idle for a whole generation has a full allowance again, so it is
	// dropped.
	recent, earlier map[string]*rate.Limiter
	turned          time.Time
}

// NewLimits allows each client so many requests a second, or any number if that is 0.
func NewLimits(env txn.Env, perSecond int) *Limits {
	return &Limits{hub: env.Hub, now: env.Now, rate: perSecond}
}

// Guard refuses a client who asks too often or has too many streams open. It belongs after the caller is known.
func (l *Limits) Guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		caller := txn.CallerOf(ctx)
		if caller.Admin() {
			return next(c)
		}
		client := access.ClientKey(caller, ClientOf(ctx).Address)
		if l.rate > 0 && !l.allow(client) {
			return &fault.Error{Kind: fault.KindTooFast, Key: "error.too_many_requests", Args: []any{"Max", l.rate}, RetryAfter: time.Second}
		}
		if !isStream(c) {
			return next(c)
		}
		most := streamsOfAddress
		if caller.SignedIn() {
			most = streamsOfAccount
		}
		leave, admitted := l.hub.Admit(client, most)
		if !admitted {
			return &fault.Error{Kind: fault.KindTooFast, Key: "error.too_many_streams", Args: []any{"Max", most}, RetryAfter: time.Minute}
		}
		ctx, done := live.WithPlace(ctx, leave)
		defer done()
		c.SetRequest(c.Request().WithContext(ctx))
		return next(c)
	}
}

func (l *Limits) allow(client string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	if now.Sub(l.turned) > burst {
		l.recent, l.earlier, l.turned = map[string]*rate.Limiter{}, l.recent, now
	}
	if l.recent[client] == nil {
		if l.recent[client] = l.earlier[client]; l.recent[client] == nil {
			l.recent[client] = rate.NewLimiter(rate.Limit(l.rate), l.rate*int(burst/time.Second))
		}
	}
	return l.recent[client].AllowN(now, 1)
}
