package online_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// seen is the part of a streamed state that a player needs to act.
type seen struct {
	Seq     int
	Turn    int
	Actions []json.RawMessage
	at      time.Time
}

// Each match makes an action every two seconds, and each player follows it on a stream. An action's
// time runs from when it was due to be sent until the opponent has the new state.
func BenchmarkOnlineMatches(b *testing.B) {
	const matches, every, rounds = 1000, 2 * time.Second, 15
	http.DefaultTransport.(*http.Transport).MaxIdleConnsPerHost = 100
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // the clients share the server's cores
	for _, db := range []struct {
		name  string
		empty func(testing.TB) string
	}{{"sqlite", SQLite}, {"postgres", Postgres}} {
		b.Run(db.name, func(b *testing.B) {
			source := db.empty(b)
			s := NewSite(b, source, func(env *txn.Env) { env.Now = time.Now })
			s.URL = ServeApart(b, source)

			tables, streams := make([]Table, matches), make([][2]chan seen, matches)
			for i := range tables {
				tables[i] = Meet(s.Account(fmt.Sprint("A", i)), s.Account(fmt.Sprint("B", i)), Object{"length": 25, "variant": []string{"short", "long"}[i%2]}).Begin()
				for side, player := range tables[i].Seats {
					_, next := follow(b, s, player, tables[i].Path+"/state/changes")
					streams[i][side] = make(chan seen, 1)
					go func() {
						for state := (seen{}); json.Unmarshal(next(), &state) == nil; state = (seen{}) {
							state.at = time.Now()
							streams[i][side] <- state
						}
					}()
				}
			}

			times, start := make([]time.Duration, matches*rounds), time.Now().Add(time.Second)
			AtOnce(matches, func(i int) {
				random, states := rand.New(rand.NewPCG(uint64(i), 1)), [2]seen{<-streams[i][0], <-streams[i][1]}
				due := start.Add(time.Duration(random.Int64N(int64(every))))
				for round := range rounds {
					time.Sleep(time.Until(due))
					side := states[0].Turn
					tables[i].Seats[side].Do("POST "+tables[i].Path+"/actions", Object{"seq": states[side].Seq, "action": states[side].Actions[0]})
					states = [2]seen{<-streams[i][0], <-streams[i][1]}
					times[i*rounds+round], due = states[1-side].at.Sub(due), due.Add(every)
				}
			})
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// The cost of one action, early and late in a match.
func BenchmarkOnlineAction(b *testing.B) {
	s := NewSite(b, SQLite(b))
	guest := s.AsGuest("One")
	table := Sit("/matches/"+guest.Do("POST /seeks", Object{"variant": "long", "length": 99, "opponent": "this-device"}).ID(), guest, guest)
	state := table.Act(0, "ready")
	act := func() {
		state = guest.Do("POST "+table.Path+"/actions", Object{"seq": state.At("seq"), "action": state.At("actions.0")}).JSON
	}
	for _, after := range []float64{0, 10_000} {
		for state.Number("seq") < after {
			act()
		}
		b.Run(fmt.Sprint("after-", after), func(b *testing.B) {
			for b.Loop() {
				act()
			}
		})
	}
}
