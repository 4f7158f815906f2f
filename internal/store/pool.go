package store

import (
	"context"
	"database/sql"
	"sync/atomic"

	"gorm.io/gorm"
)

// pool is what GORM runs its statements on.
type pool struct {
	*sql.DB
	statements *atomic.Int64
	// compiled is nil for PostgreSQL, whose driver keeps statements by itself.
	compiled *compiled
}

// Statements counts those that have run since the database was opened.
func (db *DB) Statements() int64 { return db.statements.Load() }

func (p pool) BeginTx(ctx context.Context, options *sql.TxOptions) (gorm.ConnPool, error) {
	if p.compiled != nil {
		p.compiled.catchUp(ctx, p.DB)
	}
	tx, err := p.DB.BeginTx(ctx, options)
	if err != nil {
		return nil, err
	}
	return &poolTx{tx, p}, nil
}

// QueryContext is for a statement outside any transaction.
func (p pool) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	if p.statements.Add(1); p.compiled != nil {
		p.compiled.catchUp(ctx, p.DB)
		if statement := p.compiled.find(text, len(args)); statement != nil {
			return statement.QueryContext(context.WithoutCancel(ctx), args...)
		}
	}
	return p.DB.QueryContext(ctx, text, args...)
}

type poolTx struct {
	*sql.Tx
	pool pool
}

// statement counts one, and gives it compiled if it is kept so. Such a one runs to its end, since being ready to
// interrupt it takes a goroutine; a transaction whose context has ended refuses the next.
func (tx *poolTx) statement(ctx context.Context, text string, args []any) *sql.Stmt {
	if tx.pool.statements.Add(1); tx.pool.compiled == nil {
		return nil
	}
	if statement := tx.pool.compiled.find(text, len(args)); statement != nil {
		return tx.StmtContext(ctx, statement)
	}
	return nil
}

func (tx *poolTx) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	if statement := tx.statement(ctx, text, args); statement != nil {
		return statement.QueryContext(context.WithoutCancel(ctx), args...)
	}
	return tx.Tx.QueryContext(ctx, text, args...)
}

func (tx *poolTx) ExecContext(ctx context.Context, text string, args ...any) (sql.Result, error) {
	if statement := tx.statement(ctx, text, args); statement != nil {
		return statement.ExecContext(context.WithoutCancel(ctx), args...)
	}
	return tx.Tx.ExecContext(ctx, text, args...)
}
