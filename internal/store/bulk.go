package store

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/schema"

	"github.com/zaryclub/zary/internal/sift"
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

// insertPlain is [insert] for a record that is stored very often. It spares the building of GORM's clauses.
func insertPlain[T any](db *gorm.DB, rows ...T) error { return storePlain(db, false, rows) }

// putPlain is likewise [put], by id.
func putPlain[T any](db *gorm.DB, rows ...T) error { return storePlain(db, true, rows) }

func storePlain[T any](db *gorm.DB, replacing bool, rows []T) error {
	model, err := modelOf[T]()
	if err != nil || len(rows) == 0 {
		return err
	}
	fields := sift.Where(model.Fields, func(f *schema.Field) bool { return f.DBName != "" && f.Creatable })
	columns := sift.Each(fields, func(f *schema.Field) string { return `"` + f.DBName + `"` })
	statement := "INSERT INTO " + model.Table + " (" + strings.Join(columns, ", ") + ") VALUES %s"
	if replacing {
		others := sift.Where(columns, func(column string) bool { return column != `"id"` })
		statement += " ON CONFLICT (id) DO UPDATE SET " + strings.Join(sift.Each(others, func(c string) string { return c + " = excluded." + c }), ", ")
	}
	var unfit error
	err = bulk(db, statement, "(?"+strings.Repeat(", ?", len(fields)-1)+")", rows, func(args []any, row *T) []any {
		record := reflect.ValueOf(row).Elem()
		for _, field := range fields {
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
