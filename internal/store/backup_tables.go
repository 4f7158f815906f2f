package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/store/archive"
)

// These work on whole tables of any version of the schema, and so know none of them by name.

// allTables lists the tables, goose's own among them.
func allTables(db *gorm.DB) ([]string, error) {
	if isPostgres(db) {
		return rawAll[string](db, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")
	}
	return rawAll[string](db, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY 1")
}

func dataTables(db *gorm.DB) ([]string, error) {
	tables, err := allTables(db)
	return slices.DeleteFunc(tables, func(name string) bool { return name == goose.DefaultTablename }), err
}

// schemaOf is the last migration of a database, or 0 if zary has never opened it.
func schemaOf(db *gorm.DB) (int64, error) {
	tables, err := allTables(db)
	if !slices.Contains(tables, goose.DefaultTablename) {
		return 0, err
	}
	var version int64
	err = db.Raw("SELECT coalesce(max(version_id), 0) FROM " + goose.DefaultTablename).Scan(&version).Error
	return version, err
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// copyTables hands every table to a sink. Booleans become 0 or 1, as in SQLite.
func copyTables(db *gorm.DB, into archive.Sink) error {
	tables, err := dataTables(db)
	for i := 0; i < len(tables) && err == nil; i++ {
		err = copyTable(db, tables[i], into)
	}
	return err
}

func copyTable(db *gorm.DB, table string, into archive.Sink) error {
	rows, err := db.Raw("SELECT * FROM " + quoted(table)).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err == nil {
		err = into.Table(table, columns)
	}
	targets := make([]any, len(columns))
	for err == nil && rows.Next() {
		values := make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		if err = rows.Scan(targets...); err != nil {
			break
		}
		for i, value := range values {
			if truth, ok := value.(bool); ok {
				values[i] = lo.Ternary[int64](truth, 1, 0)
			}
		}
		err = into.Row(values)
	}
	return cmp.Or(err, rows.Err())
}

// loader is a sink that replaces the rows of every table of a database. References must not be enforced meanwhile.
type loader struct {
	db *gorm.DB
	// awaited are the tables that have not come yet.
	awaited          []string
	table, statement string
	kinds            []string // of the columns, in the order of the rows
	rows             [][]any
}

func load(db *gorm.DB, from func(archive.Sink) error) (err error) {
	l := &loader{db: db}
	if l.awaited, err = dataTables(db); err != nil {
		return err
	}
	if err := from(l); err != nil {
		return err
	}
	if len(l.awaited) > 0 {
		return fmt.Errorf("%w: it lacks the table %s", archive.ErrDamaged, l.awaited[0])
	}
	return l.flush()
}

// Table refuses a table or column that the database does not have, so no name from an archive reaches SQL unchecked.
func (l *loader) Table(name string, columns []string) error {
	i := slices.Index(l.awaited, name)
	if i < 0 {
		return fmt.Errorf("%w: the table %.40q does not belong", archive.ErrDamaged, name)
	}
	kinds, err := columnKinds(l.db, name)
	if err != nil {
		return err
	}
	if err := l.flush(); err != nil {
		return err
	}
	if !slices.Equal(slices.Sorted(slices.Values(columns)), slices.Sorted(maps.Keys(kinds))) {
		return fmt.Errorf("%w: the table %s has other columns", archive.ErrDamaged, name)
	}
	l.awaited, l.table, l.kinds = slices.Delete(l.awaited, i, i+1), name, lo.Map(columns, func(column string, _ int) string { return kinds[column] })
	l.statement = "INSERT INTO " + quoted(name) + " (" + strings.Join(lo.Map(columns, func(s string, _ int) string { return quoted(s) }), ", ") + ") %s"
	return l.db.Exec("DELETE FROM " + quoted(name)).Error
}

func columnKinds(db *gorm.DB, table string) (map[string]string, error) {
	rows, err := db.Raw("SELECT * FROM " + quoted(table) + " LIMIT 0").Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	kinds := map[string]string{}
	for _, t := range types {
		kinds[t.Name()] = t.DatabaseTypeName()
	}
	return kinds, cmp.Or(err, rows.Err())
}

func (l *loader) Row(values []any) (err error) {
	// So many of the largest transcripts still fit in the gigabyte that PostgreSQL takes in one statement.
	const batch = 250
	for i, value := range values {
		if number, ok := value.(json.Number); ok && l.kinds[i] == "REAL" {
			values[i], err = number.Float64()
		} else if ok {
			values[i], err = number.Int64()
		}
		if err != nil {
			return fmt.Errorf("%w: in the table %s: %w", archive.ErrDamaged, l.table, err)
		}
		if number, ok := values[i].(int64); ok && l.kinds[i] == "BOOL" {
			values[i] = number != 0
		}
	}
	if l.rows = append(l.rows, values); len(l.rows) < batch {
		return nil
	}
	return l.flush()
}

func (l *loader) flush() error {
	if len(l.rows) == 0 {
		return nil
	}
	err := bulk(l.db, l.statement, strings.Join(l.kinds, " "), l.rows, func(args []any, row *[]any) []any { return append(args, *row...) })
	if l.rows = l.rows[:0]; err != nil {
		return fmt.Errorf("the table %s: %w", l.table, err)
	}
	return nil
}
