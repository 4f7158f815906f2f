// Package store keeps zary's records in SQLite or PostgreSQL. It is the only
// package that knows GORM, and it holds no rules and no permissions.
//
// Take locks in this order: series or league, event, tournament, club, rating pool, online match, ledger.
// On SQLite they cost nothing, since one transaction writes at a time.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"gorm.io/gorm"
	"gorm.io/gorm/logger"
)

// Errors that callers turn into refusals.
var (
	ErrNotFound  = gorm.ErrRecordNotFound
	ErrDuplicate = gorm.ErrDuplicatedKey
	// ErrReference is a row that was deleted while another came to refer to it. Where that race
	// ends in a deadlock, it is reported the same way.
	ErrReference = gorm.ErrForeignKeyViolated
)

// DB is an open, migrated database.
type DB struct {
	writer, reader   *gorm.DB
	snapshot         *sql.TxOptions
	writing, reading queue
	line             Line
	version          func(context.Context) *sql.Row
	// held is what Close closes, the last first.
	held                []io.Closer
	statements, waiting atomic.Int64
}

// queue has a place for each connection, and gives them out in the order of asking. A pool picks
// among those who wait at random, which leaves some waiting many times longer than the rest.
type queue chan struct{}

func (db *DB) inTurn(ctx context.Context, q queue, work func() error) error {
	db.waiting.Add(1)
	select {
	case q <- struct{}{}:
		db.waiting.Add(-1)
	case <-ctx.Done():
		db.waiting.Add(-1)
		return ctx.Err()
	}
	defer func() { <-q }()
	return markUnavailable(work())
}

func transact(db *gorm.DB, options *sql.TxOptions, fn func(Tx) error) func() error {
	return func() error { return db.Transaction(func(tx *gorm.DB) error { return fn(Tx{tx}) }, options) }
}

// Statements counts those that have run since the database was opened.
func (db *DB) Statements() int64 { return db.statements.Load() }

// Waiting is how many transactions stand in line for a connection.
func (db *DB) Waiting() int64 { return db.waiting.Load() }

// IsPostgres reports whether a source for [Open] is a URL and not a file's path.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open connects to a postgres:// URL or a SQLite file, which it creates if need
// be, and brings the schema up to date.
func Open(ctx context.Context, source string) (*DB, error) {
	open := (*DB).openSQLite
	if IsPostgres(source) {
		open = (*DB).openPostgres
	}
	db := &DB{}
	if err := open(db, ctx, source); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func openGORM(dialect gorm.Dialector) (*gorm.DB, error) {
	return gorm.Open(dialect, &gorm.Config{
		Logger:                 logger.Discard,
		SkipDefaultTransaction: true,
		TranslateError:         true,
	})
}

// Close disconnects. Running transactions may finish.
func (db *DB) Close() error {
	var errs []error
	for _, held := range slices.Backward(db.held) {
		errs = append(errs, held.Close())
	}
	return errors.Join(errs...)
}

// Tx is a transaction. Its methods lead to the records of one subject each.
type Tx struct{ db *gorm.DB }

// Write runs fn in a transaction, and commits if it returns nil.
func (db *DB) Write(ctx context.Context, fn func(Tx) error) error {
	err := db.inTurn(ctx, db.writing, transact(db.writer.WithContext(ctx), nil, fn))
	if deadlocked(err) {
		return ErrReference
	}
	return err
}

// Read runs fn on one snapshot of the database.
func (db *DB) Read(ctx context.Context, fn func(Tx) error) error {
	return db.inTurn(ctx, db.reading, transact(db.reader.WithContext(ctx), db.snapshot, fn))
}

// Glance is [DB.Read] for a single query, which is a snapshot by itself. That spares PostgreSQL two round trips.
func (db *DB) Glance(ctx context.Context, fn func(Tx) error) error {
	if !isPostgres(db.reader) {
		return db.Read(ctx, fn)
	}
	return db.inTurn(ctx, db.reading, func() error { return fn(Tx{db.reader.WithContext(ctx)}) })
}
