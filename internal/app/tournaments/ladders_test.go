package tournaments_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// rungs is a ladder of members whose names are letters.
type rungs struct {
	*Club
	path string
	as   map[string]*Client
}

func ladderOf(s *Site, names string) rungs {
	club := s.Account("Owner").Club("ararat")
	path, as := club.Ladder(names)
	return rungs{Club: club, path: path, as: as}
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
