// Package stmtcache keeps the compiled statements of each SQLite connection. SQLite takes longer to compile a short
// statement than to run it, and GORM's PrepareStmt compiles them again in every transaction. Without this, entering a
// result misses its target in docs/performance.md. Every statement still runs at once, and fails by itself.
package stmtcache

import (
	"cmp"
	"context"
	"database/sql/driver"
	"errors"
)

// A statement with a long list of values is unlikely to come again. A connection that has kept too many forgets them all.
const maxArgs, maxKept = 100, 200

// Connector adds the cache to the connections of another connector.
type Connector struct{ driver.Connector }

func (c Connector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &conn{opened.(sqliteConn), map[string]statement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type conn struct {
	sqliteConn
	// idle lacks the statements that are running, so the same query can be run again while its rows are being read.
	idle map[string]statement
}

func (c *conn) take(query string) (statement, error) {
	if kept, ok := c.idle[query]; ok {
		delete(c.idle, query)
		return kept, nil
	}
	compiled, err := c.Prepare(query)
	if err != nil {
		return nil, err
	}
	return compiled.(statement), nil
}

// release keeps a statement for the next time, unless it has failed with err.
func (c *conn) release(query string, s statement, args int, err error) error {
	if err != nil || args > maxArgs || c.idle[query] != nil {
		return cmp.Or(err, s.Close()) // The driver's error must stay as it is, for GORM to translate it.
	}
	if len(c.idle) >= maxKept {
		err = c.forget()
	}
	c.idle[query] = s
	return err
}

func (c *conn) forget() (err error) {
	for _, s := range c.idle {
		err = errors.Join(err, s.Close())
	}
	clear(c.idle)
	return err
}

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	result, err := s.ExecContext(ctx, args)
	return result, c.release(query, s, len(args), err)
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	found, err := s.QueryContext(ctx, args)
	if err != nil {
		return nil, c.release(query, s, len(args), err)
	}
	return rows{found, func() error { return c.release(query, s, len(args), found.Close()) }}, nil
}

func (c *conn) Close() error { return errors.Join(c.forget(), c.sqliteConn.Close()) }

type rows struct {
	driver.Rows
	close func() error
}

func (r rows) Close() error { return r.close() }
