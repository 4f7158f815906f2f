package cli_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"math"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/zaryclub/zary/internal/cli"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

type outcome struct {
	code     int
	out, err string
}

func run(t testing.TB, in string, args ...string) outcome {
	var out, err bytes.Buffer
	code := cli.Run(t.Context(), args, cli.Terminal{In: strings.NewReader(in), Out: &out, Err: &err})
	return outcome{code, out.String(), err.String()}
}

// screen is output that a test reads while a command writes it.
type screen struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *screen) find(pattern string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if found := regexp.MustCompile(pattern).FindStringSubmatch(s.text.String()); found != nil {
		return found[1]
	}
	return ""
}

// serve runs a server until stop is called, which checks that it ends cleanly.
func serve(t *testing.T, args ...string) (site string, shown *screen, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	shown = &screen{}
	code := make(chan int, 1)
	go func() {
		code <- cli.Run(ctx, append([]string{"serve", "--addr", "127.0.0.1:0", "--log-format", "json"}, args...), cli.Terminal{Out: shown, Err: shown})
	}()
	Eventually(t, "serving", func() bool { return len(code) > 0 || shown.find(`"msg":"(serving)"`) != "" })
	stop = sync.OnceFunc(func() {
		cancel()
		Equal(t, "exit code after "+shown.find(`(?s)(.*)`), <-code, 0)
	})
	t.Cleanup(stop)
	return "http://" + shown.find(`"addr":"(.*?)"`), shown, stop
}

func request(t *testing.T, method, address, body string, header ...string) *http.Response {
	t.Helper()
	r, err := http.NewRequestWithContext(context.Background(), method, address, strings.NewReader(body))
	Check(t, err)
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	answer, err := http.DefaultTransport.RoundTrip(r)
	Check(t, err)
	t.Cleanup(func() { _ = answer.Body.Close() })
	return answer
}

func read(t *testing.T, answer *http.Response) string {
	t.Helper()
	text, err := io.ReadAll(answer.Body)
	Check(t, err)
	return string(text)
}

func TestTheFirstStartOffersSetupOnce(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		site, shown, stop := serve(t, "--db", db, "--base-url", "https://nardy.example.org/")
		link := shown.find(`https://nardy.example.org(/setup/\w+)`)
		setUp := func(nick string) *http.Response {
			form := url.Values{"nick": {nick}, "email": {nick + "@example.org"}, "password": {"six and five"}, "accept_terms": {"on"}}
			return request(t, "POST", site+link, form.Encode(), "Content-Type", "application/x-www-form-urlencoded")
		}
		Contains(t, setUp("first").Header.Get("Set-Cookie"), "zary_session=", "HttpOnly", "Secure")
		Equal(t, "a second use", setUp("second").StatusCode, 404)
		Equal(t, "HEAD /healthz", request(t, "HEAD", site+"/healthz", "").StatusCode, 200)

		token := run(t, "", "token", "FIRST", "--db", db).out
		Contains(t, read(t, request(t, "GET", site+"/api/v1/me", "", "Authorization", "Bearer "+strings.TrimSuffix(token, "\n"))), `"admin":true`)
		added := run(t, "", "user", "add", "Анна", "--db", db, "--base-url", site).out
		Contains(t, read(t, request(t, "GET", strings.TrimSpace(added), "")), `value="Анна"`)
		stop()
		Equal(t, "the link in the log", shown.find(`"route":"(`+link+`)`), "")

		_, shown, _ = serve(t, "--db", db)
		Equal(t, "a link at the next start", shown.find(`(/setup/)`), "")
	})
}

func TestTheDemo(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		for range 2 { // the second start finds it filled
			site, shown, stop := serve(t, "--demo", "--db", db)
			var session struct{ Token string }
			signIn := `{"login": "Timur", "password": "` + shown.find(`Timur with the password (\w+)`) + `"}`
			Check(t, json.Unmarshal([]byte(read(t, request(t, "POST", site+"/api/v1/sessions", signIn))), &session))
			Contains(t, read(t, request(t, "GET", site+"/api/v1/me/agenda", "", "Authorization", "Bearer "+session.Token)), `"next_match"`)
			Equal(t, "finished tournaments", strings.Count(read(t, request(t, "GET", site+"/api/v1/clubs/ararat/tournaments", "")), `"finished"`), 11)

			// An open page must not hold up the shutdown.
			stream := request(t, "GET", site+"/clubs/ararat/changes", "")
			stop()
			Contains(t, read(t, stream), "event: change")
		}
	})
}

func TestTheDemoLeavesOtherDataAlone(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		run(t, "", "user", "add", "Anna", "--db", db)
		refused := run(t, "", "serve", "--demo", "--addr", "127.0.0.1:0", "--db", db)
		Equal(t, "exit code", refused.code, 1)
		Contains(t, refused.err, "holds other data")
		Contains(t, run(t, "", "token", "Anahit", "--db", db).err, "No account has the nickname Anahit")
	})
}

func TestRatings(t *testing.T) {
	const table = "date,winner,loser,length\n2026-01-01,Анна,Boris,9\n"
	var players []map[string]any
	Check(t, json.Unmarshal([]byte(run(t, table, "ratings", "-", "--json", "--start", "1800", "--no-ramp").out), &players))
	players[0]["rating"] = math.Round(players[0]["rating"].(float64)*1000) / 1000
	Equal(t, "the best", players[0], map[string]any{"name": "Анна", "rating": 1806.0, "experience": 9.0, "wins": 1.0, "losses": 0.0})
	Contains(t, run(t, table, "ratings", "-").out, "1529.5", "Анна")
}

func TestMistakesAreExplained(t *testing.T) {
	for want, args := range map[string][]string{
		"unexpected argument":    {"frobnicate"},
		"no such file":           {"ratings", "missing.csv"},
		"--start: ":              {"ratings", "-", "--start", "NaN"},
		"--date-order: Line 2":   {"ratings", "-"},
		"\n\tLine 2: “x” is no":  {"ratings", "-", "--date-order", "dmy"},
		"there is no database":   {"token", "Anna", "--db", SQLite(t)},
		"a scheme and a host":    {"serve", "--base-url", "example.org/zary"},
		"--trusted-proxies: ":    {"serve", "--trusted-proxies", "nginx"},
		"need --base-url":        {"serve", "--telegram-token", "1:a"},
		"--smtp and --mail-from": {"serve", "--base-url", "https://zary.test", "--mail-from", "club@zary.test"},
		`--rate-limit: give a whole number, 0 or more, and not "-5"`:  {"serve", "--rate-limit", "-5"},
		`--backup-keep: give a whole number, 0 or more, and not "-1"`: {"serve", "--backup-keep=-1"},
		"mysql:// is not": {"user", "add", "Anna", "--db", "mysql://db"},
	} {
		got := run(t, "date,winner,loser,length\n01/02/2026,A,B,x\n", args...)
		Contains(t, got.err, want)
		Equal(t, "it fails, and prints nothing else", got.code != 0 && got.out == "", true)
	}
}
