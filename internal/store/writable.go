package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"
)

// Writable says why a write would fail, as far as can be known without writing or waiting for a writer.
func (db *DB) Writable(ctx context.Context) error { return db.writable(ctx) }

func postgresWritable(pool *sql.DB) func(context.Context) error {
	return func(ctx context.Context) error {
		var readOnly bool
		if err := pool.QueryRowContext(ctx, "SELECT current_setting('transaction_read_only')::boolean").Scan(&readOnly); err != nil {
			return err
		}
		if readOnly {
			return errors.New("the server is read-only")
		}
		return nil
	}
}

// disk is where a SQLite database lies.
type disk struct {
	path string
	// refusal is the error of the last write, if the disk refused it. It reveals quotas and faults that checking the files does not.
	refusal atomic.Pointer[refusal]
}

type refusal struct {
	err error
	at  time.Time
}

// A refusal must lapse, since a server that is not ready may be sent no write that would clear it.
const refusalLapses = 30 * time.Second

func (d *disk) note(outcome error) {
	switch code := sqliteCode(outcome); {
	case outcome == nil:
		d.refusal.Store(nil)
	case code == sqliteReadOnly, code == sqliteIO, code == sqliteFull:
		d.refusal.Store(&refusal{outcome, time.Now()})
	}
}

// writable must not open the files: closing one again would drop the locks that this process holds on it.
func (d *disk) writable(context.Context) error {
	if last := d.refusal.Load(); last != nil && time.Since(last.at) < refusalLapses {
		return last.err
	}
	for _, file := range []string{d.path, d.path + "-wal", d.path + "-shm"} {
		info, err := os.Stat(file)
		if err != nil {
			return err
		}
		if info.Mode()&0o222 == 0 {
			return fmt.Errorf("%s is read-only", file)
		}
		if err := systemLetsWrite(file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}
