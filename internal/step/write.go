package step

import (
	"context"
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/model"
)

// detour is what has to happen outside a transaction before it can succeed. Only one field is set.
type detour struct {
	// wait is a club that somebody else's draft holds, and sweep one in which a dead draft has left something.
	wait, sweep model.ID
	// prepare are changes to ratings that are too long to work out under a lock.
	prepare []edit
}

var errDetour = errors.New("the transaction has to run again")

// leave ends the transaction with a detour, whatever its use case then does with the error.
func (tx *Tx) leave(d detour) error {
	tx.detour = &d
	return errDetour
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

// chore is [Do] for what nobody sees. It does not use up a request that counts once, which may so be repeated after a crash.
func chore(ctx context.Context, env Env, fn func(*Tx) error) error {
	_, err := write(ctx, env, func(tx *Tx) (struct{}, error) { return struct{}{}, fn(tx) })
	return err
}

func write[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (value T, err error) {
	if ctx.Value(readOnlyKey{}) != nil {
		return value, errors.New("a request that only looks has asked for the write lock")
	}
	for err == nil {
		tx := newTx(ctx, env)
		if value, err = run(ctx, tx, env.DB.Write, fn); tx.detour == nil {
			return value, err
		}
		switch d := tx.detour; {
		case d.wait != "":
			err = awaitDraft(ctx, env, d.wait)
		case d.sweep != "":
			err = sweep(ctx, env, d.sweep)
		case tx.draft != nil:
			err = tx.draft.prepare(ctx, d.prepare)
		default:
			// The history may move until the club is held, so the edits are asked for again after that.
			return Hold(ctx, env, d.prepare[0].ClubID, func(held context.Context) (T, error) { return write(held, env, fn) })
		}
	}
	return value, err
}

// Do is [Write] for a use case with nothing to return.
func Do(ctx context.Context, env Env, fn func(*Tx) error) error {
	_, err := Write(ctx, env, func(tx *Tx) (struct{}, error) { return struct{}{}, fn(tx) })
	return err
}

const (
	// A transaction of long work ends after about this long, so that other writers get their turn.
	batchTime = 200 * time.Millisecond
	// It looks at the clock after so many rows.
	batchRows = 500
)

// inBatches calls next in one short transaction after another, until it has no more to do. Each begins with lock, and
// is followed by committed, which may be nil. What a failure cuts short stays stored.
func inBatches(ctx context.Context, env Env, lock func(*Tx) error, next func(*Tx) (more bool, err error), committed func()) error {
	for more := true; more; {
		err := chore(ctx, env, func(tx *Tx) error {
			err := lock(tx)
			for began := time.Now(); err == nil && more && time.Since(began) < batchTime; {
				more, err = next(tx)
			}
			return err
		})
		if err != nil {
			return err
		}
		if committed != nil {
			committed()
		}
	}
	return nil
}

// eachBatch is [inBatches] for the rows of a list.
func eachBatch[T any](ctx context.Context, env Env, lock func(*Tx) error, rows []T, use func(*Tx, []T) error) error {
	if len(rows) == 0 {
		return nil
	}
	return inBatches(ctx, env, lock, func(tx *Tx) (bool, error) {
		batch := rows[:min(len(rows), batchRows)]
		rows = rows[len(batch):]
		return len(rows) > 0, use(tx, batch)
	}, nil)
}
