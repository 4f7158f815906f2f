package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

const postgresConnections = 16

var postgresSnapshot = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}

// These are the settings of a session. They are statements because a pooler may refuse them among the parameters of connecting.
const (
	// With these the server gives up on a host that has died after 25 seconds, and not after TCP's two hours.
	keepAlive = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
	// These free the locks of an instance that hangs, or that died while it was being sent something, which keepalives
	// do not cover. A backup goes without them, since it may wait for a slow reader of its output.
	idleTimeouts = "SET idle_in_transaction_session_timeout = '30s'; SET tcp_user_timeout = '25s'"
	// A prepared statement keeps its plan until its tables are next analysed.
	// One made while they were small would go on reading them whole.
	preferIndexes = "SET enable_seqscan = off; SET random_page_cost = 1.1; SET jit = off"
)

func postgresConfig(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	dialer := net.Dialer{
		Timeout:         config.ConnectTimeout,
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 10 * time.Second, Interval: 5 * time.Second, Count: 3},
	}
	config.DialFunc, config.AfterConnect = dialer.DialContext, runFirst(keepAlive)
	return config, nil
}

// primaryConfig skips the URL's hosts and addresses that take no writes, unless it has its own target_session_attrs.
func primaryConfig(url string) (*pgx.ConnConfig, error) {
	config, err := postgresConfig(url)
	if err == nil && config.ValidateConnect == nil {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return config, err
}

func runFirst(statements string) pgconn.AfterConnectFunc {
	return func(ctx context.Context, conn *pgconn.PgConn) error { return conn.Exec(ctx, statements).Close() }
}

func connectPostgres(config *pgx.ConnConfig) *sql.DB {
	return stdlib.OpenDB(*config, stdlib.OptionResetSession(dropIfReadOnly), stdlib.OptionShouldPing(mayBeDead))
}

// A connection that has been idle for pingAfter is tested before use, since the server may have restarted.
const pingAfter = 50 * time.Millisecond

func mayBeDead(_ context.Context, conn stdlib.ShouldPingParams) bool {
	return conn.IdleDuration > pingAfter
}

// dropIfReadOnly drops a connection whose server has stopped taking writes, so that the next one seeks
// the primary. The server reports both settings by itself, with its first answer after they change.
func dropIfReadOnly(_ context.Context, conn *pgx.Conn) error {
	if status := conn.PgConn().ParameterStatus; status("default_transaction_read_only") == "on" || status("in_hot_standby") == "on" {
		return driver.ErrBadConn
	}
	return nil
}

func (db *DB) openPostgres(ctx context.Context, url string) error {
	if err := migratePostgres(ctx, url, refuseOlder); err != nil {
		return err
	}
	config, err := primaryConfig(url)
	if err != nil {
		return err
	}
	config.AfterConnect = runFirst(keepAlive + "; " + idleTimeouts + "; " + preferIndexes)
	conns := connectPostgres(config)
	// One more connection serves the single statements that bypass the queue.
	conns.SetMaxOpenConns(postgresConnections + 1)
	conns.SetMaxIdleConns(postgresConnections + 1)
	db.held, db.line = append(db.held, conns), Line{config, conns}
	db.version, db.writable = postgresVersion(conns), postgresWritable(conns)

	db.writer, err = db.openWatched(postgres.New(postgres.Config{Conn: conns}))
	db.writing = newQueue(postgresConnections)
	db.reader, db.reading = db.writer, db.writing
	return err
}

// readPostgres lets a snapshot stay idle for longer than a write. It locks no rows, and is held while a large export or a replay is worked out.
func readPostgres(db *gorm.DB, fn func(Tx) error) error {
	return transact(db, postgresSnapshot, func(tx Tx) error {
		if err := tx.db.Exec("SET LOCAL idle_in_transaction_session_timeout = '15min'").Error; err != nil {
			return err
		}
		return fn(tx)
	})
}

func deadlocked(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == "40P01"
}
