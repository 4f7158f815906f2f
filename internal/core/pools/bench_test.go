package pools_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var longResults = flag.Int("results", 1_000_000, "the results in the club of BenchmarkLongChanges")

// BenchmarkLongChanges makes each long change to a large club, and fails if a writer in another club waits over a second.
func BenchmarkLongChanges(b *testing.B) {
	for _, database := range []struct {
		name  string
		empty func(testing.TB) string
	}{{"sqlite", SQLite}, {"postgres", Postgres}} {
		b.Run(database.name, func(b *testing.B) {
			s := NewSite(b, database.empty(b))
			club, other := s.Admin().Club("ararat"), s.Account("Neighbour").Club("sevan", "Vera", "Gleb")
			beside := func(name string, change func()) {
				began, done := time.Now(), make(chan struct{})
				go func() {
					defer close(done)
					change()
				}()
				longest := longestWait(done, func() { other.Play("Vera", "Gleb", nil) })
				b.ReportMetric(longest.Seconds(), name+"-wait-s")
				b.ReportMetric(time.Since(began).Seconds(), name+"-s")
				if longest > time.Second {
					b.Errorf("%s: another club waited %v", name, longest)
				}
			}
			var made Reply
			table := randomTable(rand.New(rand.NewPCG(16, 1)), "Player ", 1000, *longResults)
			beside("import", func() { made = club.Do("POST "+club.Path+"/imports/results", table) })

			players := club.Items(club.Path + "/players?limit=3")
			oldest := club.Get("/matches/" + string(oldestResult(b, s, club)))
			beside("preview", func() { club.Do("POST "+ResultOf(oldest)+"/preview", WonBy(oldest, 1)) })
			beside("correction", func() { club.Do("PUT "+ResultOf(oldest), WonBy(oldest, 1)) })
			beside("merge", func() {
				club.Do("POST /players/"+players[0].ID()+"/merges", Object{"player_id": players[1].ID(), "partial": true})
			})
			beside("erasure", func() { club.Do("POST /players/"+players[2].ID()+"/erase", nil) })
			beside("undo", func() {
				club.Do("DELETE /imports/"+made.ID(), nil)
				s.Wait(0)
			})
			club.Do("POST "+club.Path+"/imports/results", table)
			beside("deletion", func() {
				club.Do(fmt.Sprint("DELETE ", club.Path, "?confirm=ararat"), nil)
				s.Wait(0)
			})
		})
	}
}

func oldestResult(b *testing.B, s *Site, club *Club) model.ID {
	pool := model.Pool{ClubID: model.ID(club.Get(club.Path).ID()), Variant: "short"}
	id, err := txn.Read(b.Context(), s.Env, func(tx *txn.Tx) (id model.ID, err error) {
		err = tx.Results().History(pool, store.Stretch{Limit: 1}, func(p model.Played) { id = p.ID })
		return id, err
	})
	Check(b, err)
	return id
}

// longestWait writes every 20 ms until done is closed.
func longestWait(done <-chan struct{}, write func()) (longest time.Duration) {
	for {
		select {
		case <-done:
			return longest
		case <-time.After(20 * time.Millisecond):
			began := time.Now()
			write()
			longest = max(longest, time.Since(began))
		}
	}
}
