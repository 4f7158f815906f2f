// Package store keeps zary's records in SQLite or PostgreSQL. It is the only
// package that knows GORM, and it decides nothing and checks no permission.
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
	writing, reading *queue
	version          func(context.Context, *string) error
	writable         func(context.Context) error

	// These are SQLite's.
	turnstile *turnstile
	disk      *disk

	// This is PostgreSQL's.
	line Line

	// held are closed by Close, in reverse order.
	held       []io.Closer
	statements atomic.Int64
}

func transact(db *gorm.DB, options *sql.TxOptions, fn func(Tx) error) error {
	return db.Transaction(func(tx *gorm.DB) error { return fn(Tx{tx}) }, options)
}

// Statements counts the SQL statements that have run since the database was opened.
func (db *DB) Statements() int64 { return db.statements.Load() }

// Waiting is how many transactions stand in line for a connection.
func (db *DB) Waiting() int64 {
	if db.reading == db.writing {
		return db.writing.waiting.Load()
	}
	return db.reading.waiting.Load() + db.writing.waiting.Load()
}

// IsPostgres reports whether a source for [Open] is a URL and not a file's path.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open connects to a postgres:// URL or a SQLite file, which it creates if need be. It gives
// a new database its tables, and refuses one of another schema: an older with [ErrOutdated].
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

// openWatched is [openGORM] with a callback after every statement, which counts it and calls [endIfUnavailable].
func (db *DB) openWatched(dialect gorm.Dialector) (*gorm.DB, error) {
	opened, err := openGORM(dialect)
	if err != nil {
		return nil, err
	}
	watch := func(statement *gorm.DB) {
		if !statement.DryRun { // GORM builds a subquery by a dry run.
			db.statements.Add(1)
			endIfUnavailable(statement, statement.Error)
		}
	}
	const name = "zary:watch"
	on := opened.Callback()
	return opened, errors.Join(on.Create().Register(name, watch), on.Query().Register(name, watch), on.Update().Register(name, watch),
		on.Delete().Register(name, watch), on.Row().Register(name, watch), on.Raw().Register(name, watch))
}

// Close disconnects. Running transactions may finish.
func (db *DB) Close() error {
	var errs []error
	for _, held := range slices.Backward(db.held) {
		errs = append(errs, held.Close())
	}
	return errors.Join(errs...)
}

// Tx is a transaction. Each of its methods gives the queries for one subject.
type Tx struct{ db *gorm.DB }

// Write runs fn in a transaction, and commits if it returns nil. Writers are served in the order of asking.
func (db *DB) Write(ctx context.Context, fn func(Tx) error) error {
	if !isPostgres(db.writer) {
		return db.writeSQLite(ctx, fn)
	}
	err := db.writing.run(ctx, func() error { return transact(db.writer.WithContext(ctx), nil, fn) })
	if deadlocked(err) {
		return ErrReference
	}
	return err
}

// Read runs fn on one snapshot of the database.
func (db *DB) Read(ctx context.Context, fn func(Tx) error) error {
	return db.reading.run(ctx, func() error {
		if isPostgres(db.reader) {
			return readPostgres(db.reader.WithContext(ctx), fn)
		}
		return transact(db.reader.WithContext(ctx), nil, fn)
	})
}

// Glance is [DB.Read] for a single query, which is a snapshot by itself and needs no transaction.
func (db *DB) Glance(ctx context.Context, fn func(Tx) error) error {
	return db.reading.run(ctx, func() error { return fn(Tx{db.reader.WithContext(ctx)}) })
}

// Found tells a row that is not there from a failure to look for it.
func Found(err error) (bool, error) {
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}
