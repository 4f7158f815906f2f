package web_test

import (
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// visitor is a browser with no JavaScript.
type visitor struct {
	t      testing.TB
	site   *Site
	client *http.Client
	header http.Header
}

// visit opens the site as the holder of a client's token.
func visit(t testing.TB, s *Site, as *Client, language string) *visitor {
	jar, _ := cookiejar.New(nil)
	site, _ := url.Parse(s.URL)
	if as.Token != "" {
		jar.SetCookies(site, []*http.Cookie{{Name: "zary_session", Value: as.Token}})
	}
	return &visitor{t, s, &http.Client{Jar: jar}, http.Header{"Accept": {"text/html"}, "Accept-Language": {language}}}
}

// shown is the page at which a request ended.
type shown struct {
	status    int
	uri, html string
	header    http.Header
}

var inlineStyles = regexp.MustCompile(`(?s)<style>.*?</style>`)

func (p shown) text() string { return html.UnescapeString(inlineStyles.ReplaceAllString(p.html, "")) }

func (v *visitor) get(path string) shown { return v.send(http.MethodGet, path, "") }

// post takes a form as names and values by turns, and says yes if it is asked whether it is sure.
func (v *visitor) post(path string, fields ...string) shown {
	answer := v.postUnsure(path, fields...)
	if answer.asks() {
		return v.postUnsure(path, append(fields, "sure", "yes")...)
	}
	return answer
}

func (p shown) asks() bool { return p.header.Get("Zary-Question") != "" }

func (v *visitor) postUnsure(path string, fields ...string) shown {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return v.send(http.MethodPost, path, form.Encode())
}

func (v *visitor) send(method, path, body string) shown {
	v.t.Helper()
	return v.sendAs("application/x-www-form-urlencoded", method, path, body)
}

func (v *visitor) sendAs(contentType, method, path, body string) shown {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.site.URL+path, strings.NewReader(body))
	Check(v.t, err)
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", contentType)
	answer, err := v.client.Do(request)
	Check(v.t, err)
	defer answer.Body.Close()
	var text []byte
	if answer.Header.Get("Content-Type") != "text/event-stream" { // which never ends
		text, err = io.ReadAll(answer.Body)
		Check(v.t, err)
	}
	return shown{answer.StatusCode, answer.Request.URL.RequestURI(), string(text), answer.Header}
}
