package study_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// keepBusy has some accounts ask for one rollout after another, until stop is called.
func keepBusy(b *testing.B, url string, students []*Client) (stop func()) {
	ctx, cancel := context.WithCancel(b.Context())
	var asking sync.WaitGroup
	for _, student := range students {
		asking.Go(func() {
			for ctx.Err() == nil {
				request := lo.Must(http.NewRequestWithContext(ctx, http.MethodGet, url+"/api/v1/analysis/rollout?dice=43&games=1296", nil))
				request.Header.Set("Authorization", "Bearer "+student.Token)
				if answer, err := http.DefaultClient.Do(request); err == nil {
					Equal(b, "a rollout", answer.StatusCode, http.StatusOK)
					_ = answer.Body.Close()
				}
			}
		})
	}
	time.Sleep(300 * time.Millisecond)
	return func() {
		cancel()
		asking.Wait()
		time.Sleep(100 * time.Millisecond)
	}
}

// BenchmarkBesideAnalysis times a result, an online action and the computer's hint, by turns on a quiet server and on one
// that has eight rollouts to do. A hint waits for a core just as the computer's own move does.
func BenchmarkBesideAnalysis(b *testing.B) {
	const rounds, each, pause = 8, 40, 15 * time.Millisecond
	for name, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		b.Run(name, func(b *testing.B) {
			source := empty(b)
			s := NewSite(b, source, func(env *txn.Env) { env.Now = time.Now })
			s.URL = ServeApart(b, source)
			club, guest := s.Admin().Club("ararat", "A", "B"), s.AsGuest("G")
			students := lo.Times(8, func(i int) *Client { return s.Account(fmt.Sprint("Student", i)) })
			table := Sit("/matches/"+guest.Do("POST /seeks", Object{"variant": "long", "length": 99, "opponent": "this-device"}).ID(), guest, guest)
			computer := Sit("/matches/"+club.Do("POST /analysis/play", Object{"id": Opening}).ID(), club.Client, club.Client)
			computer.Act(0, "ready")
			state := table.Act(0, "ready")
			requests := map[string]func(){
				"result": func() { club.Play("A", "B", nil) },
				"action": func() {
					state = guest.Do("POST "+table.Path+"/actions", Object{"seq": state.At("seq"), "action": state.At("actions.0")}).JSON
				},
				"hint": func() { club.Get(computer.Path + "/hint") },
			}

			times := [2]map[string][]time.Duration{{}, {}}
			for round := range 2 * rounds {
				stop := keepBusy(b, s.URL, students[:round%2*len(students)])
				for what, request := range requests {
					for range each {
						time.Sleep(pause)
						began := time.Now()
						request()
						times[round%2][what] = append(times[round%2][what], time.Since(began))
					}
				}
				stop()
			}
			b.ReportMetric(0, "ns/op")
			for what := range requests {
				for busy, label := range []string{"quiet", "busy"} {
					sorted := slices.Sorted(slices.Values(times[busy][what]))
					b.ReportMetric(sorted[len(sorted)/2].Seconds()*1000, what+"-"+label+"-ms")
					b.ReportMetric(sorted[len(sorted)*95/100].Seconds()*1000, what+"-"+label+"-p95")
				}
			}
		})
	}
}
