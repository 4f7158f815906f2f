package bot

import "context"

// Limiter are the places at which the computer may think, each taking one core. Whoever finds none
// free waits in line, so one long review cannot keep a move waiting for more than one turn of it.
type Limiter struct{ taken chan struct{} }

// NewLimiter makes that many, and at least one.
func NewLimiter(n int) *Limiter { return &Limiter{make(chan struct{}, max(n, 1))} }

// Len is how many there are.
func (d *Limiter) Len() int { return cap(d.taken) }

// Use thinks at a desk, unless the context ends first.
func (d *Limiter) Use(ctx context.Context, think func()) error {
	select {
	case d.taken <- struct{}{}:
		defer func() { <-d.taken }()
		if ctx.Err() == nil {
			think()
			return nil
		}
	case <-ctx.Done():
	}
	return ctx.Err()
}
