package store

import (
	"context"
	"database/sql"
)

// Version differs after any commit, by this process or another. It may differ without one.
func (db *DB) Version(ctx context.Context) (version string, err error) {
	err = db.version(ctx).Scan(&version)
	return version, markUnavailable(err)
}

// A snapshot lists the transactions whose work can be seen, in all the server's databases.
func postgresVersion(pool *sql.DB) func(context.Context) *sql.Row {
	return func(ctx context.Context) *sql.Row {
		return pool.QueryRowContext(ctx, "SELECT pg_current_snapshot()::text")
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
	// The pragma never waits, and watching the context would cost more than running it.
	db.version = func(ctx context.Context) *sql.Row { return statement.QueryRowContext(context.WithoutCancel(ctx)) }
	return nil
}
