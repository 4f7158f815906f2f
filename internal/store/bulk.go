package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"
)

const sqliteBulkRows = 25

// bulk runs a statement for a great many rows, with their tuples in place of its %s. It is for imports, replays and
// restores, where GORM's Create is too slow: SQLite would spend longer compiling each batch than storing it.
func bulk[T any](db *gorm.DB, statement, tuple string, rows []T, values func(args []any, row *T) []any) (err error) {
	text := func(n int) string { return fmt.Sprintf(statement, strings.Repeat(tuple+", ", n-1)+tuple) }
	size := batchRows
	var prepared *sql.Stmt // PostgreSQL's driver prepares and keeps its statements by itself.
	if !isPostgres(db) && len(rows) >= sqliteBulkRows {
		size = sqliteBulkRows
		if prepared, err = db.Statement.ConnPool.PrepareContext(db.Statement.Context, text(size)); err != nil {
			return err
		}
		defer prepared.Close()
	}
	var args []any
	for batch := range slices.Chunk(rows, size) {
		args = args[:0]
		for i := range batch {
			args = values(args, &batch[i])
		}
		if prepared == nil || len(batch) < size {
			err = db.Exec(text(len(batch)), args...).Error
		} else if _, err = prepared.ExecContext(db.Statement.Context, args...); err != nil {
			endIfUnavailable(db, err)
			err = db.Session(&gorm.Session{}).AddError(err) // AddError translates it to GORM's errors.
		}
		if err != nil {
			return err
		}
	}
	return nil
}
