// Package step holds what use cases share inside their transaction: who is
// calling and what they may do, and the one path by which a match is finished,
// a tournament advanced and ratings replayed.
package step

import (
	"context"
	"crypto/rand"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/arrival"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/readcache"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/store/backups"
	"github.com/zaryclub/zary/internal/view/index"
)

// Env is what use cases need from the world around them.
type Env struct {
	DB  *store.DB
	Hub *live.Hub
	Now func() time.Time
	// Seed makes the secret from which a tournament is drawn.
	Seed     func() string
	Channels notify.Channels
	Backups  backups.Plan
	// Desks keep the computer to half the cores, so that its thinking holds up nobody else.
	Desks *bot.Desks
	// Indexes answer searches and ranks from memory.
	Indexes *index.Indexes
	// Arrivals are the players' actions that this process has yet to answer.
	Arrivals *arrival.Log
	// ShortReplay is the most results of a pool that are rated again under a lock. More take a draft.
	ShortReplay int

	shared *readcache.Cache
	// replays has a place for each long read of history that may run at once.
	replays *semaphore.Weighted
}

// NewEnv is an environment with the real clock and real randomness.
func NewEnv(db *store.DB) Env {
	return Env{
		DB: db, Hub: live.NewHub(), Now: time.Now, Seed: rand.Text, Desks: bot.NewDesks(runtime.GOMAXPROCS(0) / 2),
		Indexes: index.New(), Arrivals: arrival.NewLog(), ShortReplay: 2000,
		shared: readcache.NewCache(db.Version), replays: semaphore.NewWeighted(maxReplays),
	}
}

// Tx is one use case's transaction.
type Tx struct {
	store.Tx
	Caller Caller

	env               Env
	changed           []live.Topic
	limited, unbilled []model.ID
	ground            ground

	// draft is the transaction's own, under [Hold].
	draft  *draft
	detour *detour
	// unhurried lets a replay be of any length, and rerated says that the transaction has changed ratings.
	unhurried, rerated bool
}

// Now reads the clock. Call it after taking locks, so that times follow commits.
func (tx *Tx) Now() model.Instant { return model.At(tx.env.Now()) }

// Announce has the topics published if the transaction commits.
func (tx *Tx) Announce(topics ...live.Topic) { tx.changed = append(tx.changed, topics...) }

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
	tx.unhurried = true
	return run(ctx, tx, env.DB.Read, fn)
}

// Foresee is [Read] for a function that works out what a change would do to ratings. It begins again
// as one of [Replaying] if that turns out to be long.
func Foresee[T any](ctx context.Context, env Env, fn func(*Tx) (T, error)) (T, error) {
	value, err := Read(ctx, env, fn)
	if errors.Is(err, errLongReplay) {
		return Replaying(ctx, env, fn)
	}
	return value, err
}

// Share gives what read would, from a reading that is shared by all who ask with that key, and holds
// everything committed before they asked. Nobody may change it.
func Share[T any](ctx context.Context, env Env, key string, read func(context.Context) (T, error)) (T, error) {
	return readcache.Get(ctx, env.shared, key, env.Now(), read)
}

func newTx(ctx context.Context, env Env) *Tx {
	return &Tx{Caller: CallerOf(ctx), env: env, draft: draftOf(ctx)}
}

func run[T any](ctx context.Context, tx *Tx, begin func(context.Context, func(store.Tx) error) error, fn func(*Tx) (T, error)) (T, error) {
	var value, none T
	err := begin(ctx, func(stored store.Tx) (err error) {
		tx.Tx = stored
		if value, err = fn(tx); err != nil {
			return err
		}
		if tx.detour != nil {
			return errDetour
		}
		return tx.bill()
	})
	if errors.Is(err, store.ErrReference) {
		err = fault.Conflict("error.changed_meanwhile")
	}
	if err != nil {
		return none, err
	}
	tx.env.Hub.Publish(tx.changed...)
	return value, nil
}

// Missing turns the store's ErrNotFound into a refusal with that message.
func Missing(err error, key string, args ...any) error {
	if errors.Is(err, store.ErrNotFound) {
		return fault.NotFound(key, args...)
	}
	return err
}

// Found tells a row that is not there from a failure to look for it.
func Found(err error) (bool, error) {
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// Take sets a field to the value that a request gave, if it gave one.
func Take[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
