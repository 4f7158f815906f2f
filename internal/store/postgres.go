package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"gorm.io/driver/postgres"
)

const postgresConnections = 16

var postgresSnapshot = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}

func connectPostgres(url string, options ...stdlib.OptionOpenDB) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	return stdlib.OpenDB(*config, options...), nil
}

// keepToIndexes is needed because a prepared statement keeps its plan until its tables are next analysed.
// One made while they were small would go on reading them whole.
func keepToIndexes(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, "SET enable_seqscan = off; SET random_page_cost = 1.1; SET jit = off")
	return err
}

func (db *DB) openPostgres(ctx context.Context, url string) error {
	conns, err := connectPostgres(url, stdlib.OptionAfterConnect(keepToIndexes))
	if err != nil {
		return err
	}
	// The one more is for single statements, which do not stand in line with transactions.
	conns.SetMaxOpenConns(postgresConnections + 1)
	conns.SetMaxIdleConns(postgresConnections + 1)
	db.held, db.line, db.version = append(db.held, conns), Line{url, conns}, postgresVersion(conns)
	if err := conns.PingContext(ctx); err != nil {
		return err
	}

	const retrySeconds, tries = 1, 600
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, tries))
	if err != nil {
		return err
	}
	provider, _, err := migrator(ctx, conns, goose.DialectPostgres, "postgres", goose.WithSessionLocker(locker))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}

	db.writer, err = openGORM(postgres.New(postgres.Config{Conn: postgresPool{conns, &db.statements}}))
	db.writing = newQueue(postgresConnections)
	db.reader, db.reading = db.writer, db.writing
	db.snapshot = postgresSnapshot
	return err
}

func deadlocked(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == "40P01"
}
