package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/zaryclub/zary/internal/platform/atomicfile"
)

// migratePostgres holds goose's lock from before it reads the schema's version, so
// that of several instances which start together only one backs up and migrates.
func migratePostgres(ctx context.Context, source string, older beforeUpgrade) (err error) {
	config, err := primaryConfig(source)
	if err != nil {
		return err
	}
	pool := connectPostgres(config)
	defer func() { err = errors.Join(err, pool.Close()) }()

	const retrySeconds, tries = 1, 600
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, tries))
	if err != nil {
		return err
	}
	holder, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer holder.Close() // After a failure, closing the pool ends the session and frees the lock.
	if err := locker.SessionLock(ctx, holder); err != nil {
		return err
	}
	if _, err := migrate(ctx, pool, goose.DialectPostgres, "postgres", KnownSchema(), older); err != nil {
		return err
	}
	// PostgreSQL notices the session's end a moment later, and whoever came in that moment would wait for a second.
	return locker.SessionUnlock(ctx, holder)
}

// backUpBeforeMigratingPostgres refuses a database that an instance is serving, and otherwise backs it up into a folder.
// Every instance of every release keeps a connection for [Line.Listen].
func backUpBeforeMigratingPostgres(ctx context.Context, pool *sql.DB, source, folder string, schema int64, now time.Time) (file string, err error) {
	var name string
	var instances int
	if err := pool.QueryRowContext(ctx, "SELECT current_database(), count(*) FROM pg_stat_activity WHERE datname = current_database() AND query = $1",
		listen).Scan(&name, &instances); err != nil {
		return "", err
	}
	if instances > 0 {
		return "", errors.New("an older zary is running on the database; stop all its instances first")
	}
	file = filepath.Join(folder, fmt.Sprintf("%s.schema-%d.backup", url.PathEscape(name), schema))
	if err := atomicfile.Write(file, func(w io.Writer) error { return Backup(ctx, source, w, now) }); err != nil {
		return "", fmt.Errorf("backing it up first, into the folder of --backup-dir or else the working one: %w", err)
	}
	return file, nil
}
