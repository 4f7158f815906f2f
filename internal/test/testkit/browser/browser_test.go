package browser_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestAStepAfterAClickIsTakenOnTheNextPage(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><main><a href="/linked">Link</a><form method="post" action="/sent"><button>Send</button></form></main>`)
	}))
	t.Cleanup(server.Close)
	tab := browser.Open(t, browser.Phone, "en").Visit(server.URL)
	for range 20 {
		testkit.Equal(t, "after a link", browser.Await[string](tab.Press("Link"), `location.pathname`), "/linked")
		testkit.Equal(t, "after a form", browser.Await[string](tab.Press("Send"), `location.pathname`), "/sent")
	}
}
