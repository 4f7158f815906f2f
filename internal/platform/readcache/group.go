// Package readcache lets a crowd share readings of the database, and never gives anybody one that is
// out of date: whatever was committed before a call, by any process, is in its answer.
package readcache

import (
	"context"
	"errors"
	"sync"
)

// Group shares one reading among all who asked while the previous reading was under way. Unlike with singleflight, nobody gets a
// reading that began before they asked. The zero value is ready for use.
type Group[T any] struct {
	turn sync.Mutex
	mu   sync.Mutex
	next *reading[T]
}

type reading[T any] struct {
	done  chan struct{}
	value T
	err   error
}

var errPanicked = errors.New("a shared reading panicked")

// Do returns the result of read, or of another caller's read. A shared read outlives its caller's cancellation, but not their
// deadline.
func (g *Group[T]) Do(ctx context.Context, read func(context.Context) (T, error)) (none T, _ error) {
	g.mu.Lock()
	r, leads := g.next, g.next == nil
	if leads {
		r = &reading[T]{done: make(chan struct{}), err: errPanicked}
		g.next = r
	}
	g.mu.Unlock()

	if leads {
		g.lead(ctx, r, read)
		return r.value, r.err
	}
	select {
	case <-r.done:
		return r.value, r.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (g *Group[T]) lead(ctx context.Context, r *reading[T], read func(context.Context) (T, error)) {
	defer close(r.done)
	g.turn.Lock()
	defer g.turn.Unlock()
	g.mu.Lock()
	g.next = nil
	g.mu.Unlock()

	deadline, limited := ctx.Deadline()
	if ctx = context.WithoutCancel(ctx); limited {
		var cancel func()
		ctx, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	r.value, r.err = read(ctx)
}
