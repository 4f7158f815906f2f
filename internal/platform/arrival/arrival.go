// Package arrival remembers when the actions that a process is still working on reached it, so
// that the time which they spend waiting is charged to no player.
package arrival

import (
	"context"
	"crypto/rand"
	"sync"
	"time"
)

// Log holds the actions that have reached one process and have not been answered yet.
type Log struct {
	// Instance tells the process from others on the same database.
	Instance string

	mu      sync.Mutex
	pending map[*action]bool
	outage  time.Time
}

type action struct {
	match string
	at    time.Time
}

// NewLog makes an empty log.
func NewLog() *Log { return &Log{Instance: rand.Text(), pending: map[*action]bool{}} }

type actionKey struct{}

// Enter notes that an action in a match has arrived, until leave is called. If ctx has been
// entered already, the earlier arrival stands.
func (l *Log) Enter(ctx context.Context, match string, now func() time.Time) (_ context.Context, leave func()) {
	if _, entered := Of(ctx); entered {
		return ctx, func() {}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// The clock is read under the lock, so if Pending finds no action, every action entered afterwards has a later time.
	a := &action{match, now()}
	l.pending[a] = true
	return context.WithValue(ctx, actionKey{}, a), func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.pending, a)
	}
}

// Of is when the action in ctx arrived, if there is one.
func Of(ctx context.Context) (at time.Time, entered bool) {
	if a, ok := ctx.Value(actionKey{}).(*action); ok {
		return a.at, true
	}
	return time.Time{}, false
}

// Pending reports whether an action in a match arrived by a time and has not been answered.
func (l *Log) Pending(match string, by time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for a := range l.pending {
		if a.match == match && !a.at.After(by) {
			return true
		}
	}
	return false
}

// AnsweredUntil is the time before which every action that has arrived has been answered.
func (l *Log) AnsweredUntil(now time.Time) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	for a := range l.pending {
		if a.at.Before(now) {
			now = a.at
		}
	}
	return now
}

// NoteOutage records that the process could take no action at a time.
func (l *Log) NoteOutage(at time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.outage.IsZero() || at.Before(l.outage) {
		l.outage = at
	}
}

// Outage is the earliest time recorded by [Log.NoteOutage] and not yet cleared, or zero.
func (l *Log) Outage() time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.outage
}

// ClearOutage forgets an outage once the players have had its time back, unless another has been noted since.
func (l *Log) ClearOutage(since time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.outage.Equal(since) {
		l.outage = time.Time{}
	}
}
