package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"gorm.io/gorm"
	"gorm.io/gorm/schema"
)

var models sync.Map

func modelOf[T any]() (*schema.Schema, error) {
	return schema.Parse(new(T), &models, schema.NamingStrategy{})
}

// all lists a query's rows as records, by GORM's names and tags, or the values of its one column.
// GORM's own Find passes each value through a pool and two conversions, which doubles the cost of a wide row.
func all[T any](query *gorm.DB) (found []T, err error) {
	var row T
	record := reflect.ValueOf(&row).Elem()
	_, isValue := any(&row).(sql.Scanner)
	if isValue = isValue || record.Kind() != reflect.Struct; !isValue && query.Statement.Model == nil {
		query = query.Model(new(T))
	}
	rows, err := query.Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()

	var cells []any
	for rows.Next() {
		switch {
		case cells != nil:
		case isValue:
			cells = []any{cellOf(record)}
		default:
			if cells, err = cellsOf[T](rows, record); err != nil {
				return nil, err
			}
		}
		if err := rows.Scan(cells...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, translated(query, rows.Err())
}

// cellsOf leads each column to its field of the record. One that has no field is dropped.
func cellsOf[T any](rows *sql.Rows, record reflect.Value) ([]any, error) {
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	described, err := modelOf[T]()
	if err != nil {
		return nil, err
	}
	cells := make([]any, len(columns))
	for i, column := range columns {
		switch field := described.FieldsByDBName[column]; {
		case field == nil:
			cells[i] = new(any)
		case field.Serializer != nil:
			cells[i] = jsonCell{record.FieldByIndex(field.StructField.Index)}
		default:
			cells[i] = cellOf(record.FieldByIndex(field.StructField.Index))
		}
	}
	return cells, nil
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
