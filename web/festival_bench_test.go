package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// BenchmarkFestival times whole requests in an event of 1,000 people, 20 tournaments and 200 tables, and in one ten times
// that. Each tournament has 64 entries, so that some people play in two.
func BenchmarkFestival(b *testing.B) {
	for _, database := range []struct {
		name   string
		source func(testing.TB) string
	}{{"sqlite", SQLite}, {"postgres", Postgres}} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprint(database.name, "/", 1000*times), func(b *testing.B) {
				s := NewSite(b, database.source(b))
				club, event := largeFestival(s, times)
				var playing List
				b.Run("result", func(b *testing.B) {
					for b.Loop() {
						if len(playing) == 0 {
							b.StopTimer()
							playing = club.Get(event + "/desk").List("playing")
							b.StartTimer()
						}
						club.Do("POST "+ResultOf(playing[0]), WonBy(playing[0], 0))
						playing = playing[1:]
					}
				})
				if times > 1 {
					return
				}
				b.Run("desk", func(b *testing.B) {
					desk := visit(b, s, club.Client, "en")
					for b.Loop() {
						s.Clock.Advance(time.Second) // so that no reading is used again
						Equal(b, "the status", desk.get(event+"/desk").status, 200)
					}
				})
			})
		}
	}
}

func largeFestival(s *Site, times int) (_ *Club, path string) {
	club := s.Admin().Club("ararat")
	event := club.Event(Object{"tables": 200 * times})
	var cups []string
	for i := range 20 * times {
		cups = append(cups, club.Cup(0, Object{"event_id": event, "starts_at": "", "format": "consolation", "priority": i % 4, "fee": 10}))
		names := lo.Times(64, func(j int) string { return fmt.Sprint("Player ", (50*i+j)%(1000*times)) })
		club.Do("POST "+club.Path+"/imports/entries?tournament_id="+strings.TrimPrefix(cups[i], "/tournaments/"), []byte("name\n"+strings.Join(names, "\n")))
	}
	for _, cup := range cups {
		club.Do("POST "+cup+"/start", nil)
	}
	return club, "/events/" + event
}
