package txn

import (
	"context"
	"errors"
)

// Restart is what has to happen outside a transaction before it can succeed, such as waiting. It calls again to run the
// use case's function in a new transaction.
type Restart func(ctx context.Context, again func(context.Context) error) error

var errRestart = errors.New("the transaction has to run again")

// Restart rolls a writing transaction back and hands over to r, whatever its use case does with the returned error.
func (tx *Tx) Restart(r Restart) error {
	tx.restart = r
	return errRestart
}

type readOnlyKey struct{}

// ReadOnly returns a context in which [Write] fails. It is for requests that must only look.
func ReadOnly(ctx context.Context) context.Context {
	return context.WithValue(ctx, readOnlyKey{}, true)
}

// Write runs fn in a transaction, for the caller in ctx. Fn may run several times, of which only
// the last is committed, so it must have no effects outside the transaction.
func Write[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (T, error) {
	return write(ctx, env, claiming(ctx, fn))
}

// Background is [Do] for housekeeping that nobody sees. It does not claim the request's idempotency key, so the request can
// still be repeated after a crash.
func Background(ctx context.Context, env Env, fn func(*Tx) error) error {
	_, err := write(ctx, env, func(tx *Tx) (struct{}, error) { return struct{}{}, fn(tx) })
	return err
}

func write[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (value T, err error) {
	if ctx.Value(readOnlyKey{}) != nil {
		return value, errors.New("a request that only looks has asked for the write lock")
	}
	tx := newTx(ctx, env)
	if value, err = run(ctx, tx, env.DB.Write, fn); tx.restart == nil {
		return value, err
	}
	err = tx.restart(ctx, func(ctx context.Context) (err error) {
		value, err = write(ctx, env, fn)
		return err
	})
	return value, err
}

// Do is [Write] for a use case with nothing to return.
func Do(ctx context.Context, env Env, fn func(*Tx) error) error {
	_, err := Write(ctx, env, func(tx *Tx) (struct{}, error) { return struct{}{}, fn(tx) })
	return err
}
