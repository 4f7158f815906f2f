package tournaments_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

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
