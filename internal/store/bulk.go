package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"
)

// bulk runs a statement for many rows, with their tuples in place of its %s. It goes round GORM,
// which would build and parse the SQL again for each batch.
func bulk[T any](db *gorm.DB, statement, tuple string, rows []T, values func(args []any, row *T) []any) error {
	// PostgreSQL is a round trip away. SQLite is not, and it journals a statement of several rows.
	size := 1
	if isPostgres(db) {
		size = 250
	}
	var args []any
	texts := map[int]string{}
	for batch := range slices.Chunk(rows, size) {
		args = args[:0]
		for i := range batch {
			args = values(args, &batch[i])
		}
		if texts[len(batch)] == "" {
			texts[len(batch)] = spread(db, statement, tuple, len(batch))
		}
		if _, err := db.Statement.ConnPool.ExecContext(db.Statement.Context, texts[len(batch)], args...); err != nil {
			return translated(db, err)
		}
	}
	return nil
}

func isPostgres(db *gorm.DB) bool { return db.Name() == "postgres" }

func spread(db *gorm.DB, statement, tuple string, n int) string {
	text := fmt.Sprintf(statement, strings.Repeat(tuple+", ", n-1)+tuple)
	if !isPostgres(db) {
		return text
	}
	parts := strings.Split(text, "?")
	for i := 1; i < len(parts); i++ {
		parts[i] = "$" + strconv.Itoa(i) + parts[i]
	}
	return strings.Join(parts, "")
}

func translated(db *gorm.DB, err error) error {
	if translator, ok := db.Dialector.(gorm.ErrorTranslator); ok && err != nil {
		return translator.Translate(err)
	}
	return err
}
