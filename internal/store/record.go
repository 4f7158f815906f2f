package store

import (
	"reflect"
	"strings"
	"sync"

	"gorm.io/gorm/schema"

	"github.com/samber/lo"
)

// recordType is what is worked out once about a type that is stored or read.
type recordType struct {
	*schema.Schema
	// unfit says why GORM has no schema for it, as for a single value.
	unfit error
	// stored are the fields that have columns. The statements insert them, with a %s for the tuples.
	stored             []*schema.Field
	insert, put, tuple string
	readers            sync.Pool
}

var models sync.Map

func recordTypeOf[T any]() *recordType {
	m, known := models.Load(reflect.TypeFor[T]())
	if !known {
		m, _ = models.LoadOrStore(reflect.TypeFor[T](), newRecordType(new(T)))
	}
	return m.(*recordType)
}

func newRecordType(record any) *recordType {
	m := &recordType{}
	if m.Schema, m.unfit = schema.Parse(record, &sync.Map{}, schema.NamingStrategy{}); m.unfit != nil {
		return m
	}
	m.stored = lo.Filter(m.Fields, func(f *schema.Field, _ int) bool { return f.DBName != "" && f.Creatable })
	columns := lo.Map(m.stored, func(f *schema.Field, _ int) string { return `"` + f.DBName + `"` })
	others := lo.Filter(columns, func(column string, _ int) bool { return column != `"id"` })
	m.insert = "INSERT INTO " + m.Table + " (" + strings.Join(columns, ", ") + ") VALUES %s"
	m.put = m.insert + " ON CONFLICT (id) DO UPDATE SET " + strings.Join(lo.Map(others, func(c string, _ int) string { return c + " = excluded." + c }), ", ")
	m.tuple = "(" + strings.TrimPrefix(strings.Repeat(", ?", len(columns)), ", ") + ")"
	return m
}
