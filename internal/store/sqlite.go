package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/libtnb/sqlite"
	"gorm.io/gorm"
	modernc "modernc.org/sqlite"

	"github.com/zaryclub/zary/internal/store/stmtcache"
)

const sqliteReaders = 8

func (db *DB) openSQLite(ctx context.Context, path string) (err error) {
	if path, err = createSQLite(path); err != nil {
		return err
	}
	if err := migrateSQLite(ctx, path, KnownSchema(), refuseOlder); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// One writer that takes its lock at BEGIN never fails half-way with SQLITE_BUSY. Its cache
	// of 32 MB, which fills only as needed, holds the pages that a long import keeps coming back to.
	// A checkpoint holds up every writer, so it comes at 160 MB of log and not at the usual 4.
	// The journal that undoes a statement of many rows stays in memory.
	const writing = "_pragma=foreign_keys(1)&_pragma=cache_size(-32000)&_pragma=wal_autocheckpoint(40000)&_pragma=temp_store(memory)"
	if db.writer, err = db.openSQLitePool(path, 1, writing+"&_txlock=immediate"); err != nil {
		return err
	}
	db.turnstile, db.disk = &turnstile{file: flock.New(path + turnstileSuffix)}, &disk{path: path}
	db.writable = db.disk.writable
	db.writing, db.reading = newQueue(1), newQueue(sqliteReaders)
	if db.reader, err = db.openSQLitePool(path, sqliteReaders, "_pragma=query_only(1)"); err != nil {
		return err
	}
	return db.watchSQLite(ctx, path)
}

func sqlitePath(source string) (string, error) {
	if scheme, _, isURL := strings.Cut(source, "://"); isURL {
		return "", fmt.Errorf("%s:// is not supported: give a file's path or a postgres:// URL", scheme)
	}
	return filepath.Abs(source)
}

// createSQLite gives the file's own path, so that processes which reach it through links use the same lock files.
func createSQLite(source string) (string, error) {
	path, err := sqlitePath(source)
	if err != nil {
		return "", err
	}
	if err := createPrivate(path); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// createPrivate makes a missing file readable by its owner alone, since it will
// hold e-mail addresses and password hashes. It must not open an existing one:
// closing it again would drop the locks that this process holds on it.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600) //nolint:gosec // the operator names the file
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func sqliteConnector(path, options string) (driver.Connector, error) {
	path, err := sqlitePath(path)
	if err != nil {
		return nil, err
	}
	file := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: fmt.Sprintf("_pragma=busy_timeout(%d)&_pragma=synchronous(FULL)&%s", sqliteLockTimeout.Milliseconds(), options),
	}
	return modernc.NewConnector(file.String())
}

func connectSQLite(path, options string) (*sql.DB, error) {
	connector, err := sqliteConnector(path, options)
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(connector), nil
}

func (db *DB) openSQLitePool(path string, connections int, options string) (*gorm.DB, error) {
	connector, err := sqliteConnector(path, options)
	if err != nil {
		return nil, err
	}
	pool := sql.OpenDB(stmtcache.Connector{Connector: connector})
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	db.held = append(db.held, pool)
	return db.openWatched(sqlite.New(sqlite.Config{Conn: pool}))
}

// Claim makes this process the only server of a SQLite file, which it creates if need be, until release or the
// process's end. Servers on one file could not tell each other of changes, as those on PostgreSQL do.
func Claim(source string) (release func() error, err error) {
	if IsPostgres(source) {
		return func() error { return nil }, nil
	}
	path, err := createSQLite(source)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + ".server")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("another zary is serving %s; stop it first, or use PostgreSQL for several instances", path)
	}
	return lock.Unlock, nil
}
