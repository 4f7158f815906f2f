package federations_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/scheduler"
)

var clubCount = flag.Int("clubs", 200, "the clubs of BenchmarkFederation, each with 250 people and 5,000 matches")

const clubPeople, clubMatches, clubCups = 250, 5000, 20

// nation imports each club's results, deals them out to its tournaments, and sanctions those.
func nation(s *Site) (f *Federation, clubs []*Club) {
	f, dice := s.Admin().Federation("union"), rand.New(rand.NewPCG(22, 1))
	const header = "Register number,Name,Club,City,Sex,Born\n"
	var register, rosters []string
	for c := range *clubCount {
		club := f.Club(fmt.Sprint("club-", c))
		f.Affiliate(club)
		rows := lo.Times(clubPeople, func(i int) string {
			return fmt.Sprintf("%d,Player %[1]d,club-%d,City %d,%s,%d\n", 1+c*clubPeople+i, c, c%40, lo.Ternary(i%10 == 0, "f", "m"), 1950+i%60)
		})
		clubs, register, rosters = append(clubs, club), append(register, rows...), append(rosters, header+strings.Join(rows, ""))
	}
	for part := range slices.Chunk(register, 20_000) {
		f.Do("POST "+f.Path+"/imports/register", []byte(header+strings.Join(part, "")))
	}
	for c, club := range clubs {
		f.Do("POST "+club.Path+"/imports/players", []byte(rosters[c]))
		table := []byte("date,winner,loser,length\n")
		for i := range clubMatches {
			winner := dice.IntN(clubPeople)
			day, loser := time.Date(2016, 1, 1+i*3650/clubMatches, 0, 0, 0, 0, time.UTC), (winner+1+dice.IntN(clubPeople-1))%clubPeople
			table = fmt.Appendf(table, "%s,Player %d,Player %d,7\n", day.Format(time.DateOnly), 1+c*clubPeople+winner, 1+c*clubPeople+loser)
		}
		f.Do("POST "+club.Path+"/imports/results", table)
		cups := lo.Times(clubCups, func(i int) string {
			return fmt.Sprintf("WHEN %d THEN '%s'", i, strings.TrimPrefix(club.Cup(0, nil), "/tournaments/"))
		})
		s.Exec(fmt.Sprintf("UPDATE results SET tournament_id = CASE (seq - 1) / %d %s END WHERE club_id = '%s'", clubMatches/clubCups, strings.Join(cups, " "), club.Get(club.Path).ID()))
		f.Do("POST "+f.Path+"/rules", Object{"club": club.Slug()})
	}
	// Everybody also has an opponent in the next club, so that a correction reaches them all.
	for part := range slices.Chunk(lo.Range(len(register)), 20_000) {
		rows := lo.Map(part, func(i, _ int) string {
			return fmt.Sprintf("2016-06-01,Player %d,Player %d,7\n", 1+i, 1+(i*7919+clubPeople+1)%len(register))
		})
		f.Do(fmt.Sprint("POST ", f.Path, "/imports/matches?skip_bad_rows=true&name=Open+", part[0]), []byte("date,winner,loser,length\n"+strings.Join(rows, "")))
	}
	s.Exec("ANALYZE")
	s.Wait(0)
	return f, clubs
}

// BenchmarkFederation has the real scheduler, whose wake-ups are part of what is timed. Memory is the process's peak, on Linux.
func BenchmarkFederation(b *testing.B) {
	for _, database := range []struct {
		name  string
		empty func(testing.TB) string
	}{{"sqlite", SQLite}, {"postgres", Postgres}} {
		b.Run(database.name, func(b *testing.B) {
			s := NewSite(b, database.empty(b))
			f, clubs := nation(s)
			running, stop := context.WithCancel(b.Context())
			var scheduling sync.WaitGroup
			scheduling.Go(func() { scheduler.Run(running, s.Env, s.Log) })
			defer scheduling.Wait()
			defer stop()
			b.ReportMetric(0, "ns/op")

			untilListed := func(change func()) float64 {
				s.Clock.Advance(time.Second)
				began := time.Now()
				for change(); s.Count("federation_changes") > 0; {
					time.Sleep(20 * time.Millisecond)
				}
				f.Get(f.Path + "/leaderboard")
				return time.Since(began).Seconds()
			}
			b.ReportMetric(untilListed(func() {}), "first-list-s")
			debug.FreeOSMemory()
			Check(b, os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
			b.ReportMetric(peakMemory(b), "MB-before")
			oldest := lo.LastOrEmpty(f.Items(clubs[0].Path + "/matches?player_id=" + f.Items(clubs[0].Path + "/players?q=player")[0].ID()))
			loser := lo.Without(oldest.List("sides").Strings("player_id"), oldest.String("winner_id"))[0]
			b.ReportMetric(untilListed(func() { f.Do("PUT "+ResultOf(oldest), Object{"winner_id": loser}) }), "old-correction-s")
			b.ReportMetric(untilListed(func() { f.Do("PATCH "+f.Path, Object{"rating": Object{"formula": "danish"}}) }), "all-again-s")
			b.ReportMetric(peakMemory(b), "MB")

			sanctioned, plain := roundRobin(clubs[0], 1), roundRobin(clubs[1], 1+clubPeople)
			f.Do("DELETE "+plain+"/sanction", nil)
			counted, others := f.Ready(sanctioned), f.Ready(plain)
			report := func(match JSON) { f.Do("POST "+ResultOf(match), WonBy(match, 0)) }
			b.ReportMetric(slices.Max(lo.Times(5, func(i int) float64 { return untilListed(func() { report(counted[i]) }) })), "new-result-s")
			var with, without []float64
			for i := 5; i < len(counted); i++ {
				s.Clock.Advance(time.Millisecond)
				with, without = append(with, timed(func() { report(counted[i]) })), append(without, timed(func() { report(others[i]) }))
			}
			b.ReportMetric(median(with)/median(without), "sanctioned-times")
			untilListed(func() {})

			var slowest float64
			for query := range strings.FieldsSeq("active=true club=club-1 city=City+1 category=women category=under-25&club=club-1 q=player q=play+123 q=nobody established=true") {
				slowest = max(slowest, median(lo.Times(15, func(int) float64 {
					return timed(func() { f.Do("GET "+f.Path+"/leaderboard?limit=50&n="+strconv.Itoa(rand.Int())+"&"+query, nil) })
				})))
			}
			b.ReportMetric(slowest, "slowest-list-ms")
			b.ReportMetric(timed(func() { f.Get(f.Path + "/leaderboard?as_of=2020-01-01") }), "as-of-ms")
		})
	}
}

func roundRobin(club *Club, firstNumber int) string {
	cup := club.Cup(0, Object{"format": "round-robin"})
	for i := range 40 {
		club.Do("POST "+cup+"/entries", Object{"name": fmt.Sprint("Player ", firstNumber+i)})
	}
	club.Do("POST "+cup+"/start", nil)
	return cup
}

// timed is in milliseconds.
func timed(fn func()) float64 {
	began := time.Now()
	fn()
	return time.Since(began).Seconds() * 1000
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func peakMemory(b *testing.B) float64 {
	status, err := os.ReadFile("/proc/self/status")
	Check(b, err)
	return lo.Must(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)) / 1000
}
