package cli_test

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// wire stands between an instance and PostgreSQL, and can be pulled.
type wire struct {
	mu     sync.Mutex
	pulled bool
	open   []net.Conn
}

func lay(t *testing.T, source string) (w *wire, through string) {
	address, err := url.Parse(source)
	Check(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	Check(t, err)
	w, database := &wire{}, address.Host
	t.Cleanup(func() {
		_ = listener.Close()
		w.pull(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			w.mu.Lock()
			if far, err := new(net.Dialer).DialContext(t.Context(), "tcp", database); err != nil {
				_ = near.Close()
			} else if w.open = append(w.open, near, far); !w.pulled {
				go io.Copy(near, far) //nolint:errcheck // it ends when either is closed
				go io.Copy(far, near) //nolint:errcheck // likewise
			}
			pulled := w.pulled
			if w.mu.Unlock(); pulled {
				w.pull(true)
			}
		}
	}()
	address.Host = listener.Addr().String()
	return w, address.String()
}

func (w *wire) pull(out bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.open {
		_ = conn.Close()
	}
	w.pulled, w.open = out, nil
}

func ask(t *testing.T, method, address, body string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	Check(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Zary-Guest": {"a key that only this guest has"}}
	answer, err := http.DefaultClient.Do(request)
	Check(t, err)
	t.Cleanup(func() { _ = answer.Body.Close() })
	return answer
}

func text(t *testing.T, answer *http.Response) string {
	t.Helper()
	body, err := io.ReadAll(answer.Body)
	Check(t, err)
	return answer.Status + " " + string(body)
}

// awaits reads a stream up to a line with that text, and reports whether one came before its end.
func awaits(stream *bufio.Scanner, text string) bool {
	for stream.Scan() {
		if strings.Contains(stream.Text(), text) {
			return true
		}
	}
	return false
}

func TestInstancesShareAMatchAndOutliveAnOutage(t *testing.T) {
	source := Postgres(t)
	w, through := lay(t, source)
	first, _, stopFirst := serve(t, "--db", source)
	second, _, stopSecond := serve(t, "--db", through)
	defer stopSecond()
	seek := text(t, ask(t, "POST", first+"/api/v1/seeks", `{"variant": "kubo", "length": 3, "level": 1}`))
	match := "/api/v1/matches/" + regexp.MustCompile(`"id":"(\w+)"`).FindStringSubmatch(seek)[1]

	stream := bufio.NewScanner(ask(t, "GET", second+match+"/state/changes", "").Body)
	awaits(stream, `"state":"waiting"`)
	ask(t, "POST", first+match+"/actions", `{"seq": 0, "action": {"type": "ready"}}`)
	stopFirst()
	for !awaits(stream, `"turn":0`) { // a stream ends when its instance may have missed something
		stream = bufio.NewScanner(ask(t, "GET", second+match+"/state/changes", "").Body)
	}

	w.pull(true)
	for _, path := range []string{match + "/state", "/clubs", "/healthz"} {
		Contains(t, text(t, ask(t, "GET", second+path, "")), "503", "database")
	}
	w.pull(false)
	Eventually(t, "the recovery", func() bool { return ask(t, "GET", second+match+"/state", "").StatusCode == http.StatusOK })
}
