package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"sync/atomic"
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

// postgresPool runs transactions on connections of their own, since a [sql.Tx] hides the driver's batches.
type postgresPool struct {
	*sql.DB
	statements *atomic.Int64
}

func (p postgresPool) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	p.statements.Add(1)
	return p.DB.QueryContext(ctx, text, args...)
}

func (p postgresPool) BeginTx(ctx context.Context, options *sql.TxOptions) (gorm.ConnPool, error) {
	begin := "BEGIN"
	if options == postgresSnapshot {
		begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
	}
	// After the server's restart every idle connection is dead, and each finds that out here.
	for tries := postgresConnections + 2; ; tries-- {
		conn, err := p.Conn(ctx)
		if err != nil {
			return nil, err
		}
		tx := &postgresTx{Conn: conn, ctx: context.WithoutCancel(ctx), statements: p.statements}
		if err = tx.begin(ctx, begin); err == nil {
			return tx, nil
		}
		if tx.end(err); tries == 0 || ctx.Err() != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
}

type postgresTx struct {
	*sql.Conn
	// ctx never ends, which spares each statement a goroutine. The caller's breaks the connection, until unwatch.
	ctx        context.Context
	unwatch    func() bool
	statements *atomic.Int64
	unsent     pgx.Batch
	// failure is that of writes which were reported as done.
	failure error
}

func (tx *postgresTx) begin(ctx context.Context, statement string) error {
	return tx.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn()
		wire := conn.PgConn().Conn()
		tx.unwatch = context.AfterFunc(ctx, func() { _ = wire.SetDeadline(time.Now()) }) // it fails only if that is broken already
		_, err := conn.Exec(tx.ctx, statement)
		return err
	})
}

// end gives the connection back, unless it has failed or been broken.
func (tx *postgresTx) end(failure error) {
	if broken := tx.unwatch == nil || !tx.unwatch(); broken || failure != nil {
		discard(tx.Conn)
	}
	_ = tx.Close() // it fails only after discard
}

func (tx *postgresTx) QueryContext(_ context.Context, text string, args ...any) (*sql.Rows, error) {
	tx.statements.Add(1)
	if err := tx.send(); err != nil {
		return nil, err
	}
	return tx.Conn.QueryContext(tx.ctx, text, args...)
}

func (tx *postgresTx) ExecContext(ctx context.Context, text string, args ...any) (sql.Result, error) {
	tx.statements.Add(1)
	if ctx.Value(laterKey{}) != nil && tx.unsent.Len() < maxLater {
		tx.unsent.Queue(text, slices.Clone(args)...) // the caller may use its slice again
		return driver.RowsAffected(0), nil
	}
	if err := tx.send(); err != nil {
		return nil, err
	}
	return tx.Conn.ExecContext(tx.ctx, text, args...)
}

func (tx *postgresTx) send() error {
	if tx.unsent.Len() == 0 || tx.failure != nil {
		return tx.failure
	}
	batch := tx.unsent
	tx.unsent = pgx.Batch{}
	tx.failure = tx.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(tx.ctx, &batch).Close() })
	return tx.failure
}

// Commit leaves a failure to Rollback, which GORM then calls.
func (tx *postgresTx) Commit() error {
	tx.unsent.Queue("COMMIT").Exec(func(done pgconn.CommandTag) error {
		if done.String() != "COMMIT" { // a failed statement went unheeded
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	if err := tx.send(); err != nil {
		return err
	}
	tx.end(nil)
	return nil
}

func (tx *postgresTx) Rollback() error {
	_, err := tx.Conn.ExecContext(tx.ctx, "ROLLBACK")
	tx.end(err)
	return err
}

// discard closes the connection itself, which ends any transaction on it.
func discard(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
