package tournaments_test

import (
	"fmt"
	"path"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestTwentyWhoEnterAtOnceFillFlightsOfEight(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		for slug, inEvent := range map[string]bool{"alone": false, "in-event": true} {
			club, settings := s.Account(slug).Club(slug), Object{"starts_when": 8, "repeats": true, "fee": 10, "starts_at": ""}
			if inEvent {
				settings["event_id"] = club.Event(Object{"tables": 3})
			}
			first, people := club.Cup(0, settings), club.Roster(20)
			AtOnce(40, func(i int) { club.Do("POST "+first+"/entries", Object{"player_id": people[i/2]}) })
			Equal(t, "the flights", lo.Map(club.Flights(first), func(cup string, _ int) string {
				return fmt.Sprint(club.Get(cup).At("entries"), club.Get(cup).At("state"))
			}),
				[]string{"8running", "8running", "4registration"})
			Equal(t, "the balances", lo.CountValues(lo.Values(club.Balances())), map[int]int{-10: 20})
		}
	})
}

func TestWhoeverIsOutOfAFlightMayEnterTheNext(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		first := club.Cup(4, Object{"starts_when": 4, "repeats": true})
		m := club.Ready(first)[0]
		club.Do("POST "+ResultOf(m), WonBy(m, 0))
		for side, flight := range club.Flights(first) {
			entry := club.Do("POST "+first+"/entries", Object{"player_id": WonBy(m, side)["winner_id"]})
			Equal(t, "where the winner, and then the loser, are", entry.String("tournament_id"), path.Base(flight))
		}
		second := club.Flights(first)[1]
		club.Do("POST "+first+"/entries", Object{"name": "Late"})
		club.Do("POST "+second+"/start", nil)
		Equal(t, "flights after a short one", len(club.Flights(first)), 3)
	})
}

func TestACorrectionFollowsAFlightsWinner(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		main, flight := club.Cup(3, Object{"fee": 10, "registration_fee": 2}), club.Cup(0, Object{"starts_when": 2})
		club.Refused(422, "feeds_itself", "PATCH "+flight+"/links", Object{"feeds_id": path.Base(flight)})
		club.Do("PATCH "+flight+"/links", Object{"feeds_id": path.Base(main)})
		for _, name := range []string{"Ann", "Bob"} {
			club.Do("POST "+flight+"/entries", Object{"name": name})
		}
		final := club.Ready(flight)[0]
		expect := func(side int) {
			t.Helper()
			Equal(t, "the field", club.Items(main + "/entries").Strings("name")[3:], []string{final.String(fmt.Sprintf("sides.%d.name", side))})
			Equal(t, "those charged", len(club.Balances()), 3)
		}
		correct := func(side int, dependents string) Object {
			return lo.Assign(WonBy(final, side), Object{"dependents": dependents})
		}
		club.Do("POST "+ResultOf(final), WonBy(final, 0))
		expect(0)
		club.Do("PUT "+ResultOf(final), WonBy(final, 1))
		expect(1)
		club.Do("POST "+main+"/start", nil)
		club.Do("PUT "+ResultOf(final), WonBy(final, 0))
		expect(0)

		for _, m := range club.Ready(main) {
			club.Do("POST "+ResultOf(m), WonBy(m, 0))
		}
		club.Refused(409, "dependents", "PUT "+ResultOf(final), WonBy(final, 1))
		expect(0)
		club.Do("PUT "+ResultOf(final), correct(1, "replay"))
		expect(1)
		Equal(t, "matches to play again, and results that stay", []int{len(club.Ready(main)), len(club.Items(club.Path + "/matches"))}, []int{1, 3})
	})
}

func TestAFlightBuysALoserBackIn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		main := club.StartedCup(7, Object{"capacity": 7})
		lost := club.Ready(main)[1]
		club.Do("POST "+ResultOf(lost), WonBy(lost, 0))
		win := func(winner Object, loser string) {
			flight := club.Cup(0, Object{"starts_when": 2})
			club.Do("PATCH "+flight+"/links", Object{"feeds_id": path.Base(main)})
			id := club.Do("POST "+flight+"/entries", winner).String("player_id")
			club.Do("POST "+flight+"/entries", Object{"name": loser})
			club.Do("POST "+ResultOf(club.Ready(flight)[0]), Object{"winner_id": id})
		}
		win(Object{"player_id": WonBy(lost, 1)["winner_id"]}, "Ann")
		Equal(t, "the last entry", club.Items(main + "/entries")[7].At("player_id"), WonBy(lost, 1)["winner_id"])
		win(Object{"name": "Bob"}, "Cy")
		Equal(t, "what a director is told when no place is left", club.Notices()[0], "not-fed")
	})
}
