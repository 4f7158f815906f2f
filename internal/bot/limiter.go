package bot

import (
	"cmp"
	"context"
	"iter"
	"sync"
	"time"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// Limiter bounds how many cores the computer thinks on at once.
//
// A move in a live match waits only for a core. Study first waits in a line, which lets through no more callers than there
// are cores, so a move is never behind more than one slice of it.
type Limiter struct {
	cores, line chan struct{}

	mu sync.Mutex
	// clients have a place in the line each, which their requests take in turn.
	clients  map[string]*client
	requests int
}

type client struct {
	place    chan struct{}
	requests int
}

const (
	// slice is how long study keeps a core before it goes to the back of the line.
	slice = 10 * time.Millisecond
	// Past these numbers of requests in progress, more are refused.
	mostForClient, mostForCore = 3, 32
)

// NewLimiter allows n calls at once, and at least one.
func NewLimiter(n int) *Limiter {
	return &Limiter{cores: make(chan struct{}, max(n, 1)), line: make(chan struct{}, max(n, 1)), clients: map[string]*client{}}
}

// Len is the number of calls allowed at once.
func (l *Limiter) Len() int { return cap(l.cores) }

// Use waits for a free core and calls think, unless the context ends first.
func (l *Limiter) Use(ctx context.Context, think func()) error {
	return hold(ctx, l.cores, func() error {
		think()
		return nil
	})
}

// UseSpare runs a piece of study a slice at a time. The work is divided wherever it yields, and stops early if the context ends.
func (l *Limiter) UseSpare(ctx context.Context, work func(yield func() bool)) error {
	return l.inSlices(ctx, make(chan struct{}, 1), work, nil)
}

// Share is [Limiter.UseSpare] for a client, whose requests together get no more than any other's. It refuses one who has
// too much in progress. Between, unless nil, is called after each slice, with no core held.
func (l *Limiter) Share(ctx context.Context, name string, work func(yield func() bool), between func()) error {
	c, err := l.admit(name)
	if err != nil {
		return err
	}
	defer l.dismiss(name)
	return l.inSlices(ctx, c.place, work, between)
}

func (l *Limiter) inSlices(ctx context.Context, place chan struct{}, work func(yield func() bool), between func()) (err error) {
	step, stop := iter.Pull(func(yield func(struct{}) bool) { work(func() bool { return yield(struct{}{}) }) })
	defer stop()
	more := true
	think := func() {
		for began := time.Now(); more && time.Since(began) < slice; {
			_, more = step()
		}
	}
	for more && err == nil {
		err = hold(ctx, place, func() error {
			return hold(ctx, l.line, func() error { return l.Use(ctx, think) })
		})
		if between != nil {
			between()
		}
	}
	return err
}

func (l *Limiter) admit(name string) (*client, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := cmp.Or(l.clients[name], &client{place: make(chan struct{}, 1)})
	switch {
	case c.requests >= mostForClient:
		return nil, fault.TooFast(time.Second)
	case l.requests >= mostForCore*l.Len():
		return nil, fault.Unavailable("error.computer_busy")
	}
	l.clients[name], l.requests, c.requests = c, l.requests+1, c.requests+1
	return c, nil
}

func (l *Limiter) dismiss(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.requests--
	if l.clients[name].requests--; l.clients[name].requests == 0 {
		delete(l.clients, name)
	}
}

// hold calls fn with one of a semaphore's places. Those who wait are served in order.
func hold(ctx context.Context, places chan struct{}, fn func() error) error {
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		if ctx.Err() == nil {
			return fn()
		}
	case <-ctx.Done():
	}
	return ctx.Err()
}
