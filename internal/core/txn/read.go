package txn

import (
	"context"
	"errors"

	"github.com/zaryclub/zary/internal/platform/readcache"
)

// ErrLongRead says that a transaction would have to read more history than it may outside [Replaying].
var ErrLongRead = errors.New("the replay is long")

// Read runs fn on a snapshot, for the caller in ctx.
func Read[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (T, error) {
	return run(ctx, newTx(ctx, env), env.DB.Read, fn)
}

// Glance is [Read] for a single query.
func Glance[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (T, error) {
	return run(ctx, newTx(ctx, env), env.DB.Glance, fn)
}

// A replay of a million results takes a core for seconds, and 200 MB.
const maxReplays = 2

// Replaying is [Read] for a function that goes through a long history. Only a few of those run at once, and the rest
// wait without a connection.
func Replaying[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (none T, _ error) {
	if err := env.replays.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer env.replays.Release(1)
	tx := newTx(ctx, env)
	tx.Unhurried = true
	return run(ctx, tx, env.DB.Read, fn)
}

// Preview is [Read] for a function that works out what a change would do to ratings. It begins again
// as one of [Replaying] if that turns out to be long.
func Preview[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (T, error) {
	value, err := Read(ctx, env, fn)
	if errors.Is(err, ErrLongRead) {
		return Replaying(ctx, env, fn)
	}
	return value, err
}

// Share gives what read would, from a reading that is shared by all who ask with that key, and holds
// everything committed before they asked. Nobody may change it.
func Share[T any](ctx context.Context, env Env, key string, read func(context.Context) (T, error)) (T, error) {
	return readcache.Get(ctx, env.shared, key, env.Now(), read)
}
