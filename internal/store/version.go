package store

import (
	"context"
	"database/sql"
	"sync"
)

// Version differs after any commit, by this process or another. It may differ without one.
func (db *DB) Version(ctx context.Context) (version string, err error) {
	err = db.version(ctx, &version)
	return version, markUnavailable(err)
}

// A snapshot lists the transactions whose work can be seen, in all the server's databases.
func postgresVersion(pool *sql.DB) func(context.Context, *string) error {
	return func(ctx context.Context, into *string) error {
		return pool.QueryRowContext(ctx, "SELECT pg_current_snapshot()::text").Scan(into)
	}
}

// watchSQLite keeps a connection for Version alone, since data_version can be compared only within one connection.
func (db *DB) watchSQLite(ctx context.Context, path string) error {
	pool, err := connectSQLite(path, "_pragma=query_only(1)")
	if err != nil {
		return err
	}
	db.held = append(db.held, pool)
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	db.held = append(db.held, conn)
	statement, err := conn.PrepareContext(ctx, "PRAGMA data_version")
	if err != nil {
		return err
	}
	db.held = append(db.held, statement)
	var inUse sync.Mutex // A statement has one cursor, which is taken until its row has been read.
	db.version = func(ctx context.Context, into *string) error {
		inUse.Lock()
		defer inUse.Unlock()
		// The pragma never waits, and watching the context would cost more than running it.
		return statement.QueryRowContext(context.WithoutCancel(ctx)).Scan(into)
	}
	return nil
}
