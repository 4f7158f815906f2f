package kit

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/ui"
)

// A View reads what a page shows, and returns its template. It writes nothing to the response.
type View func(*Request) (templ.Component, error)

// Show serves the view's page.
func (v View) Show(r *Request) error {
	page, err := v(r)
	return r.ShowUnless(err, page)
}

// SharedPage registers a page that many ask for at once, and that is the same for every guest of one language.
// Guests are given one copy of it, and their streams carry the next.
func (rt Router) SharedPage(path string, view View) {
	rt.shared[path] = view
	rt.Page(path, view.Show)
}

// Outlooks gives a checksum, for each account that has one, of what a shared page shows to that account alone.
type Outlooks func(*Request) (map[model.ID]string, error)

// ShareWithAccounts lets the streams of those who are signed in carry a shared page too, while their outlook stays the same. The
// page says which copy fits it, in [ui.Frame.Carry], and marks as data-own the parts that a guest's copy must leave alone.
func (rt Router) ShareWithAccounts(path string, outlooks Outlooks) { rt.outlooks[path] = outlooks }

// isPlainGuest reports whether a page would show the visitor nothing of their own.
func (r *Request) isPlainGuest() bool {
	return r.cookie(SessionCookie) == "" && r.cookie(noticeCookie) == ""
}

// audience names those who may be given each other's copy of a page.
func (rt Router) audience(c echo.Context) (name string, shared bool) {
	r := &Request{Context: c}
	if rt.shared[c.Path()] == nil || !r.isPlainGuest() {
		return "", false
	}
	compressed := strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip")
	return fmt.Sprint(r.language(txn.Caller{}), compressed, r.fromOutside()), true
}

// Stream registers a stream of the changes to some topics. It may also carry the shared page that its ?carry= names.
func (rt Router) Stream(path string, follow func(*Request) ([]live.Topic, error)) {
	rt.Page(path, func(r *Request) error {
		topics, err := follow(r)
		if err != nil {
			return err
		}
		if r.Caller().SignedIn() {
			topics = append(topics, live.Account(r.Caller().Account.ID))
		}
		rt.env.Hub.ServeCarrying(r.Response(), r.Request(), topics, rt.cargo(r))
		return nil
	})
}

// freight is a shared page's packed copy, with the outlooks of the same moment.
type freight struct {
	packed   []byte
	outlooks map[model.ID]string
}

// cargo is nil unless the visitor asks for a shared page that may be carried for them. The copy is drawn with nothing of their
// request but the address and the language.
func (rt Router) cargo(r *Request) live.Cargo {
	address, err := url.ParseRequestURI(r.QueryParam("carry"))
	if err != nil {
		return nil
	}
	site, origin, language := r.Echo(), r.Client().Origin, r.language(r.Caller())
	path := route(context.Background(), site, address).Path()
	view, outlooks := rt.shared[path], rt.outlooks[path]
	if view == nil || !r.isPlainGuest() && (outlooks == nil || !r.Caller().SignedIn() || !r.QueryParams().Has("outlook")) {
		return nil
	}
	key := "cargo " + origin + address.RequestURI() + "\n" + string(language)
	account, seen := r.Caller().Account.ID, strings.Clone(r.QueryParam("outlook"))
	draw := func(ctx context.Context) (f freight, _ error) {
		ctx = transport.WithClient(txn.ReadOnly(ctx), transport.Client{Origin: origin})
		ctx = ui.WithVisit(i18n.With(txn.WithCaller(ctx, txn.Caller{}), language), newVisit(rt.env, address, path))
		logFailure := transport.Catch(func(_ echo.Context, err error) { _ = transport.Refusal(ctx, rt.log, err) })
		err := logFailure(func(c echo.Context) error { return f.load(&Request{Context: c}, view, outlooks) })(route(ctx, site, address))
		return f, err
	}
	return func(ctx context.Context) []byte {
		// A stream without its cargo has the page fetch itself, and so learn what is wrong or what is new to its reader.
		f, _ := txn.Share(ctx, rt.env, key, draw)
		if now := f.outlooks[account]; f.packed != nil && account != "" && now != seen {
			seen = now
			return nil
		}
		return f.packed
	}
}

// load reads the outlooks last, so that they are no older than the copy.
func (f *freight) load(r *Request, view View, outlooks Outlooks) error {
	packed, err := pack(view, r)
	if err == nil && outlooks != nil {
		f.outlooks, err = outlooks(r)
	}
	if err == nil {
		f.packed = packed
	}
	return err
}

// route matches an address against the site's routes, which gives a view its parameters.
func route(ctx context.Context, site *echo.Echo, address *url.URL) echo.Context {
	c := site.NewContext((&http.Request{URL: address}).WithContext(ctx), nil)
	site.Router().Find(http.MethodGet, echo.GetPath(c.Request()), c)
	return c
}

// pack renders a page, gzipped, as the data of an event.
func pack(view View, r *Request) ([]byte, error) {
	page, err := view(r)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&html, gzip.BestSpeed) // only an unknown level fails
	if err := errors.Join(page.Render(r.Ctx(), zip), zip.Close()); err != nil {
		return nil, err
	}
	return json.Marshal(map[string][]byte{"page": html.Bytes()})
}
