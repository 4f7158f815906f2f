package cli_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestMetricsAreServedApartFromTheSite(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		site, shown, _ := serve(t, "--db", db, "--metrics-addr", "127.0.0.1:0")
		read(t, request(t, "GET", site+"/clubs/secret-name", ""))
		read(t, request(t, "BREW", site+"/clubs", ""))
		request(t, "GET", site+"/play/changes", "")
		Equal(t, "on the site", request(t, "GET", site+"/metrics", "").StatusCode, 404)

		metrics := read(t, request(t, "GET", "http://"+shown.find(`"metrics":"(.*?)"`)+"/metrics", ""))
		Contains(t, metrics, `zary_requests_total{method="GET",route="/clubs/:slug",status="404"} 1`, `method="other"`,
			`zary_request_duration_seconds_count{route="/clubs/:slug"} 1`, "zary_streams 1", "zary_database_up 1", `zary_jobs{state="failed"} 0`,
			"zary_database_statements_total ", "zary_database_waiting ", "go_goroutines ")
		Equal(t, "a path among the labels", strings.Contains(metrics, "secret-name"), false)
	})
}

func TestAStoppingServerSaysSoAndStillAnswers(t *testing.T) {
	t.Parallel()
	site, _, stop := serve(t, "--db", SQLite(t), "--drain", "3s")
	ready := func() outcome { return run(t, "", "ready", "--addr", strings.TrimPrefix(site, "http://")) }
	Equal(t, "at first", ready(), outcome{out: "ready\n"})
	go stop()
	Eventually(t, "stopping", func() bool { return strings.Contains(ready().err, "503 Service Unavailable: stopping") })
	Equal(t, "a page meanwhile", request(t, "GET", site+"/clubs", "").StatusCode, 200)
	stop()
	Equal(t, "afterwards", ready().code, 1)
}

func TestARequestsIDIsInItsAnswerAndTheLog(t *testing.T) {
	t.Parallel()
	site, shown, _ := serve(t, "--db", SQLite(t))
	idFor := func(given string) string {
		id := request(t, "POST", site+"/api/v1/clubs", "", "X-Request-Id", given).Header.Get("X-Request-Id")
		Eventually(t, "logging "+id, func() bool { return shown.find(`"id":"(`+id+`)"`) != "" })
		return id
	}
	Equal(t, "a proxy's", idFor("proxy-12345"), "proxy-12345")
	if made, other := idFor(""), idFor("not <an> id at all"); len(made) != 16 || len(other) != 16 || made == other {
		t.Errorf("the ids made are %q and %q", made, other)
	}
}
