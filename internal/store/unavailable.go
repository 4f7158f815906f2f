package store

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"
	"gorm.io/gorm"
)

// ErrUnavailable is a database that cannot be reached, or cannot store more. It may be back at any time.
// If it went during a commit, nobody knows whether that took place.
var ErrUnavailable = errors.New("the database is unavailable")

// SQLite's primary result codes.
const sqliteBusy, sqliteReadOnly, sqliteIO, sqliteFull, sqliteCannotOpen = 5, 8, 10, 13, 14

// sqliteCode is 0 for what is not an error of SQLite's.
func sqliteCode(err error) int {
	failure, ok := errors.AsType[interface {
		error
		Code() int
	}](err)
	if !ok {
		return 0
	}
	return failure.Code() & 0xff
}

// markUnavailable adds ErrUnavailable to a failure that is the database's and not zary's.
func markUnavailable(err error) error {
	if err == nil || !isUnavailable(err) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

// endIfUnavailable ends a transaction in which a statement has found the database unavailable. On a full disk SQLite
// rolls back by itself, and would commit each later statement alone if the caller went on.
func endIfUnavailable(db *gorm.DB, err error) {
	if tx, ok := db.Statement.ConnPool.(*sql.Tx); ok && err != nil && isUnavailable(err) {
		_ = tx.Rollback() // It fails if the database has rolled back already.
	}
}

func isUnavailable(err error) bool {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A lost connection, lacking resources, a shutdown, a fault of the system; a standby that takes no writes,
		// or a session that was ended for idling in a transaction.
		return slices.Contains([]string{"08", "53", "57", "58"}, failure.Code[:2]) || failure.Code == "25006" || failure.Code == "25P03"
	}
	if code := sqliteCode(err); code != 0 {
		return slices.Contains([]int{sqliteBusy, sqliteReadOnly, sqliteIO, sqliteFull, sqliteCannotOpen}, code)
	}
	_, unreached := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	return unreached || broken || slices.ContainsFunc([]error{driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, pgconn.ErrConnClosed, io.ErrUnexpectedEOF}, func(lost error) bool { return errors.Is(err, lost) })
}
