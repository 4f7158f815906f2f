// Package txn runs a use case in a transaction. It knows who is calling, records what changed in the audit log, and wakes
// open pages after the commit.
package txn

import (
	"context"
	"errors"
	"reflect"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// Tx is one use case's transaction.
type Tx struct {
	store.Tx
	Caller Caller

	Env Env
	// Unhurried allows reading a history of any length. It is set under [Replaying].
	Unhurried bool

	ctx          context.Context
	changed      []live.Topic
	beforeCommit []func() error
	locals       map[reflect.Type]any
	restart      Restart
}

// Context is the one in which the transaction was begun.
func (tx *Tx) Context() context.Context { return tx.ctx }

// BeforeCommit has fn run after the use case has succeeded, when it has taken all its locks.
func (tx *Tx) BeforeCommit(fn func() error) { tx.beforeCommit = append(tx.beforeCommit, fn) }

// Local is the transaction's own value of a type, zero at first. A package keeps its state for one transaction in it.
func Local[T any](tx *Tx) *T {
	key := reflect.TypeFor[T]()
	if tx.locals[key] == nil {
		tx.locals[key] = new(T)
	}
	return tx.locals[key].(*T)
}

// Now reads the clock. Call it after taking locks, so that times follow commits.
func (tx *Tx) Now() model.Instant { return model.At(tx.Env.Now()) }

// Announce has the topics published if the transaction commits.
func (tx *Tx) Announce(topics ...live.Topic) { tx.changed = append(tx.changed, topics...) }

func newTx(ctx context.Context, env Env) *Tx {
	return &Tx{Caller: CallerOf(ctx), Env: env, ctx: ctx, locals: map[reflect.Type]any{}}
}

func run[T any](ctx context.Context, tx *Tx, begin func(context.Context, func(store.Tx) error) error, fn func(*Tx) (T, error)) (T, error) {
	var value, none T
	err := begin(ctx, func(stored store.Tx) (err error) {
		tx.Tx = stored
		if value, err = fn(tx); err != nil {
			return err
		}
		if tx.restart != nil {
			return errRestart
		}
		for i := 0; i < len(tx.beforeCommit); i++ { //nolint:intrange // a hook may add another
			if err := tx.beforeCommit[i](); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, store.ErrReference) {
		err = fault.Conflict("error.changed_meanwhile")
	}
	if err != nil {
		return none, err
	}
	tx.Env.Hub.Publish(tx.changed...)
	return value, nil
}

// Missing turns the store's ErrNotFound into a refusal with that message.
func Missing(err error, key string, args ...any) error {
	if errors.Is(err, store.ErrNotFound) {
		return fault.NotFound(key, args...)
	}
	return err
}
