package kit

import (
	"encoding/base64"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"net/url"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/ui"
)

// The names of the cookies and of a header.
const (
	SessionCookie  = "zary_session"
	LanguageCookie = "zary_language"
	GuestCookie    = "zary_guest"
	noticeCookie   = "zary_notice"
	// RefreshHeader marks an open page's request for its own new content.
	RefreshHeader = "Zary-Refresh"
)

// visit puts into the context who is visiting, their language, and what the
// layout of every page needs.
func visit(env txn.Env) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			r := &Request{Context: c}
			var caller txn.Caller
			if secret := r.cookie(SessionCookie); secret != "" {
				if caller, err = accounts.New(env).Authenticate(r.Ctx(), secret); fault.Is(err, fault.KindSignedOut) {
					err = nil
				}
			}
			ctx := i18n.With(txn.WithCaller(r.Ctx(), caller.WithGuestKey(r.cookie(GuestCookie))), r.language(caller))
			v := newVisit(env, c.Request().URL, c.Path())
			v.Notice, v.FromOutside = r.takeNotice(), r.fromOutside()
			v.Bell = func() notices.Bell {
				bell, _ := notices.New(env).Bell(ctx) // the page is worth showing without it
				return bell
			}
			if r.cookie(SessionCookie) != "" && !caller.SignedIn() && err == nil && r.isPageView() && c.Request().Method == http.MethodGet {
				r.PutCookie(SessionCookie, "", -time.Second)
				v.SessionEnded = v.Notice == "" // a notice says why it ended
			}
			ctx = ui.WithVisit(ctx, v)
			c.SetRequest(c.Request().WithContext(ctx))
			c.Response().Header().Add("Vary", "Accept-Language, Cookie")
			if err != nil {
				return err
			}
			return next(c)
		}
	}
}

func newVisit(env txn.Env, address *url.URL, route string) ui.Visit {
	return ui.Visit{
		URI: address.RequestURI(), Route: route, Site: env.Channels.Site, PushKey: notices.New(env).PushKey(),
		Version: env.Hub.Version(), FormKey: model.NewKey(), Now: env.Now(),
	}
}

func (r *Request) language(caller txn.Caller) i18n.Language {
	for _, choice := range []string{r.cookie(LanguageCookie), caller.Account.Language} {
		if l := i18n.Language(choice); l.Valid() {
			return l
		}
	}
	return i18n.Negotiate(r.Request().Header.Get("Accept-Language"))
}

func (r *Request) cookie(name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// PutCookie deletes the cookie if its lifetime is negative.
func (r *Request) PutCookie(name, value string, lifetime time.Duration) {
	r.SetCookie(&http.Cookie{ //nolint:gosec // a club's laptop serves plain HTTP, where a Secure cookie is dropped
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(r.Client().Origin, "https:"),
	})
}

// StartSession gives the browser a session's cookie.
func (r *Request) StartSession(s accounts.Session) {
	r.PutCookie(SessionCookie, s.Text, s.ExpiresAt.Sub(s.CreatedAt.Time))
}

// SetNotice leaves a line of text for the next page to show.
func (r *Request) SetNotice(text string) {
	r.PutCookie(noticeCookie, base64.RawURLEncoding.EncodeToString([]byte(text)), time.Minute)
}

// isPageView reports whether a person will see the answer as a page.
func (r *Request) isPageView() bool {
	header := r.Request().Header
	return header.Get(RefreshHeader) == "" && strings.Contains(header.Get("Accept"), "text/html")
}

// fromOutside goes by the referrer, which browsers are told to give only within the site.
func (r *Request) fromOutside() bool { return r.isPageView() && r.Request().Referer() == "" }

// takeNotice leaves the notice alone unless a person will see this page.
func (r *Request) takeNotice() string {
	text, err := base64.RawURLEncoding.DecodeString(r.cookie(noticeCookie))
	if err != nil || len(text) == 0 || !r.isPageView() {
		return ""
	}
	r.PutCookie(noticeCookie, "", -time.Second)
	return string(text)
}
