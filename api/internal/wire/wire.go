// Package wire is the API's JSON: what requests may hold and what answers do.
// Every name and tag here is promised to programs for good.
package wire

import (
	"encoding/base64"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// Variant is a game of nardy.
type Variant engine.Variant

// Schema lists the variants in the OpenAPI document.
func (Variant) Schema(huma.Registry) *huma.Schema {
	schema := &huma.Schema{Type: huma.TypeString}
	for _, v := range engine.Variants() {
		schema.Enum = append(schema.Enum, string(v))
	}
	return schema
}

// Paging is the parameters that every list takes.
type Paging struct {
	Limit  int    `query:"limit" default:"100" minimum:"1" maximum:"1000" doc:"The most items to return."`
	Cursor string `query:"cursor" doc:"The next of the page before."`
}

// Formatting is the parameter that every export takes.
type Formatting struct {
	Format spreadsheet.Format `query:"format" default:"csv" enum:"csv,xlsx"`
}

// List is a page of items.
type List[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null on the last."`
}

// ListOf fetches the page that p asks for, and converts its rows.
func ListOf[Row, T any](p Paging, fetch func(model.Page) ([]Row, error), convert func(Row) T) (List[T], error) {
	offset, err := p.offset()
	if err != nil {
		return List[T]{}, err
	}
	rows, err := fetch(model.Page{Offset: offset, Limit: p.Limit + 1})
	list := List[T]{Items: lo.Map(rows[:min(len(rows), p.Limit)], func(x Row, _ int) T { return convert(x) })}
	if len(rows) > p.Limit {
		list.Next = new(base64.RawURLEncoding.EncodeToString([]byte(strconv.Itoa(offset + p.Limit))))
	}
	return list, err
}

// ListAll is [ListOf] for a list that has been fetched whole.
func ListAll[Row, T any](p Paging, rows []Row, err error, convert func(Row) T) (List[T], error) {
	return ListOf(p, func(page model.Page) ([]Row, error) { return model.Cut(rows, page), err }, convert)
}

func (p Paging) offset() (int, error) {
	if p.Cursor == "" {
		return 0, nil
	}
	digits, badText := base64.RawURLEncoding.DecodeString(p.Cursor)
	offset, badNumber := strconv.ParseUint(string(digits), 10, 30)
	if badText != nil || badNumber != nil {
		return 0, fault.Invalid("cursor", "error.bad_cursor")
	}
	return int(offset), nil
}

// orEmpty turns a nil slice into an empty one, so that JSON has [] and not null.
func orEmpty[T any](items []T) []T { return append([]T{}, items...) }

func ifAny[Row, T any](row *Row, convert func(Row) T) *T {
	if row == nil {
		return nil
	}
	return new(convert(*row))
}

// orNull gives nil for a zero value, so that JSON has null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func timeOrNull(i model.Instant) *time.Time { return orNull(i.Time) }
