package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/samber/lo"
)

// cursor is the rows of an answer, from either driver.
type cursor interface {
	Next() bool
	Columns() ([]string, error)
	Scan(cells ...any) error
	Err() error
}

// isValue tells a single column's type from a record's.
func isValue[T any]() bool {
	_, scans := any((*T)(nil)).(sql.Scanner)
	return scans || reflect.TypeFor[T]().Kind() != reflect.Struct
}

// scan reads rows as records, by GORM's names and tags, or the values of their one column.
// GORM's own Find passes each value through a pool and two conversions, which doubles the cost of a wide row.
func scan[T any](rows cursor) (found []T, _ error) {
	if !rows.Next() {
		return nil, rows.Err()
	}
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	m := recordTypeOf[T]()
	r, _ := m.readers.Get().(*reader[T])
	if r == nil || !slices.Equal(r.columns, columns) {
		if r, err = newReader[T](m, columns); err != nil {
			return nil, err
		}
	}
	defer m.readers.Put(r)
	for more := true; more; more = rows.Next() {
		if err := rows.Scan(r.cells...); err != nil {
			return nil, err
		}
		found = append(found, r.row)
	}
	return found, rows.Err()
}

// reader has a cell for each column, which leads to its field of the row. One that has no field is dropped.
// Making one takes longer than reading a row with it.
type reader[T any] struct {
	row     T
	columns []string
	cells   []any
}

func newReader[T any](m *recordType, columns []string) (*reader[T], error) {
	r := &reader[T]{columns: columns}
	record := reflect.ValueOf(&r.row).Elem()
	if isValue[T]() {
		r.cells = []any{cellOf(record)}
		return r, nil
	}
	if m.unfit != nil {
		return nil, m.unfit
	}
	r.cells = lo.Map(columns, func(column string, _ int) any {
		switch field := m.FieldsByDBName[column]; {
		case field == nil:
			return new(sql.Null[any])
		case field.Serializer != nil:
			return jsonCell{record.FieldByIndex(field.StructField.Index)}
		default:
			return cellOf(record.FieldByIndex(field.StructField.Index))
		}
	})
	return r, nil
}

func cellOf(field reflect.Value) sql.Scanner {
	if scanner, ok := reflect.TypeAssert[sql.Scanner](field.Addr()); ok {
		return scanner
	}
	return cell{field}
}

// cell takes NULL for the zero value. It shares nothing with the row before.
type cell struct{ field reflect.Value }

func (c cell) Scan(src any) error {
	switch f := c.field; {
	case src == nil:
		f.SetZero()
		return nil
	case f.CanInt():
		return convert(src, f.SetInt)
	case f.CanFloat():
		return convert(src, f.SetFloat)
	case f.Kind() == reflect.String:
		return convert(src, f.SetString)
	case f.Kind() == reflect.Bool:
		if number, ok := src.(int64); ok { // as SQLite has it
			src = number != 0
		}
		return convert(src, f.SetBool)
	case f.Kind() == reflect.Pointer:
		f.Set(reflect.New(f.Type().Elem()))
		return cellOf(f.Elem()).Scan(src)
	case f.Type() == reflect.TypeFor[[]byte]():
		return convert(src, f.SetBytes)
	}
	return fmt.Errorf("a %s cannot be read from a column", c.field.Type())
}

// convert leaves to database/sql what does not come as a T, such as PostgreSQL's sums.
func convert[T any](src any, set func(T)) error {
	if value, ok := src.(T); ok {
		set(value)
		return nil
	}
	var converted sql.Null[T]
	err := converted.Scan(src)
	set(converted.V)
	return err
}

type jsonCell struct{ field reflect.Value }

func (c jsonCell) Scan(src any) error {
	var text sql.NullString
	c.field.SetZero()
	if err := text.Scan(src); err != nil || text.String == "" {
		return err
	}
	return json.Unmarshal([]byte(text.String), c.field.Addr().Interface())
}
