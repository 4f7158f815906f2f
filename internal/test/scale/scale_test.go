package scale

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var only = flag.String("only", "", "measure only the addresses that match this `expression`")

var sizes = [2]size{{500, 20_000, 10_000, 50}, {5000, 200_000, 100_000, 500}}

// running is a club on a site.
type running struct {
	club
	site *Site
}

type answer struct {
	status, bytes int
	took          time.Duration
}

// ask times a request. It goes straight to the handler, so that no network hides a difference.
func (r running) ask(method, address, token string) answer {
	// A shared reading holds only within its second, so this one is made afresh.
	r.site.Clock.Advance(time.Second)
	request := httptest.NewRequestWithContext(context.Background(), method, r.fill(address), nil)
	if method != http.MethodGet {
		request.URL.RawQuery = ""
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
		request.AddCookie(&http.Cookie{Name: "zary_session", Value: token})
	}
	response, began := httptest.NewRecorder(), time.Now()
	r.site.Handler.ServeHTTP(response, request)
	took := time.Since(began)
	return answer{response.Code, unpackedSize(response.Body.Bytes()), took}
}

// unpackedSize counts what is in a workbook or another ZIP, since packing hides how many rows it has.
func unpackedSize(body []byte) int {
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		return len(body)
	}
	return lo.SumBy(archive.File, func(f *zip.File) int { return int(f.FileInfo().Size()) })
}

// readers lists the callers to whom an address shows something. An administrator is tried only if nobody else will do.
func (r running) readers(t testing.TB, address string) (callers []string) {
	shown := http.StatusOK
	if strings.Contains(address, "/tables/") { // A table's address leads on to its match.
		shown = http.StatusSeeOther
	}
	var statuses []int
	for _, caller := range []string{"guest", "member", "owner", "admin"} {
		if caller == "admin" && len(callers) > 0 {
			break
		}
		status := r.ask(http.MethodGet, address, r.Tokens[caller]).status
		if statuses = append(statuses, status); status == shown {
			callers = append(callers, caller)
		}
	}
	if len(callers) == 0 {
		t.Errorf("%s shows nobody anything (%v): give it a subject in addSubjects, or an entry in addresses", address, statuses)
	}
	return callers
}

// join times a new account's joining, with the search for its old row of the roster that follows.
func (r running) join() answer {
	token := r.site.Account("New " + rand.Text()).Token
	joined := r.ask(http.MethodPost, api+"/clubs/{slug}/members", token)
	joined.took += r.ask(http.MethodGet, api+"/clubs/{slug}/claimable-players", token).took
	return joined
}

func TestEveryRouteCanBeMeasured(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		r := running{build(t, s, size{20, 100, 50, 5}), s}
		for _, address := range everyAddress(t, s.Handler) {
			r.readers(t, address)
		}
		Equal(t, "joining", r.join().status, http.StatusCreated)
	})
}

func TestAMeasuredAnswerIsNotAReusedOne(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	s.Admin().Club("ararat")
	r := running{site: s}
	for range 2 {
		before := s.Env.DB.Statements()
		Equal(t, "status", r.ask(http.MethodGet, api+"/clubs/ararat/leaderboard", "").status, http.StatusOK)
		Equal(t, "whether it read the database", s.Env.DB.Statements() > before, true)
	}
}

// BenchmarkEveryRoute prints what each address costs in both clubs, and fails on one that grows too much.
func BenchmarkEveryRoute(b *testing.B) {
	for _, database := range []string{"sqlite", "postgres"} {
		b.Run(database, func(b *testing.B) {
			clubs, wanted := [2]running{open(b, database, sizes[0]), open(b, database, sizes[1])}, regexp.MustCompile(*only)
			for b.Loop() {
				fmt.Printf("%9s %9s %6s %6s\n", "small, ms", "large, ms", "ratio", "limit")
				for _, address := range everyAddress(b, clubs[0].site.Handler) {
					if !wanted.MatchString(address) {
						continue
					}
					for _, caller := range clubs[0].readers(b, address) {
						compare(b, clubs, caller, address, func(r running) answer { return r.ask(http.MethodGet, address, r.Tokens[caller]) })
					}
				}
				if wanted.MatchString("joining") {
					compare(b, clubs, "new", "joining", running.join)
				}
			}
		})
	}
}

// compare asks both clubs by turns, and goes by the least time of each, which other work on the machine cannot lower.
// What is over its limit is asked for longer, so that one slow spell does not fail it.
func compare(b *testing.B, clubs [2]running, caller, address string, ask func(running) answer) {
	const fewest, most, enough, patience = 3, 30, 200 * time.Millisecond, 3 * time.Second
	var least [2]answer
	over := func() bool {
		return float64(least[1].took)/float64(least[0].took) > allowed(address, least[0], least[1])
	}
	runtime.GC()
	for round, began := 0, time.Now(); round < fewest || round < most && time.Since(began) < enough || over() && time.Since(began) < patience; round++ {
		for i, r := range clubs {
			if got := ask(r); round == 0 || got.took < least[i].took {
				least[i] = got
			}
		}
	}
	small, large := least[0], least[1]
	ratio, limit := float64(large.took)/float64(small.took), allowed(address, small, large)
	line := fmt.Sprintf("%9.2f %9.2f %6.2f %6.1f  %-6s %s", small.took.Seconds()*1000, large.took.Seconds()*1000, ratio, limit, caller, address)
	switch {
	case small.status != large.status:
		b.Errorf("%s answers the %s %d in one club and %d in the other", address, caller, small.status, large.status)
	case over():
		line += "  MISS"
		b.Fail()
	}
	fmt.Println(line)
}

// allowed is how many times more an address may cost in the large club. Where that is the growth of something
// else, an exactly proportional cost would fail half the time, so a quarter is added.
func allowed(address string, small, large answer) float64 {
	const slack = 1.25
	switch {
	case replays.MatchString(address):
		return slack * float64(sizes[1].results) / float64(sizes[0].results)
	case whole.MatchString(address):
		return max(2, slack*float64(large.bytes)/float64(small.bytes))
	}
	return 2
}
