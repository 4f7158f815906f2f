package store

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// sqliteLockTimeout is how long a writer waits for another process.
const sqliteLockTimeout = 30 * time.Second

// turnstileSuffix names the lock file, which a migration holds too.
const turnstileSuffix = ".lock"

// turnstile makes the processes on one SQLite file take turns at writing. SQLite alone does not: a waiting
// process sleeps and retries, so it never gets in between transactions that follow each other closely.
//
// A process locks the turnstile before it asks for SQLite's write lock, which keeps the process that is
// writing from starting again. It unlocks once all its writers that were waiting by then have begun.
type turnstile struct {
	file *flock.Flock

	mu sync.Mutex
	// waiting counts this process's writers that have not begun. Admitted is how many of them will begin before the file is unlocked.
	waiting, admitted int
}

func (db *DB) writeSQLite(ctx context.Context, fn func(Tx) error) error {
	gate, locked := db.turnstile, false
	gate.arrive()
	pass := sync.OnceFunc(func() { gate.pass(locked) })
	defer pass()
	return db.writing.run(ctx, func() (err error) {
		defer pass()
		if locked, err = gate.lock(ctx); err != nil {
			return err
		}
		err = transact(db.writer.WithContext(ctx), nil, func(tx Tx) error {
			pass()
			return fn(tx)
		})
		db.disk.note(err)
		return err
	})
}

func (t *turnstile) arrive() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting++
}

// lock is called by the writer at the head of the queue. It reports false if that writer was admitted already.
func (t *turnstile) lock(ctx context.Context) (locked bool, err error) {
	t.mu.Lock()
	admitted := t.admitted > 0
	t.mu.Unlock()
	if admitted {
		return false, nil
	}
	patient, cancel := context.WithTimeout(ctx, sqliteLockTimeout)
	defer cancel()
	locked, err = t.file.TryLockContext(patient, time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return false, fmt.Errorf("%w: another process has held %s for %v", ErrUnavailable, t.file.Path(), sqliteLockTimeout)
	}
	return locked, err
}

// pass is called once by each writer that arrived, when it has begun or given up.
func (t *turnstile) pass(locked bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if locked {
		t.admitted = t.waiting
	}
	t.waiting--
	if t.admitted == 0 {
		return
	}
	if t.admitted--; t.admitted == 0 {
		_ = t.file.Unlock() // unlocking an open file does not fail
	}
}
