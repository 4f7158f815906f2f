package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"
)

// bulk runs a statement for a great many rows, which stand in place of its %s as a query of column1, column2 and so on.
// Types names PostgreSQL's for each. It is for imports, replays and restores, and bypasses GORM, which would build the SQL
// again for each batch. BenchmarkBulk shows the difference.
func bulk[T any](db *gorm.DB, statement, types string, rows []T, values func(args []any, row *T) []any) (err error) {
	if isPostgres(db) {
		err = bulkAsArrays(db, statement, strings.Fields(types), rows, values)
	} else {
		err = bulkAsTuples(db, statement, len(strings.Fields(types)), rows, values)
	}
	if err == nil {
		return nil
	}
	endIfUnavailable(db, err)
	return db.Session(&gorm.Session{}).AddError(err) // AddError translates it to GORM's errors.
}

// bulkAsArrays sends an array for each column, since PostgreSQL compiles every tuple of a VALUES list each time that it runs.
func bulkAsArrays[T any](db *gorm.DB, statement string, types []string, rows []T, values func([]any, *T) []any) error {
	const batchSize = 1000
	var arrays, names []string
	for i, kind := range types {
		arrays, names = append(arrays, fmt.Sprintf("$%d::%s[]", i+1, kind)), append(names, fmt.Sprint("column", i+1))
	}
	statement = fmt.Sprintf(statement, "SELECT * FROM unnest("+strings.Join(arrays, ", ")+") AS given ("+strings.Join(names, ", ")+")")
	var row []any
	for batch := range slices.Chunk(rows, batchSize) {
		cells, args := make([]any, len(types)*len(batch)), make([]any, len(types))
		for i := range batch {
			row = values(row[:0], &batch[i])
			for column, value := range row {
				cells[column*len(batch)+i] = value
			}
		}
		for column := range args {
			args[column] = cells[column*len(batch):][:len(batch)]
		}
		if _, err := db.Statement.ConnPool.ExecContext(db.Statement.Context, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

func bulkAsTuples[T any](db *gorm.DB, statement string, width int, rows []T, values func([]any, *T) []any) (err error) {
	// SQLite gains nothing from more rows to a statement, and takes longer to compile it.
	const batchSize = 25
	tuple := "(?" + strings.Repeat(", ?", width-1) + ")"
	text := func(n int) string { return fmt.Sprintf(statement, "VALUES "+strings.Repeat(tuple+", ", n-1)+tuple) }
	ctx, conn := db.Statement.Context, db.Statement.ConnPool
	var prepared *sql.Stmt
	if len(rows) > batchSize {
		if prepared, err = conn.PrepareContext(ctx, text(batchSize)); err != nil {
			return err
		}
		defer prepared.Close()
	}
	args := make([]any, 0, batchSize*width)
	for batch := range slices.Chunk(rows, batchSize) {
		args = args[:0]
		for i := range batch {
			args = values(args, &batch[i])
		}
		if prepared != nil && len(batch) == batchSize {
			_, err = prepared.ExecContext(ctx, args...)
		} else {
			_, err = conn.ExecContext(ctx, text(len(batch)), args...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
