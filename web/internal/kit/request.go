package kit

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/static"
	"github.com/zaryclub/zary/web/internal/ui"
)

// Request is a request for a page, with the form that it posted, if any.
type Request struct {
	echo.Context
	Form   ui.Form
	Upload []byte
	// framable lets any site show the page in a frame.
	framable bool
}

// Ctx holds the caller, the language and the visit.
func (r *Request) Ctx() context.Context { return r.Request().Context() }

// Caller is who is visiting.
func (r *Request) Caller() txn.Caller { return txn.CallerOf(r.Ctx()) }

// Client is where the request came from.
func (r *Request) Client() transport.Client { return transport.ClientOf(r.Ctx()) }

// Now is when the visit began.
func (r *Request) Now() time.Time { return ui.Now(r.Ctx()) }

// ID is the address's :id.
func (r *Request) ID() model.ID { return model.ID(r.Param("id")) }

// Slug is the address's :slug.
func (r *Request) Slug() string { return r.Param("slug") }

// T translates a message into the visitor's language.
func (r *Request) T(key string, args ...any) string { return i18n.From(r.Ctx()).T(key, args...) }

// Embed makes the request one for a frame in another site. It is answered as a guest's, in the language of its ?lang=.
func (r *Request) Embed() {
	ctx := txn.WithCaller(r.Ctx(), txn.Caller{})
	if l := i18n.Language(r.QueryParam("lang")); l.Valid() {
		ctx = i18n.With(ctx, l)
	}
	r.SetRequest(r.Request().WithContext(ctx))
	r.framable = true
}

// Show renders the whole page before sending any of it, so that a failure
// half-way is still an error page.
func (r *Request) Show(component templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := component.Render(r.Ctx(), html); err != nil {
		return err
	}
	if r.Response().Committed { // by reports of progress
		_, err := html.WriteTo(r.Response())
		return err
	}
	header := r.Response().Header()
	header.Set("Cache-Control", cmp.Or(header.Get("Cache-Control"), "private, no-cache"))
	if r.fromOutside() {
		header.Set("Content-Security-Policy", header.Get("Content-Security-Policy")+"; style-src 'self' "+static.InlineStylesSource())
	}
	if r.framable {
		header.Set("Content-Security-Policy", strings.Replace(header.Get("Content-Security-Policy"), "frame-ancestors 'none'", "frame-ancestors *", 1))
	}
	return r.Send(echo.MIMETextHTMLCharsetUTF8, html.Bytes())
}

// ShowUnless is [Request.Show], unless there was an error. A template runs only when it is rendered, so it may be given zero values.
func (r *Request) ShowUnless(err error, component templ.Component) error {
	if err != nil {
		return err
	}
	return r.Show(component)
}

// Send compresses a finished answer. This is no middleware, since each waiting request would then hold a compressor's megabyte.
func (r *Request) Send(contentType string, body []byte) error {
	// Echo leaves its gzip writer in place after it has returned the compressor to the pool, so restore the plain one.
	defer func(own http.ResponseWriter) { r.Response().Writer = own }(r.Response().Writer)
	return compress(func(c echo.Context) error { return c.Blob(c.Response().Status, contentType, body) })(r.Context)
}

// SendTranscript answers with a match's file, to be saved under a name.
func (r *Request) SendTranscript(name string, t transcript.Transcript) error {
	r.Response().Header().Set("Content-Disposition", transport.Attachment(name))
	return r.Send("text/plain; charset=utf-8", transcript.Write(t))
}

// GoTo redirects.
func (r *Request) GoTo(path string) error {
	if r.Response().Committed {
		r.Response().Header().Set(echo.HeaderLocation, path) // too late to be sent, but a repeat of the form follows it
		r.sendComment("goto " + path)
		return nil
	}
	return r.Redirect(http.StatusSeeOther, path)
}

// Done goes on to a page that says what has been done.
func (r *Request) Done(path, key string, args ...any) error {
	r.SetNotice(r.T(key, args...))
	return r.GoTo(path)
}

// DoneUnless is [Request.Done], unless there was an error.
func (r *Request) DoneUnless(err error, path, key string, args ...any) error {
	if err != nil {
		return err
	}
	return r.Done(path, key, args...)
}

// Next is where the visitor was going, provided that it is within the site.
func (r *Request) Next() string { return r.NextOr("/") }

// NextOr is [Request.Next], with another address to fall back on.
func (r *Request) NextOr(usual string) string {
	path := r.QueryParam("next")
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") ||
		strings.ContainsFunc(path, func(c rune) bool { return c == '\\' || unicode.IsControl(c) }) {
		return usual
	}
	return path
}

// VariantOr is the variant asked for, else the most played.
func (r *Request) VariantOr(played []engine.Variant) engine.Variant {
	if asked := r.QueryParam("variant"); asked != "" {
		return engine.Variant(asked)
	}
	return lo.FirstOr(played, engine.Short)
}

// PageSize is how many items a page of a list usually has.
const PageSize = 50

// Paged fetches the part of a list that ?page= asks for.
func Paged[T any](r *Request, fetch func(model.Page) ([]T, error)) (ui.List[T], error) {
	return PagedBy(r, PageSize, fetch)
}

// PagedBy is [Paged] with another page size.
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
