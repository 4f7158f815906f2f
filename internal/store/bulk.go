package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"gorm.io/gorm"
)

// SQLite gains nothing from more rows to a statement, and takes longer to compile it.
const sqliteBulkRows = 25

// bulk runs a statement for a great many rows, with their tuples in place of its %s. It is for imports, replays and
// restores, and bypasses GORM, which would build the SQL again for each batch. BenchmarkBulk shows the difference.
func bulk[T any](db *gorm.DB, statement, tuple string, rows []T, values func(args []any, row *T) []any) (err error) {
	text := func(n int) string { return numbered(db, fmt.Sprintf(statement, strings.Repeat(tuple+", ", n-1)+tuple)) }
	ctx, conn := db.Statement.Context, db.Statement.ConnPool
	size := max(1, min(len(rows), lo.Ternary(isPostgres(db), batchRows, sqliteBulkRows)))
	full := text(size)
	var prepared *sql.Stmt // PostgreSQL's driver prepares and keeps its statements by itself.
	if !isPostgres(db) && len(rows) > size {
		if prepared, err = conn.PrepareContext(ctx, full); err != nil {
			return err
		}
		defer prepared.Close()
	}
	args := make([]any, 0, size*strings.Count(tuple, "?"))
	for batch := range slices.Chunk(rows, size) {
		args = args[:0]
		for i := range batch {
			args = values(args, &batch[i])
		}
		switch {
		case len(batch) < size:
			_, err = conn.ExecContext(ctx, text(len(batch)), args...)
		case prepared != nil:
			_, err = prepared.ExecContext(ctx, args...)
		default:
			_, err = conn.ExecContext(ctx, full, args...)
		}
		if err != nil {
			endIfUnavailable(db, err)
			return db.Session(&gorm.Session{}).AddError(err) // AddError translates it to GORM's errors.
		}
	}
	return nil
}

// numbered writes a statement's question marks as $1, $2 and so on for PostgreSQL.
func numbered(db *gorm.DB, text string) string {
	if !isPostgres(db) {
		return text
	}
	parts := strings.Split(text, "?")
	out := []byte(parts[0])
	for n := 1; n < len(parts); n++ {
		out = append(strconv.AppendInt(append(out, '$'), int64(n), 10), parts[n]...)
	}
	return string(out)
}
