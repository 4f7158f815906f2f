package store

import (
	"context"
	"errors"
	"sync/atomic"
)

// queue gives out connections first come, first served. database/sql picks among waiters
// at random, which leaves some waiting many times longer than the rest.
type queue struct {
	places  chan struct{}
	waiting atomic.Int64
}

func newQueue(places int) *queue { return &queue{places: make(chan struct{}, places)} }

func (q *queue) run(ctx context.Context, work func() error) error {
	q.waiting.Add(1)
	select {
	case q.places <- struct{}{}:
		q.waiting.Add(-1)
	case <-ctx.Done():
		q.waiting.Add(-1)
		return ctx.Err()
	}
	defer func() { <-q.places }()
	err := work()
	if err != nil && ctx.Err() != nil && isUnavailable(err) {
		return errors.Join(ctx.Err(), err) // The database is there: the caller has given up.
	}
	return markUnavailable(err)
}
