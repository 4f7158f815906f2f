package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
)

// listen is also how a migration recognises the running instances of every release, so its text must not change.
const listen = "LISTEN zary"

// Line carries messages between the processes on one PostgreSQL database.
type Line struct {
	config *pgx.ConnConfig
	pool   *sql.DB
}

// Line reports false for SQLite, which has no notifications.
func (db *DB) Line() (_ Line, has bool) { return db.line, db.line != Line{} }

// Send does not wait for the disk, since a message means nothing after a crash.
func (l Line) Send(ctx context.Context, message string) error {
	_, err := l.pool.ExecContext(ctx, "SELECT set_config('synchronous_commit', 'off', true), pg_notify('zary', $1)", message)
	return err
}

// Listen holds a connection of its own. It calls heard with the empty message once it is listening,
// and returns when that connection fails, or when no message has come for the time of silence.
func (l Line) Listen(ctx context.Context, silence time.Duration, heard func(message string)) error {
	briefly := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, silence)
		defer cancel()
		return do(ctx)
	}
	var conn *pgx.Conn
	if err := briefly(func(ctx context.Context) (err error) {
		conn, err = pgx.ConnectConfig(ctx, l.config)
		return err
	}); err != nil {
		return err
	}
	defer func() { _ = briefly(conn.Close) }() // Nothing can be done about a failure to close.
	var message string
	err := briefly(func(ctx context.Context) error {
		_, err := conn.Exec(ctx, listen)
		return err
	})
	for err == nil {
		heard(message)
		err = briefly(func(ctx context.Context) error {
			notice, err := conn.WaitForNotification(ctx)
			if err == nil {
				message = notice.Payload
			}
			return err
		})
	}
	return err
}
