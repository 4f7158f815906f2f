package kit

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/live"
)

// crowded are the pages that many ask for at once, and that are the same for every guest.
var crowded = []string{
	"/clubs/:slug/leaderboard", "/clubs/:slug/leaderboard/embed",
	"/tournaments/:id", "/tournaments/:id/find", "/tournaments/:id/wall",
}

// guests names those who may be given each other's copy of a page.
func guests(c echo.Context) (audience string, reusable bool) {
	r := &Request{Context: c}
	if !slices.Contains(crowded, c.Path()) || r.cookie(SessionCookie) != "" || r.cookie(noticeCookie) != "" {
		return "", false
	}
	compressed := strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip")
	return string(r.language(txn.Caller{})) + strconv.FormatBool(compressed), true
}

// PageCargo has a guest's stream carry the crowded page that its ?carry= names, gzipped. That is the answer to a request
// like the guest's own, so it shows no more. For any other visitor or page it is nil.
func PageCargo(env txn.Env, r *Request) live.Cargo {
	address, err := url.ParseRequestURI(r.QueryParam("carry"))
	if err != nil {
		return nil
	}
	site, fetch := r.Echo(), r.Request().Clone(context.Background())
	fetch.URL, fetch.RequestURI = address, address.RequestURI()
	fetch.Header.Set("Accept-Encoding", "gzip")
	fetch.Header.Set(RefreshHeader, "1")
	routed := site.NewContext(fetch, nil)
	site.Router().Find(http.MethodGet, echo.GetPath(fetch), routed)
	audience, reusable := guests(routed)
	if !reusable {
		return nil
	}
	key := "cargo " + r.Client().Origin + fetch.RequestURI + "\n" + audience
	return func(ctx context.Context) []byte {
		// Without it the page fetches itself, and learns what is wrong.
		cargo, _ := txn.Share(ctx, env, key, func(ctx context.Context) ([]byte, error) {
			drawn := drawing{header: http.Header{}}
			site.ServeHTTP(&drawn, fetch.Clone(ctx))
			if drawn.status != http.StatusOK || drawn.header.Get("Content-Encoding") != "gzip" {
				return nil, nil
			}
			return json.Marshal(map[string][]byte{"page": drawn.Bytes()})
		})
		return cargo
	}
}

// drawing is an answer that goes to no client.
type drawing struct {
	bytes.Buffer
	header http.Header
	status int
}

func (d *drawing) Header() http.Header { return d.header }

func (d *drawing) WriteHeader(status int) { d.status = status }
