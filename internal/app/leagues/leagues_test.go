package leagues_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestALeagueGoesFromSeasonToSeason(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "division_size": 4, "promotions": 1, "starts_at": "2026-03-06T10:00", "break_days": 3}).ID()
		s.Wait(24 * time.Hour)
		Equal(t, "with nobody on the list", []any{club.Get(league).Number("season"), club.Notices()}, []any{0.0, []string{"season-put-off"}})

		for name := range strings.SplitSeq("ABCDEFGH", "") {
			club.Players[name] = club.Do("POST "+league+"/players", Object{"name": name}).String("player_id")
			s.Clock.Advance(time.Second)
		}
		AtOnce(3, func(int) { Equal(t, "status", club.Send("PUT "+league+"/seasons/1", nil).Status, 200) })
		club.Refused(409, "season_unfinished", "PUT "+league+"/seasons/2", nil)
		club.Refused(409, "other_season_next", "PUT "+league+"/seasons/3", nil)
		club.Member("X", "member").Do("POST "+league+"/players", nil)
		club.Do("DELETE "+league+"/players/"+club.Players["B"], nil)
		tables := func() (all []string) {
			for _, d := range club.Items(league + "/divisions") {
				all = append(all, strings.Join(slices.Sorted(slices.Values(d.List("standings").Strings("name"))), ""))
			}
			return all
		}
		Equal(t, "season 1", tables(), []string{"ABCD", "EFGH"})
		for _, end := range []string{"2026-03-08", "2026-03-15", "2026-03-22"} {
			for _, d := range club.Items(league + "/divisions") {
				club.PlayByAlphabet("/tournaments/" + d.String("tournament.id"))
			}
			if end != "2026-03-22" {
				s.WaitUntil(end + "T19:55:00Z")
			}
		}
		lower := club.Items(league + "/divisions")[1].List("standings")
		Equal(t, "who goes up", []any{lower[0].At("name"), lower[0].At("promoted"), lower[1].At("promoted")}, []any{"E", true, false})
		s.Wait(time.Hour)
		Equal(t, "the next start", club.Get(league).String("starts_at"), "2026-03-18T19:55:00Z")
		s.WaitUntil("2026-03-18T19:55:00Z")
		Equal(t, "season 2", []any{club.Get(league).Number("season"), tables()}, []any{2.0, []string{"ACDE", "FGHX"}})
		club.Refused(422, "not_for_league", "PATCH "+league, Object{"tournament": Object{"format": "swiss"}})
	})
}

func TestSeasonPointsFollowTheTournamentsThatCount(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		season := "/seasons/" + club.Do("POST "+club.Path+"/seasons", Object{"name": "Spring", "first_date": "2026-03-05", "last_date": "2026-03-06", "best": 2, "variant": "short"}).ID()
		finished := func(n int, changes Object) string {
			changes["format"] = "round-robin"
			cup := club.StartedCup(n, changes)
			club.PlayByAlphabet(cup)
			return cup
		}
		finished(4, Object{})
		finished(2, Object{})
		finished(4, Object{"variant": "long"})
		club.StartedCup(4, nil)
		s.WaitUntil("2026-03-06T19:59:00Z")
		last := finished(3, Object{})
		s.Wait(time.Minute)
		finished(4, Object{})
		Equal(t, "points", club.Items(season+"/standings").Ints("points"), []int{7, 5, 3, 1})

		for _, m := range club.Items(last + "/matches") {
			club.Do("PUT "+ResultOf(m), WonBy(m, max(0, strings.Compare(m.String("sides.1.name"), m.String("sides.0.name")))))
		}
		table := club.Items(season + "/standings")
		Equal(t, "after corrections", []any{table.Strings("name"), table.Ints("points"), table.Ints("place")}, []any{[]string{"P1", "P3", "P2", "P4"}, []int{6, 5, 5, 1}, []int{1, 2, 3, 4}})
		club.Refused(422, "ends_first", "PATCH "+season, Object{"last_date": "2026-01-01"})
	})
}

func TestALeagueWaitsOverADispute(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "break_days": 1}).ID()
		ann, boris := club.Member("Ann", "member"), club.Member("Boris", "member")
		ann.Do("POST "+league+"/players", nil)
		boris.Do("POST "+league+"/players", nil)
		club.Do("PUT "+league+"/seasons/1", nil)
		match := club.Ready("/tournaments/" + club.Items(league + "/divisions")[0].String("tournament.id"))[0]
		ann.Do("POST "+ResultOf(match), Object{"winner_id": club.Players["Ann"]})
		s.Wait(time.Hour)
		boris.Do("POST /sheets/"+match.ID()+"/dispute", nil)

		for range 3 {
			s.Wait(24 * time.Hour)
		}
		club.Refused(409, "season_disputed", "PUT "+league+"/seasons/2", nil)
		told := slices.DeleteFunc(club.Notices(), func(kind string) bool { return kind != "season-disputed" })
		Equal(t, "the season, and how often the director was told", []int{int(club.Get(league).Number("season")), len(told)}, []int{1, 1})

		club.Do("PUT "+ResultOf(match), Object{"winner_id": club.Players["Boris"]})
		s.Wait(time.Minute)
		Equal(t, "the season after the ruling", club.Get(league).Number("season"), 2.0)
	})
}
