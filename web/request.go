package web

import (
	"context"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
)

// request is a request for a page, with the form that it posted, if any.
type request struct {
	echo.Context
	form   page.Form
	upload []byte
}

func (r *request) ctx() context.Context     { return r.Request().Context() }
func (r *request) caller() txn.Caller       { return txn.CallerOf(r.ctx()) }
func (r *request) client() transport.Client { return transport.ClientOf(r.ctx()) }
func (r *request) now() time.Time           { return page.Now(r.ctx()) }
func (r *request) id() model.ID             { return model.ID(r.Param("id")) }
func (r *request) slug() string             { return r.Param("slug") }

func (r *request) t(key string, args ...any) string { return i18n.From(r.ctx()).T(key, args...) }

// show renders the whole page before sending any of it, so that a failure
// half-way is still an error page.
func (r *request) show(component templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := component.Render(r.ctx(), html); err != nil {
		return err
	}
	if r.Response().Committed { // by reports of progress
		_, err := html.WriteTo(r.Response())
		return err
	}
	r.Response().Header().Set("Cache-Control", "private, no-cache")
	return r.send(echo.MIMETextHTMLCharsetUTF8, html.Bytes())
}

// send compresses a finished answer. Around the whole handler, a compressor's megabyte would be held by every request that waits.
func (r *request) send(contentType string, body []byte) error {
	// The middleware leaves its writer in place, though the compressor behind that has gone to another request.
	defer func(own http.ResponseWriter) { r.Response().Writer = own }(r.Response().Writer)
	return compress(func(c echo.Context) error { return c.Blob(c.Response().Status, contentType, body) })(r.Context)
}

func (r *request) goTo(path string) error {
	if r.Response().Committed {
		r.Response().Header().Set(echo.HeaderLocation, path) // too late to be sent, but a repeat of the form follows it
		r.comment("goto " + path)
		return nil
	}
	return r.Redirect(http.StatusSeeOther, path)
}

// done goes on to a page that says what has been done.
func (r *request) done(path, key string, args ...any) error {
	r.setNotice(r.t(key, args...))
	return r.goTo(path)
}

// doneUnless is done, unless there was an error.
func (r *request) doneUnless(err error, path, key string, args ...any) error {
	if err != nil {
		return err
	}
	return r.done(path, key, args...)
}

// finding finds what the address's id names, for a visitor who must have the role in its club.
func finding[T any](find func(context.Context, model.ID, model.Role) (T, error), role model.Role, next func(*request, T) error) handler {
	return func(r *request) error {
		found, err := find(r.ctx(), r.id(), role)
		if err != nil {
			return err
		}
		return next(r, found)
	}
}

// next is where the visitor was going, provided that it is within the site.
func (r *request) next() string { return r.nextOr("/") }

func (r *request) nextOr(usual string) string {
	path := r.QueryParam("next")
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") ||
		strings.ContainsFunc(path, func(c rune) bool { return c == '\\' || unicode.IsControl(c) }) {
		return usual
	}
	return path
}

const pageSize = 50

// paged fetches the part of a list that ?page= asks for.
func paged[T any](r *request, fetch func(model.Page) ([]T, error)) (page.List[T], error) {
	return pagedBy(r, pageSize, fetch)
}

func pagedBy[T any](r *request, size int, fetch func(model.Page) ([]T, error)) (page.List[T], error) {
	parsed, _ := strconv.ParseUint(r.QueryParam("page"), 10, 20) // nonsense is the first page
	number := max(int(parsed), 1)
	items, err := fetch(model.Page{Offset: (number - 1) * size, Limit: size + 1})

	link := func(to int) string {
		query := maps.Clone(r.QueryParams())
		query.Set("page", strconv.Itoa(to))
		return "?" + query.Encode()
	}
	list := page.List[T]{Items: items[:min(len(items), size)]}
	if number > 1 {
		list.Previous = link(number - 1)
	}
	if len(items) > size {
		list.Next = link(number + 1)
	}
	return list, err
}
