package api_test

import (
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestSimultaneousRequestsPairARoundOnce(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, db string) {
		club := NewSite(t, db).Account("Owner").Club("ararat")
		cup := club.StartedCup(10, Object{"format": "swiss", "tables": 3})
		// A second instance on the same database has only what was stored.
		other := NewSite(t, db).Admin()
		both := []*Client{club.Client, other}

		round := club.Items(cup + "/matches")
		AtOnce(10, func(i int) {
			Equal(t, "a result", both[i%2].Send("POST "+ResultOf(round[i/2]), WonBy(round[i/2], 0)).Status, 200)
		})
		club.Do("PATCH "+cup, Object{"manual_rounds": true})
		for _, match := range club.Items(cup + "/matches")[5:] {
			club.Do("POST "+ResultOf(match), WonBy(match, 0))
		}
		club.Refused(409, "other_round_next", "PUT "+cup+"/rounds/4", nil)
		AtOnce(6, func(i int) { Equal(t, "opening", both[i%2].Send("PUT "+cup+"/rounds/3", nil).Status, 200) })

		matches := other.Items(cup + "/matches")
		Equal(t, "rounds", matches.Ints("round"), slices.Concat(slices.Repeat([]int{1}, 5), slices.Repeat([]int{2}, 5), slices.Repeat([]int{3}, 5)))
		Equal(t, "tables", matches[10:].Ints("table"), []int{1, 2, 3, 0, 0})
	})
}

// S3: the timer and the director start round 3 together, a client retries, and the server restarts.
func TestSimultaneousOpeningsMakeOneRound(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s := NewSite(t, source)
		club := s.Account("Owner").Club("ararat")
		for _, format := range []string{"swiss", "round-robin"} {
			cup := club.StartedCup(8, Object{"format": format, "round_mode": "fixed", "round_schedule": "0 * * * *"})
			club.PlayOut(cup)
			s.Wait(time.Hour)
			club.PlayOut(cup)
			s.Clock.Advance(time.Hour)
			restarted := NewSite(t, source, func(env *txn.Env) { env.Now = s.Clock.Now })
			AtOnce(6, func(i int) {
				if i%2 == 0 {
					Equal(t, "status", club.Send("PUT "+cup+"/rounds/3", nil).Status, 200)
				} else {
					[]*Site{s, restarted}[i/2%2].Wait(0)
				}
			})
			Equal(t, format+": rounds open", club.Ready(cup).Ints("round"), []int{3, 3, 3, 3})
			Equal(t, "the next", club.Get(cup).String("next_round_at"), s.Clock.Now().Add(time.Hour).Format(time.RFC3339))
			club.Do("POST "+cup+"/cancel", nil)
		}
	})
}

func TestSimultaneousChallengesLeaveOneOpen(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		ladder, as := club.Ladder("ABCD")
		AtOnce(3, func(i int) {
			as["BCD"[i:i+1]].Send("POST "+ladder+"/challenges", Object{"defender_id": club.Players["A"]})
		})
		Equal(t, "challenges", len(club.Ready(ladder)), 1)
	})
}

func checkHall(t *testing.T, matches List) {
	taken := map[any]bool{}
	for _, m := range matches {
		for _, thing := range []any{m.At("table"), m.At("sides.0.name"), m.At("sides.1.name")} {
			if taken[thing] {
				t.Errorf("%v has two running matches", thing)
			}
			taken[thing] = true
		}
	}
}

func TestSimultaneousResultsNeverShareATable(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		id := club.Event(Object{"tables": 5})
		cups := []string{club.Cup(12, Object{"event_id": id}), club.Cup(12, Object{"event_id": id, "format": "swiss", "rounds": 2}), club.Cup(5, Object{"event_id": id, "format": "round-robin"})}
		s.WaitUntil("2026-03-14T06:00:00Z")
		for matches := club.Playing(cups...); len(matches) > 0; matches = club.Playing(cups...) {
			checkHall(t, matches)
			AtOnce(len(matches), func(i int) {
				Equal(t, "status", club.Send("POST "+ResultOf(matches[i]), WonBy(matches[i], 0)).Status, 200)
			})
		}
		Equal(t, "states", club.Get("/events/"+id).List("tournaments").Strings("state"), []string{"finished", "finished", "finished"})
	})
}
