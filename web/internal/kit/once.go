package kit

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/ui"
)

// doubleSend is how soon a repeat is taken for a double click, and shown the first answer as its own.
const doubleSend = 30 * time.Second

// once makes a form that is sent twice count once. A page's forms share one random key, and a request is identified by that key, the address and
// the fields. So a form that is corrected and sent again is a new request, and so is each guest's on a page that they share.
// The caller is no part of it, because signing up, in or out changes the caller between two sends.
func once(env txn.Env, r *Request, submit Handler) error {
	key := r.Form.Get(ui.KeyField)
	r.Form.Del(ui.KeyField)
	if key == "" {
		return submit(r)
	}
	keyed := transport.Keyed{
		Key:     "form " + transport.Digest([]byte(key), []byte(r.Request().URL.RequestURI()), []byte(r.Form.Encode()), r.Upload),
		Session: r.cookie(SessionCookie),
	}
	earlier, err := transport.Once(r.Context, env, keyed, func() error { return submit(r) })
	if earlier == nil {
		return err
	}
	next := earlier.Header.Get(echo.HeaderLocation)
	switch {
	case earlier.Status == http.StatusNoContent:
		return r.NoContent(http.StatusNoContent)
	case !earlier.SameSession || r.Now().Sub(earlier.At) > doubleSend:
		// The first answer's words may no longer be true, and its cookies and secrets may be another person's.
		if next == "" {
			next = r.Request().URL.RequestURI()
		}
		return r.Done(next, "request.sent_before")
	case next != "":
		r.Response().Header()[echo.HeaderSetCookie] = earlier.Header.Values(echo.HeaderSetCookie)
		return r.GoTo(next)
	}
	return earlier.Send(r)
}
