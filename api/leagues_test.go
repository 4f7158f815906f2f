package api_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// byAlphabet has the player whose name comes first win every match that is ready.
func byAlphabet(club *Club, cup string) {
	for ready := club.Ready(cup); len(ready) > 0; ready = club.Ready(cup) {
		for _, m := range ready {
			club.Do("POST "+ResultOf(m), WonBy(m, max(0, strings.Compare(m.String("sides.0.name"), m.String("sides.1.name")))))
		}
	}
}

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
				byAlphabet(club, "/tournaments/"+d.String("tournament.id"))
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

// rungs is a ladder of members whose names are letters.
type rungs struct {
	*Club
	path string
	as   map[string]*Client
}

func ladderOf(s *Site, names string) rungs {
	l := rungs{Club: s.Account("Owner").Club("ararat"), as: map[string]*Client{}}
	l.path = "/tournaments/" + l.Do("POST "+l.Path+"/ladders", Object{"name": "Ladder"}).ID()
	for name := range strings.SplitSeq(names, "") {
		l.as[name] = l.Member(name, "member")
		l.as[name].Do("POST "+l.path+"/entries", nil)
	}
	return l
}

func (l rungs) order() string { return strings.Join(l.Items(l.path+"/standings").Strings("name"), "") }

func (l rungs) challenge(pair string) string {
	return "/matches/" + l.as[pair[:1]].Do("POST "+l.path+"/challenges", Object{"defender_id": l.Players[pair[1:]]}).ID()
}

func (l rungs) refused(code, pair string) {
	l.as[pair[:1]].Refused(409, code, "POST "+l.path+"/challenges", Object{"defender_id": l.Players[pair[1:]]})
}

func TestClimbingALadder(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		l := ladderOf(s, "ABCDE")
		l.refused("out_of_reach", "EA")
		l.refused("out_of_reach", "AB")
		l.refused("out_of_reach", "BB")
		first := l.challenge("EB")
		l.refused("challenge_open", "EC")
		l.refused("challenge_open", "CB")
		Equal(t, "who is told", [][]string{l.as["E"].Notices(), l.as["B"].Notices()}, [][]string{nil, {"challenged"}})
		l.as["E"].Do("POST "+first+"/result", Object{"winner_id": l.Players["E"], "loser_score": 3})
		Equal(t, "after a win", []any{l.order(), len(l.Board()), l.Get(l.path).At("state")}, []any{"AEBCD", 2, "running"})
		l.refused("pair_resting", "BE")

		s.Wait(time.Minute)
		l.as["B"].Do("POST "+l.challenge("DB")+"/challenge/decline", nil)
		Equal(t, "after a refusal", []any{l.order(), l.as["D"].Notices()}, []any{"AEDBC", []string{"challenge-forfeited"}})
		l.Do("PUT "+first+"/result", Object{"winner_id": l.Players["B"]})
		Equal(t, "after a correction of the first", l.order(), "ADBCE")

		ignored, accepted := l.challenge("DA"), l.challenge("EC")
		l.as["C"].Do("POST "+accepted+"/proposals", Object{"starts_at": "2026-03-07T12:00"})
		l.as["E"].Refused(409, "challenge_accepted", "DELETE "+accepted+"/challenge", nil)
		l.Refused(409, "challenge_open", "DELETE "+first+"/result", nil)
		s.Wait(7 * 24 * time.Hour)
		Equal(t, "after a week", []any{l.order(), l.Get(ignored).At("outcome"), len(l.Items(l.Path + "/overdue"))}, []any{"DABCE", "walkover", 1})
		l.Do("DELETE "+accepted+"/challenge", nil)
		l.challenge("EB")
	})
}

func TestLeavingAndClosingALadder(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		l := ladderOf(s, "ABC")
		match, entry := l.challenge("CA"), l.path+"/entries/"+l.Items(l.path + "/entries")[0].ID()
		l.Refused(409, "unresolved", "POST "+l.path+"/close", nil)
		l.as["A"].Do("DELETE "+entry, nil)
		l.Refused(409, "not_for_ladder", "POST "+entry+"/reinstate", nil)
		l.as["A"].Do("POST "+l.path+"/entries", nil)
		Equal(t, "the rungs", []any{l.order()[:3], l.Get(match).At("outcome")}, []any{"CBA", "walkover"})
		l.Refused(409, "not_for_ladder", "DELETE "+l.path+"/draw", nil)
		l.Refused(422, "not_for_ladder", "PATCH "+l.path, Object{"round_mode": "fixed"})
		l.Do("PATCH "+l.path, Object{"reach": 1, "match_length": 3})
		l.refused("out_of_reach", "AC")
		l.Get(l.path + "/desk")
		Equal(t, "closed", l.Do("POST "+l.path+"/close", nil).String("winner_id"), l.Players["C"])
		l.refused("tournament_finished", "AB")
		l.Do("POST "+l.path+"/reopen", nil)
		Equal(t, "a new challenge's length", l.Get(l.challenge("AB")).Number("length"), 3)
	})
}

func TestSimultaneousChallengesLeaveOneOpen(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		l := ladderOf(s, "ABCD")
		AtOnce(3, func(i int) {
			l.as["BCD"[i:i+1]].Send("POST "+l.path+"/challenges", Object{"defender_id": l.Players["A"]})
		})
		Equal(t, "challenges", len(l.Ready(l.path)), 1)
	})
}

func TestSeasonPointsFollowTheTournamentsThatCount(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		season := "/seasons/" + club.Do("POST "+club.Path+"/seasons", Object{"name": "Spring", "first_date": "2026-03-05", "last_date": "2026-03-06", "best": 2, "variant": "short"}).ID()
		finished := func(n int, changes Object) string {
			changes["format"] = "round-robin"
			cup := started(club, n, changes)
			byAlphabet(club, cup)
			return cup
		}
		finished(4, Object{})
		finished(2, Object{})
		finished(4, Object{"variant": "long"})
		started(club, 4, nil)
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
