package results_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestADisputeHoldsWhatDependsOnIt(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := club.CupOfMembers(4, Object{"fee": 10})
		semis := club.Ready(cup)
		first, second, sheet := SidesOf(semis[0], as)
		second.Notices()
		first.Do("POST "+ResultOf(semis[0]), WonBy(semis[0], 0))
		Equal(t, "the opponent is asked", []any{second.Notices(), second.Items("/me/sheets").Strings("state")}, []any{[]string{"result-to-confirm"}, []string{"reported"}})
		first.Refused(403, "not_your_answer", "POST "+sheet+"/confirm", nil)
		second.Refused(409, "sheet_moved_on", "POST "+sheet+"/dispute", Object{"report_seq": 2})
		second.Do("POST "+sheet+"/dispute", Object{"objection": "I won"})
		Equal(t, "the director is told", []any{club.Notices(), club.Items(club.Path + "/unsettled").Strings("objection")}, []any{[]string{"result-disputed"}, []string{"I won"}})
		Equal(t, "what a guest sees of it", s.Guest().Get(sheet).At("objection"), nil)

		club.Do("POST "+ResultOf(semis[1]), WonBy(semis[1], 0))
		final := club.Items(cup + "/matches")[2]
		Equal(t, "the final", []any{final.At("state"), final.At("suspended")}, []any{"waiting", true})
		club.Refused(409, "match_suspended", "POST "+ResultOf(final), WonBy(final, 0))
		club.Do("PUT "+ResultOf(semis[0]), WonBy(semis[0], 1))
		Equal(t, "the queue", len(club.Items(club.Path+"/unsettled")), 0)
		Contains(t, fmt.Sprint(first.Notices()), "result-settled")

		// The final ends the tournament, and its dispute takes the prize back until it is settled.
		final = club.Ready(cup)[0]
		first, second, sheet = SidesOf(final, as)
		winner := final.String("sides.0.name")
		first.Do("POST "+ResultOf(final), WonBy(final, 0))
		Equal(t, "paid", club.Balances()[winner], 30)
		second.Do("POST "+sheet+"/dispute", nil)
		Equal(t, "held", []any{club.Balances()[winner], club.Get(cup).At("state")}, []any{-10, "finished"})
		club.Refused(409, "no_such_ruling", "POST "+sheet+"/reopen", nil)
		club.Do("POST "+sheet+"/uphold", nil)
		Equal(t, "paid again", club.Balances()[winner], 30)
		second.Refused(409, "nothing_to_answer", "POST "+sheet+"/dispute", nil)
	})
}

func TestADisputeHoldsTheNextRoundAndTheEnd(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup, as := club.CupOfMembers(4, Object{"format": "swiss", "rounds": 2})
	for range 2 {
		match := club.Ready(cup)[0]
		first, second, sheet := SidesOf(match, as)
		first.Do("POST "+ResultOf(match), WonBy(match, 0))
		second.Do("POST "+sheet+"/dispute", nil)
		Equal(t, "played, and the state", []any{club.PlayOut(cup), club.Get(cup).At("state")}, []any{1, "running"})
		second.Do("POST "+sheet+"/confirm", nil)
	}
	Equal(t, "state", club.Get(cup).String("state"), "finished")

	cup, as = club.CupOfMembers(2, nil)
	match := club.Ready(cup)[0]
	first, second, sheet := SidesOf(match, as)
	first.Do("POST "+ResultOf(match), WonBy(match, 0))
	s.Clock.Advance(7 * 24 * time.Hour)
	second.Refused(409, "nothing_to_answer", "POST "+sheet+"/dispute", nil)
	Equal(t, "a week's silence", []any{second.Get(sheet).At("state"), len(second.Items("/me/sheets"))}, []any{"settled", 0})
}

