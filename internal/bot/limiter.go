package bot

import "context"

// Limiter bounds how many cores the computer thinks on at once. Callers wait in line, so a long review delays a move by no more
// than one turn of the review.
type Limiter struct{ taken chan struct{} }

// NewLimiter allows n calls at once, and at least one.
func NewLimiter(n int) *Limiter { return &Limiter{make(chan struct{}, max(n, 1))} }

// Len is the number of calls allowed at once.
func (l *Limiter) Len() int { return cap(l.taken) }

// Use waits for a free core and calls think, unless the context ends first.
func (l *Limiter) Use(ctx context.Context, think func()) error {
	select {
	case l.taken <- struct{}{}:
		defer func() { <-l.taken }()
		if ctx.Err() == nil {
			think()
			return nil
		}
	case <-ctx.Done():
	}
	return ctx.Err()
}
