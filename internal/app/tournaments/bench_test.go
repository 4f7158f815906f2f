package tournaments_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// BenchmarkLargeTournament times whole requests over loopback, on SQLite.
func BenchmarkLargeTournament(b *testing.B) {
	for _, size := range []struct {
		format          string
		entries, tables int
		played          int
	}{
		{"swiss-lives", 400, 200, 1000}, {"swiss", 4096, 0, 2048}, {"double-elimination", 4096, 0, 0}, {"round-robin", 128, 64, 0},
	} {
		b.Run(fmt.Sprint(size.format, "-", size.entries), func(b *testing.B) {
			s := NewSite(b, SQLite(b))
			club := s.Account("Owner").Club("ararat")
			cup := club.StartedCup(size.entries, Object{"format": size.format, "tables": size.tables})
			var open List
			report := func() {
				if len(open) == 0 {
					open = club.Items(cup + "/matches?limit=200&state=" + map[bool]string{true: "playing", false: "ready"}[size.tables > 0])
				}
				club.Do("POST "+ResultOf(open[0]), WonBy(open[0], len(open)%2))
				open = open[1:]
			}
			for range size.played {
				report()
			}
			b.Run("result", func(b *testing.B) {
				for b.Loop() {
					report()
				}
			})
			forget := func() { s.Clock.Advance(time.Second) } // the reading that would be used again
			b.Run("desk", func(b *testing.B) {
				for b.Loop() {
					forget()
					club.Get(cup + "/desk")
				}
			})
			page := func() {
				request, _ := http.NewRequestWithContext(b.Context(), http.MethodGet, s.URL+cup, nil)
				answer, err := http.DefaultClient.Do(request)
				if err != nil || answer.StatusCode != http.StatusOK {
					b.Error(answer, err)
					return
				}
				defer answer.Body.Close()
				_, _ = io.Copy(io.Discard, answer.Body)
			}
			b.Run("page", func(b *testing.B) {
				for b.Loop() {
					forget()
					page()
				}
			})
			b.Run("100-pages-at-once", func(b *testing.B) {
				for b.Loop() {
					forget()
					AtOnce(100, func(int) { page() })
				}
			})
		})
	}
}

// BenchmarkBoardResult enters the results of two Swisses in turn: one of 64 players, and one of 64 teams on 8 boards. Each
// mean includes the results that end a tie, and those that pair a round.
func BenchmarkBoardResult(b *testing.B) {
	for name, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		b.Run(name, func(b *testing.B) {
			club := NewSite(b, empty(b)).Account("Owner").Club("ararat")
			var singles, boards timedCup
			for n := 0; b.Loop(); n++ {
				singles.report(club, func() string { return club.StartedCup(64, Object{"format": "swiss"}) })
				boards.report(club, func() string {
					names := lo.Times(64, func(i int) string { return fmt.Sprint("T", n, "-", i) })
					cup, _ := club.TeamCup(strings.Join(names, " "), 8, Object{"format": "swiss", "boards": 8})
					return cup
				})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(singles.spent.Seconds()*1000/float64(b.N), "ms/single")
			b.ReportMetric(boards.spent.Seconds()*1000/float64(b.N), "ms/board")
			b.ReportMetric(float64(boards.spent)/float64(singles.spent), "times")
		})
	}
}

// timedCup is a tournament that starts afresh whenever it has ended, with the time that its results have taken.
type timedCup struct {
	path  string
	ready List
	spent time.Duration
}

func (c *timedCup) report(club *Club, start func() string) {
	if len(c.ready) == 0 && c.path != "" {
		c.ready = club.Ready(c.path)
	}
	if len(c.ready) == 0 {
		c.path = start()
		c.ready = club.Ready(c.path)
	}
	began := time.Now()
	club.Do("POST "+ResultOf(c.ready[0]), WonBy(c.ready[0], len(c.ready)%3%2))
	c.spent, c.ready = c.spent+time.Since(began), c.ready[1:]
}
