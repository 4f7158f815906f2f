package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/internal/platform/atomicfile"
)

// migrateSQLite works with foreign keys off, because with them on, rebuilding a
// table silently deletes its cascading children. It checks them afterwards.
func migrateSQLite(ctx context.Context, path string, upTo int64, older beforeUpgrade) (err error) {
	lock := flock.New(path + turnstileSuffix)
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	pool, err := connectSQLite(path, "_pragma=journal_mode(WAL)&_pragma=foreign_keys(0)&_txlock=immediate")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	pool.SetMaxOpenConns(1) // the lock of backUpBeforeMigratingSQLite belongs to a connection

	changed, err := migrate(ctx, pool, goose.DialectSQLite3, "sqlite", upTo, older)
	if err != nil || !changed {
		return err
	}
	var orphans int
	if err := pool.QueryRowContext(ctx, "SELECT count(*) FROM pragma_foreign_key_check").Scan(&orphans); err != nil {
		return err
	}
	if orphans > 0 {
		return fmt.Errorf("after migrating, %d rows refer to rows that are missing", orphans)
	}
	return nil
}

// backUpBeforeMigratingSQLite shuts everybody else out until the pool is closed, and copies the database to a file.
// In WAL mode every open connection holds a shared lock, even an idle one, so this finds a server of any release.
func backUpBeforeMigratingSQLite(ctx context.Context, pool *sql.DB, file string) error {
	_, err := pool.ExecContext(ctx, "PRAGMA busy_timeout = 2000; PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT")
	if sqliteCode(err) == sqliteBusy {
		return errors.New("another program has the database open, probably an older zary; stop it first")
	}
	if err != nil {
		return err
	}
	if err := atomicfile.Fill(file, func(empty *os.File) error {
		_, err := pool.ExecContext(ctx, "VACUUM INTO ?", empty.Name())
		return err
	}); err != nil {
		return fmt.Errorf("backing it up first: %w", err)
	}
	return nil
}
