package store

import (
	"context"
	"database/sql"
	"sync"

	"gorm.io/gorm"
)

type oftenKey struct{}

// often marks a statement that runs for nearly every request, and whose text never varies.
// SQLite spends longer compiling such a one than running it, so it is kept compiled.
func often(db *gorm.DB) *gorm.DB {
	return db.WithContext(context.WithValue(db.Statement.Context, oftenKey{}, true))
}

// compiling is a pool that keeps those statements. GORM's own cache compiles them again in each transaction.
type compiling struct {
	*sql.DB
	// kept has a *sql.Stmt by its text, and wanted the texts that are still to be compiled.
	kept, wanted sync.Map
}

// BeginTx compiles what is wanted first: within the transaction there may be no other connection to do it on.
func (p *compiling) BeginTx(ctx context.Context, options *sql.TxOptions) (gorm.ConnPool, error) {
	for text := range p.wanted.Range {
		if _, mine := p.wanted.LoadAndDelete(text); !mine {
			continue
		}
		// One that fails is run uncompiled, and wanted again.
		if statement, err := p.PrepareContext(ctx, text.(string)); err == nil {
			p.kept.Store(text, statement)
		}
	}
	tx, err := p.DB.BeginTx(ctx, options)
	if err != nil {
		return nil, err
	}
	return &compilingTx{tx, p}, nil
}

type compilingTx struct {
	*sql.Tx
	pool *compiling
}

func (tx *compilingTx) compiled(ctx context.Context, text string) *sql.Stmt {
	if ctx.Value(oftenKey{}) == nil {
		return nil
	}
	if statement, kept := tx.pool.kept.Load(text); kept {
		return tx.StmtContext(ctx, statement.(*sql.Stmt))
	}
	tx.pool.wanted.Store(text, true)
	return nil
}

func (tx *compilingTx) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	if statement := tx.compiled(ctx, text); statement != nil {
		return statement.QueryContext(ctx, args...)
	}
	return tx.Tx.QueryContext(ctx, text, args...)
}

func (tx *compilingTx) ExecContext(ctx context.Context, text string, args ...any) (sql.Result, error) {
	if statement := tx.compiled(ctx, text); statement != nil {
		return statement.ExecContext(ctx, args...)
	}
	return tx.Tx.ExecContext(ctx, text, args...)
}
