package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"gorm.io/gorm"
)

// sqlitePool gives each transaction a connection that keeps its statements compiled, since SQLite takes longer to
// compile a short one than to run it. A [sql.Tx] cannot, and starts a goroutine for each; GORM's PrepareStmt
// compiles them again in every transaction. The [queue] bounds how many connections there are.
type sqlitePool struct {
	*sql.DB
	begin      string
	statements *atomic.Int64

	mu sync.Mutex
	// idle is taken from its end, so that a quiet site warms only one.
	idle   []*sqliteConn
	closed bool
}

// Texts vary with the lengths of lists. Those with long ones are not kept, and a connection that has too many forgets all.
const maxKeptArgs, maxKept = 100, 200

type sqliteConn struct {
	*sql.Conn
	pool *sqlitePool
	kept map[string]*sql.Stmt
	// failure has made SQLite end the transaction, or may have. A statement after it would be committed alone.
	failure error
}

func (p *sqlitePool) BeginTx(ctx context.Context, _ *sql.TxOptions) (gorm.ConnPool, error) {
	c, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.control(p.begin); err != nil {
		c.discard()
		return nil, err
	}
	return c, nil
}

func (p *sqlitePool) take(ctx context.Context) (c *sqliteConn, _ error) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		c, p.idle = p.idle[last], p.idle[:last]
	}
	if p.mu.Unlock(); c != nil {
		return c, nil
	}
	conn, err := p.Conn(ctx)
	return &sqliteConn{Conn: conn, pool: p, kept: map[string]*sql.Stmt{}}, err
}

// Close leaves a connection that is in use to close itself.
func (p *sqlitePool) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.idle {
		c.discard()
	}
	p.idle, p.closed = nil, true
	return p.DB.Close()
}

func (c *sqliteConn) release() {
	if c.failure = nil; len(c.kept) > maxKept {
		c.forget()
	}
	c.pool.mu.Lock()
	defer c.pool.mu.Unlock()
	if c.pool.closed {
		c.discard()
	} else {
		c.pool.idle = append(c.pool.idle, c)
	}
}

func (c *sqliteConn) forget() {
	for _, statement := range c.kept {
		_ = statement.Close() // it only repeats its last failure
	}
	clear(c.kept)
}

func (c *sqliteConn) discard() {
	c.forget()
	discard(c.Conn)
}

// Commit leaves a failure to Rollback, which GORM then calls.
func (c *sqliteConn) Commit() error {
	if c.failure != nil {
		return c.failure
	}
	err := c.control("COMMIT")
	if err == nil {
		c.release()
	}
	return err
}

func (c *sqliteConn) Rollback() error {
	if err := c.control("ROLLBACK"); err != nil {
		c.discard()
		return err
	}
	c.release()
	return nil
}

func (c *sqliteConn) control(text string) error {
	statement, err := c.compiled(context.Background(), text)
	if err == nil {
		_, err = statement.ExecContext(context.Background())
	}
	return err
}

// compiled gives a statement that cannot run again while rows of its own are open.
func (c *sqliteConn) compiled(ctx context.Context, text string) (statement *sql.Stmt, err error) {
	if statement = c.kept[text]; statement == nil {
		if statement, err = c.PrepareContext(ctx, text); err == nil {
			c.kept[text] = statement
		}
	}
	return statement, err
}

// run heeds the context between statements, since being ready to interrupt one takes a goroutine.
func run[T any](ctx context.Context, c *sqliteConn, text string, args []any,
	once func(context.Context, string, ...any) (T, error), kept func(*sql.Stmt, context.Context, ...any) (T, error),
) (outcome T, err error) {
	if err := errors.Join(c.failure, ctx.Err()); err != nil {
		return outcome, err
	}
	c.pool.statements.Add(1)
	var statement *sql.Stmt
	if ctx = context.WithoutCancel(ctx); len(args) > maxKeptArgs {
		outcome, err = once(ctx, text, args...)
	} else if statement, err = c.compiled(ctx, text); err == nil {
		outcome, err = kept(statement, ctx, args...)
	}
	if err != nil && away(err) {
		c.failure = err
	}
	return outcome, err
}

func (c *sqliteConn) QueryContext(ctx context.Context, text string, args ...any) (*sql.Rows, error) {
	return run(ctx, c, text, args, c.Conn.QueryContext, (*sql.Stmt).QueryContext)
}

func (c *sqliteConn) ExecContext(ctx context.Context, text string, args ...any) (sql.Result, error) {
	return run(ctx, c, text, args, c.Conn.ExecContext, (*sql.Stmt).ExecContext)
}
