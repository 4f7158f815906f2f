package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/gorm"
)

type laterKey struct{}

// later marks a write whose outcome is not needed before the commit. PostgreSQL then gets it in one round
// trip with others, and its failure is reported by the next statement that is waited for.
func later(db *gorm.DB) *gorm.DB {
	return db.WithContext(context.WithValue(db.Statement.Context, laterKey{}, true))
}

const maxLater = 200

// postgresTx gathers statements until the outcome of one is wanted, and sends them in one round trip.
type postgresTx struct {
	conn *sql.Conn
	pool postgresPool
	// ctx never ends, which spares each statement a goroutine. The caller's breaks the connection, until unwatch.
	ctx, caller context.Context
	unwatch     func() bool
	unsent      []statement
	begun       bool
	// failure is that of statements which were not waited for at once.
	failure error
}

// statement has no read if it gives no rows.
type statement struct {
	text string
	args []any
	read func(cursor) error
}

func (tx *postgresTx) connect() error {
	conn, err := tx.pool.Conn(tx.caller)
	if err != nil {
		return err
	}
	tx.conn = conn
	return tx.wire(func(conn *pgx.Conn) error {
		socket := conn.PgConn().Conn()
		tx.unwatch = context.AfterFunc(tx.caller, func() { _ = socket.SetDeadline(time.Now()) }) // it fails only if that is broken already
		return nil
	})
}

func (tx *postgresTx) wire(use func(*pgx.Conn) error) error {
	return tx.conn.Raw(func(conn any) error { return use(conn.(*stdlib.Conn).Conn()) })
}

// end gives the connection back, unless it has failed or been broken.
func (tx *postgresTx) end(failure error) {
	if broken := !tx.unwatch(); broken || failure != nil {
		discard(tx.conn)
	}
	_ = tx.conn.Close() // it fails only after discard
}

func (tx *postgresTx) ask(s statement) (wait func() error) {
	tx.pool.statements.Add(1)
	tx.unsent = append(tx.unsent, s)
	return tx.send
}

func (tx *postgresTx) QueryContext(_ context.Context, text string, args ...any) (*sql.Rows, error) {
	tx.pool.statements.Add(1)
	if err := tx.send(); err != nil {
		return nil, err
	}
	return tx.conn.QueryContext(tx.ctx, text, args...)
}

func (tx *postgresTx) QueryRowContext(_ context.Context, text string, args ...any) *sql.Row {
	tx.pool.statements.Add(1)
	_ = tx.send() // a row cannot be given its failure, but the commit will have it
	return tx.conn.QueryRowContext(tx.ctx, text, args...)
}

// PrepareContext refuses, since its statement would overtake those that wait. The driver prepares each by itself.
func (tx *postgresTx) PrepareContext(context.Context, string) (*sql.Stmt, error) {
	return nil, errors.ErrUnsupported
}

func (tx *postgresTx) ExecContext(ctx context.Context, text string, args ...any) (sql.Result, error) {
	if ctx.Value(laterKey{}) != nil && len(tx.unsent) < maxLater {
		tx.ask(statement{text: text, args: slices.Clone(args)}) // the caller may use its slice again
		return driver.RowsAffected(0), nil
	}
	tx.pool.statements.Add(1)
	if err := tx.send(); err != nil {
		return nil, err
	}
	return tx.conn.ExecContext(tx.ctx, text, args...)
}

func (tx *postgresTx) send() error {
	if len(tx.unsent) == 0 || tx.failure != nil {
		return tx.failure
	}
	// After the server's restart every idle connection is dead, and each finds that out by its first batch.
	for tries := postgresConnections + 2; ; tries-- {
		var lost bool
		tx.failure = tx.wire(func(conn *pgx.Conn) error {
			err := conn.SendBatch(tx.ctx, batchOf(tx.unsent)).Close()
			lost = conn.IsClosed()
			return err
		})
		if !lost || tx.begun || tries == 0 {
			break
		}
		tx.end(driver.ErrBadConn)
		if tx.failure = tx.connect(); tx.failure != nil {
			break
		}
	}
	tx.unsent, tx.begun = nil, true
	return tx.failure
}

func batchOf(statements []statement) *pgx.Batch {
	batch := pgx.Batch{QueuedQueries: make([]*pgx.QueuedQuery, 0, len(statements))}
	for _, s := range statements {
		switch queued := batch.Queue(s.text, s.args...); {
		case s.read != nil:
			queued.Query(func(rows pgx.Rows) error { return s.read(postgresRows{rows}) })
		case s.text == "COMMIT":
			queued.Exec(func(done pgconn.CommandTag) error {
				if done.String() != "COMMIT" { // a failed statement went unheeded
					return pgx.ErrTxCommitRollback
				}
				return nil
			})
		}
	}
	return &batch
}

// Commit leaves a failure to Rollback, which GORM then calls.
func (tx *postgresTx) Commit() error {
	if !tx.begun { // the first batch may be sent twice, and a commit must not be
		_ = tx.send() // it gives its failure again below
	}
	tx.unsent = append(tx.unsent, statement{text: "COMMIT"})
	if err := tx.send(); err != nil {
		return err
	}
	tx.end(nil)
	return nil
}

func (tx *postgresTx) Rollback() (err error) {
	if tx.begun {
		_, err = tx.conn.ExecContext(tx.ctx, "ROLLBACK")
	}
	tx.end(err)
	return err
}

// discard closes the connection itself, which ends any transaction on it.
func discard(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
