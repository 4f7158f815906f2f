package store

import (
	"context"
	"database/sql"
	"sync/atomic"

	"gorm.io/gorm"
)

// postgresPool runs transactions on connections of their own, since a [sql.Tx] hides the driver's batches.
type postgresPool struct {
	*sql.DB
	statements *atomic.Int64
}

// BeginTx sends nothing yet: the beginning goes with the first statement that is waited for.
func (p postgresPool) BeginTx(ctx context.Context, options *sql.TxOptions) (gorm.ConnPool, error) {
	tx, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	tx.unsent = []statement{{text: "BEGIN"}}
	if options == postgresSnapshot {
		// A snapshot locks no rows, and may be held while a large export or a replay is worked out.
		tx.unsent = []statement{{text: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}, {text: "SET LOCAL idle_in_transaction_session_timeout = '15min'"}}
	}
	return tx, nil
}

// glance runs queries with no transaction around them. One that is asked and never waited for is not sent.
func (p postgresPool) glance(db *gorm.DB, fn func(Tx) error) error {
	tx, err := p.take(db.Statement.Context)
	if err != nil {
		return err
	}
	defer tx.end(nil)
	db.Statement.ConnPool = tx
	return fn(Tx{db})
}

func (p postgresPool) take(ctx context.Context) (*postgresTx, error) {
	tx := &postgresTx{pool: p, caller: ctx, ctx: context.WithoutCancel(ctx)}
	return tx, tx.connect()
}