func TestATournamentMayWaitForConfirmation(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := club.CupOfMembers(4, Object{"confirm_results": true, "match_length": 3})
		match, other := club.Ready(cup)[0], club.Ready(cup)[1]
		first, second, sheet := SidesOf(match, as)
		Equal(t, "reported", first.Do("POST "+ResultOf(match), WonBy(match, 1)).String("sheet_state"), "reported")
		first.Do("POST "+sheet+"/reopen", nil)
		reported := s.Clock.Now()
		first.Do("POST "+ResultOf(match), Object{"transcript": Transcript("x", "y"), "left_id": match.At("sides.0.player_id")})
		winner := second.Get(sheet).String("winner_id")
		Equal(t, "rated so far", len(club.Board()), 0)
		second.Refused(409, "other_report", "POST "+ResultOf(match), Object{"winner_id": winner, "loser_score": 0})
		s.Clock.Advance(time.Hour)
		agreed := second.Do("POST "+ResultOf(match), Object{"winner_id": winner})
		Equal(t, "the same result confirms", []any{agreed.At("state"), agreed.At("has_transcript"), agreed.At("played_at")}, []any{"finished", true, reported.Format(time.RFC3339)})

		first, _, _ = SidesOf(other, as)
		first.Do("POST "+ResultOf(other), WonBy(other, 0))
		Equal(t, "the queue", len(club.Items(club.Path+"/unsettled")), 1)
		club.Do("DELETE "+EntryOf(cup, other, 1), nil)
		Equal(t, "the queue after a withdrawal", len(club.Items(club.Path+"/unsettled")), 0)
	})
}

func TestAMoneySession(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		session := Object{"variant": "short", "player_ids": []string{club.Players["Anna"], club.Players["Boris"]}, "stake": 5, "length": 0, "rules": Object{"jacoby": true, "beaver": true, "auto_doubles": 1}}
		sheet := "/sheets/" + anna.Do("POST "+club.Path+"/sheets", session).ID()
		Equal(t, "a guest", s.Guest().Send("GET "+sheet, nil).Status, 401)
		Equal(t, "the amount", anna.Tap(sheet, "double:1 beaver:0 win:0:mars tie win:1:mars finish").Number("amount"), 30)
		boris.Do("POST "+sheet+"/dispute", nil)
		anna.Refused(403, "needs_role", "POST "+sheet+"/reopen", nil)
		club.Refused(409, "sheets_at_stake", "PATCH "+club.Path, Object{"stakes": false})
		club.Do("POST "+sheet+"/reopen", nil)
		boris.Refused(403, "needs_role", "POST "+sheet+"/discard", nil)
		boris.Tap(sheet, "win:1:drop finish")
		anna.Do("POST "+sheet+"/confirm", nil)
		Equal(t, "confirmed", []any{club.Balances(), len(club.Board())}, []any{map[string]int{"Anna": 25, "Boris": -25}, 0})
		anna.Refused(403, "needs_role", "POST "+sheet+"/reopen", nil)
		club.Do("POST "+sheet+"/discard", nil)
		Equal(t, "discarded", len(club.Balances()), 0)

		delete(session, "length")
		games := func(cubes ...int64) Object {
			session["games"] = lo.Map(cubes, func(cube int64, _ int) Object {
				return Object{"winner_id": club.Players["Anna"], "kind": "oin", "cube": cube}
			})
			return session
		}
		enter := "POST " + club.Path + "/money-sessions"
		club.Refused(422, "no_games", enter, games())
		Contains(t, club.Refused(422, "game_too_large", enter, games(1, 1<<37, 1<<37)).Text, "Game 3")
		Contains(t, club.Refused(422, "game_too_large", enter, games(1<<62, 1<<62)).Text, "Game 1")
		games(4)
		AtOnce(4, func(int) { Equal(t, "sent", club.With("Idempotency-Key", "k").Send(enter, session).Status/100, 2) })
		club.With("Idempotency-Key", "k").Refused(409, "request_key_used", enter, games(8))
		Equal(t, "posted once", []any{club.Balances()["Anna"], len(anna.Items(club.Path + "/money-sessions"))}, []any{20, 1})
	})
}
