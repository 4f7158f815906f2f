package txn

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// RequestLifetime is how long a repeat of a request is recognised.
const RequestLifetime = 24 * time.Hour

// ErrUnanswered refuses the repeat of a request whose first attempt has stored something and left no answer.
var ErrUnanswered = fault.Conflict("error.request_unanswered")

// Attempt is one send of a request that must count once. Every [Write] in its context first claims the request in
// the same transaction, so no crash can store the change without the claim.
type Attempt struct {
	request model.Request
	outrun  atomic.Bool
}

type attemptKey struct{}

// WithAttempt returns a context whose writes fail if another attempt has claimed the request.
func WithAttempt(ctx context.Context, request model.Request) (context.Context, *Attempt) {
	a := &Attempt{request: request}
	return context.WithValue(ctx, attemptKey{}, a), a
}

// Outrun reports whether a write failed because another attempt had claimed the request first.
func (a *Attempt) Outrun() bool { return a.outrun.Load() }

// claiming has fn begin by claiming the request of the attempt in ctx, if there is one. That row comes
// before every other lock.
func claiming[T any](ctx context.Context, fn func(*Tx) (T, error)) func(*Tx) (T, error) {
	a, keyed := ctx.Value(attemptKey{}).(*Attempt)
	if !keyed {
		return fn
	}
	return func(tx *Tx) (none T, _ error) {
		request := a.request
		request.CreatedAt = tx.Now()
		holder, err := tx.Requests().Claim(request)
		if err != nil {
			return none, err
		}
		if holder != request.Attempt {
			a.outrun.Store(true)
			return none, ErrUnanswered
		}
		return fn(tx)
	}
}

const maxRequestKey = 200

// RequestKey checks an Idempotency-Key, and gives it as it is stored: apart from other callers' keys.
func (tx *Tx) RequestKey(key string) (string, error) {
	key, err := usertext.Paragraphs("Idempotency-Key", key, maxRequestKey)
	if key == "" || err != nil {
		return "", err
	}
	return string(tx.Caller.Account.ID) + " " + key, nil
}
