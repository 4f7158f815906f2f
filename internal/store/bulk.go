package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// bulk runs a statement for a great many rows, with their tuples in place of its %s. It is for imports, replays and
// restores, where GORM's Create is too slow: SQLite would spend longer compiling each batch than storing it.
func bulk[T any](db *gorm.DB, statement, tuple string, rows []T, values func(args []any, row *T) []any) error {
	var args []any
	if isPostgres(db) {
		for batch := range slices.Chunk(rows, batchRows) {
			args = args[:0]
			for i := range batch {
				args = values(args, &batch[i])
			}
			tuples := strings.Repeat(tuple+", ", len(batch)-1) + tuple
			if err := db.Exec(fmt.Sprintf(statement, tuples), args...).Error; err != nil {
				return err
			}
		}
		return nil
	}
	if len(rows) == 0 {
		return nil
	}
	// The driver would start a goroutine for each row to watch the context. The transaction still ends with it.
	ctx := context.WithoutCancel(db.Statement.Context)
	prepared, err := db.Statement.ConnPool.PrepareContext(ctx, fmt.Sprintf(statement, tuple))
	if err != nil {
		return err
	}
	defer prepared.Close()
	for i := range rows {
		args = values(args[:0], &rows[i])
		if _, err := prepared.ExecContext(ctx, args...); err != nil {
			endIfUnavailable(db, err)
			return db.Session(&gorm.Session{}).AddError(err) // AddError translates it to GORM's errors.
		}
	}
	return nil
}
