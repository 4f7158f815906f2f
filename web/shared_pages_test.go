package web_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestGuestsShareAPageInTheirLanguageAndNobodyElseDoes(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Ownername").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	for _, path := range []string{club.Path + "/leaderboard", club.Path + "/leaderboard/embed", cup, cup + "/find", cup + "/wall"} {
		Contains(t, visit(t, s, club.Client, "en").get(path).html, `lang="en"`)
		Contains(t, visit(t, s, s.Guest(), "ru").get(path).html, `<html lang="ru"`)
		Eventually(t, "reusing "+path, func() bool {
			first, before := visit(t, s, s.Guest(), "en").get(path), s.Env.DB.Statements()
			return visit(t, s, s.Guest(), "en").get(path).html == first.html && s.Env.DB.Statements() == before
		})
		page := visit(t, s, s.Guest(), "en").get(path).html
		Contains(t, page, `<html lang="en"`)
		Equal(t, "another's name on "+path, strings.Contains(page, `href="/account"`), false)
	}
	Contains(t, visit(t, s, club.Client, "en").get(cup).html, "Ownername")
}

// follow opens a stream for a page. Next waits for an event, and gives the copy that came with it, if any.
func (v *visitor) follow(stream, page string) (next func() string) {
	request, err := http.NewRequestWithContext(v.t.Context(), http.MethodGet, v.site.URL+stream+"?carry="+url.QueryEscape(page), nil)
	Check(v.t, err)
	request.Header = v.header.Clone()
	answer, err := v.client.Do(request)
	Check(v.t, err)
	lines := bufio.NewReader(answer.Body)
	return func() string {
		for {
			line, err := lines.ReadBytes('\n')
			Check(v.t, err)
			data, found := bytes.CutPrefix(line, []byte("data: "))
			if !found {
				continue
			}
			var event struct{ Page []byte }
			if Check(v.t, json.Unmarshal(data, &event)); event.Page == nil {
				return ""
			}
			unpacking, err := gzip.NewReader(bytes.NewReader(event.Page))
			Check(v.t, err)
			html, err := io.ReadAll(unpacking)
			Check(v.t, err)
			return string(html)
		}
	}
}

func TestAStreamCarriesOnlyWhatItsGuestCouldFetch(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Ownername")
		club, hidden := owner.Club("ararat"), owner.Club("hidden")
		cup, secret := club.Cup(4, nil), hidden.Cup(4, nil)
		hidden.Do("PATCH "+hidden.Path, Object{"admission": "private"})
		stream := cup + "/changes"

		Equal(t, "a member's copy", visit(t, s, owner, "en").follow(stream, cup)(), "")
		for _, page := range []string{"", "nonsense", "/no/such/page", stream, cup + "/log", secret, "/api/v1" + cup} {
			Equal(t, "a copy of "+page, visit(t, s, s.Guest(), "en").follow(stream, page)(), "")
		}

		english, russian := visit(t, s, s.Guest(), "en").follow(stream, cup), visit(t, s, s.Guest(), "ru").follow(stream, cup)
		Contains(t, english(), `<html lang="en"`)
		Contains(t, russian(), `<html lang="ru"`)
		club.Do("PATCH "+cup, Object{"name": "Renamed cup"})
		Contains(t, english(), "Renamed cup")
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		Equal(t, "a copy once the club is private", english(), "")
	})
}

func TestAGuestsPageFollowsWithoutFetchingUntilItsAddressChanges(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Ownername").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	const fetches = `String(performance.getEntriesByType("resource").filter((r) => r.initiatorType === "fetch").length)`
	tab := browser.Open(t, browser.Phone, "en").Visit(s.URL + cup + "/find")
	for _, name := range []string{"Кубок зимы", "Spring cup"} {
		club.Do("PATCH "+cup, Object{"name": name})
		tab.SeesIn("h1", name)
	}
	Equal(t, "fetches", browser.Await[string](tab, fetches), "0")

	const listed = `String(document.querySelectorAll("[data-searched] a[href*='/entries/']").length)`
	Equal(t, "players listed", browser.Await[string](tab, listed), "4")
	browser.Await[bool](tab, `(document.querySelector("[name=q]").focus(), true)`)
	tab.Keys("nobody")
	browser.Await[bool](tab, listed+` === "0"`)
	club.Do("PATCH "+cup, Object{"name": "Summer cup"})
	tab.SeesIn("h1", "Summer cup")
	Equal(t, "players listed for the search", browser.Await[string](tab, listed), "0")
}

func TestAnOpenLeaderboardGoesWhenItsClubTurnsPrivate(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Ownername").Club("ararat")
	tab := browser.Open(t, browser.Phone, "en").Visit(s.URL + club.Path + "/leaderboard")
	browser.Await[bool](tab, `document.documentElement.dataset.connected === "true"`)
	club.Do("PATCH "+club.Path, Object{"admission": "private"})
	tab.SeesIn("h1", "Not found")
}

// leaver is a client who goes at the first byte.
type leaver struct {
	*httptest.ResponseRecorder
	leave func()
}

func (l leaver) Write(p []byte) (int, error) {
	l.leave()
	l.Body.Write(p)
	return 0, context.Canceled
}

// Compressors are pooled, so one that a request has given back may be writing to another's client.
func TestWhatFollowsAFailedAnswerGoesToItsOwnClient(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	request, client := httptest.NewRequestWithContext(ctx, http.MethodGet, "/terms", nil), leaver{httptest.NewRecorder(), leave}
	request.Header = http.Header{"Accept-Encoding": {"gzip"}, "Zary-Progress": {"1"}}
	s.Handler.ServeHTTP(client, request)
	Contains(t, client.Body.String(), `data-phase="refused"`)
}
