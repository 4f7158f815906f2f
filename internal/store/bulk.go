package store

import (
	"cmp"
	"fmt"
	"reflect"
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
		if err := exec(db, texts[len(batch)], args...); err != nil {
			return err
		}
	}
	return nil
}

func isPostgres(db *gorm.DB) bool { return db.Name() == "postgres" }

func spread(db *gorm.DB, statement, tuple string, n int) string {
	return numbered(db, fmt.Sprintf(statement, strings.Repeat(tuple+", ", n-1)+tuple))
}

// numbered gives a statement's question marks in the dialect's own way.
func numbered(db *gorm.DB, text string) string {
	if !isPostgres(db) {
		return text
	}
	var out strings.Builder
	out.Grow(2 * len(text))
	n := 0
	for part := range strings.SplitSeq(text, "?") {
		if n > 0 {
			out.WriteByte('$')
			out.WriteString(strconv.Itoa(n))
		}
		out.WriteString(part)
		n++
	}
	return out.String()
}

// exec is GORM's Exec for a statement that is in the dialect already, and has no lists among its values.
func exec(db *gorm.DB, text string, args ...any) error {
	_, err := db.Statement.ConnPool.ExecContext(db.Statement.Context, text, args...)
	return translated(db, err)
}

func translated(db *gorm.DB, err error) error {
	if translator, ok := db.Dialector.(gorm.ErrorTranslator); ok && err != nil {
		return translator.Translate(err)
	}
	return err
}

// insertPlain is [insert] for a record that is stored very often. It spares the building of GORM's clauses.
func insertPlain[T any](db *gorm.DB, rows ...T) error {
	return storePlain(db, recordTypeOf[T]().insert, rows)
}

// putPlain is likewise [put], by id.
func putPlain[T any](db *gorm.DB, rows ...T) error {
	return storePlain(db, recordTypeOf[T]().put, rows)
}

func storePlain[T any](db *gorm.DB, statement string, rows []T) error {
	m := recordTypeOf[T]()
	if m.unfit != nil {
		return m.unfit
	}
	var unfit error
	err := bulk(db, statement, m.tuple, rows, func(args []any, row *T) []any {
		args = slices.Grow(args, len(m.stored))
		record := reflect.ValueOf(row).Elem()
		for _, field := range m.stored {
			value := record.FieldByIndex(field.StructField.Index).Interface()
			if field.Serializer != nil {
				var err error
				value, err = field.Serializer.Value(db.Statement.Context, field, record, value)
				unfit = cmp.Or(unfit, err)
			}
			args = append(args, value)
		}
		return args
	})
	return cmp.Or(unfit, err)
}
