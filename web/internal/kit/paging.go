package kit

import (
	"maps"
	"strconv"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/ui"
)

const PageSize = 50

// Paged fetches the part of a list that ?page= asks for.
func Paged[T any](r *Request, fetch func(model.Page) ([]T, error)) (ui.List[T], error) {
	return PagedBy(r, PageSize, fetch)
}

func PagedBy[T any](r *Request, size int, fetch func(model.Page) ([]T, error)) (ui.List[T], error) {
	parsed, _ := strconv.ParseUint(r.QueryParam("page"), 10, 20) // nonsense is the first page
	number := max(int(parsed), 1)
	items, err := fetch(model.Page{Offset: (number - 1) * size, Limit: size + 1})

	link := func(to int) string {
		query := maps.Clone(r.QueryParams())
		query.Set("page", strconv.Itoa(to))
		return "?" + query.Encode()
	}
	list := ui.List[T]{Items: items[:min(len(items), size)]}
	if number > 1 {
		list.Previous = link(number - 1)
	}
	if len(items) > size {
		list.Next = link(number + 1)
	}
	return list, err
}
