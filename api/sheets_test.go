package api_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// cupOfMembers is a drawn tournament whose entries all have accounts, which it gives by player.
func cupOfMembers(club *Club, n int, settings Object) (cup string, as map[string]*Client) {
	cup, as = club.Cup(0, settings), map[string]*Client{}
	for range n {
		member := club.Member("M"+strconv.Itoa(len(club.Players)), "member")
		as[member.Do("POST "+cup+"/entries", nil).String("player_id")] = member
	}
	club.Do("POST "+cup+"/start", nil)
	return cup, as
}

func sidesOf(match JSON, as map[string]*Client) (first, second *Client, sheet string) {
	return as[match.String("sides.0.player_id")], as[match.String("sides.1.player_id")], "/sheets/" + match.ID()
}

func TestALiveSheetTakesEachTapOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := cupOfMembers(club, 2, Object{"match_length": 5})
		match := club.Ready(cup)[0]
		first, second, sheet := sidesOf(match, as)
		Equal(t, "a guest's offers", len(s.Guest().Get(sheet).List("offers")), 0)

		AtOnce(6, func(i int) {
			Equal(t, "status", []*Client{first, second}[i%2].Send("POST "+sheet+"/taps", TapAt(0, "double:0")).Status, 200)
		})
		now := s.Guest().Get(sheet)
		Equal(t, "the cube", []any{now.At("seq"), now.At("cube"), now.At("cube_owner_id")}, []any{1.0, 2.0, match.At("sides.1.player_id")})
		Equal(t, "the match", club.Get("/matches/"+match.ID()).String("state"), "playing")
		second.Refused(409, "sheet_moved_on", "POST "+sheet+"/taps", TapAt(0, "win:1:oin"))
		first.Refused(422, "game_not_owner", "POST "+sheet+"/taps", TapAt(1, "double:0"))

		Equal(t, "crawford", first.Tap(sheet, "win:1:oin undo win:0:mars").At("crawford"), any(true))
		Contains(t, second.Refused(422, "game_crawford", "POST "+sheet+"/taps", TapAt(4, "double:1")).Text, "Game 2")
		Equal(t, "the live score", club.Items(cup + "/sheets")[0].At("score"), any([]any{4.0, 0.0}))
		first.Do("PUT "+sheet+"/clock", Object{"seq": 2, "left_ms": []int{9000, 8000}, "delay_ms": 12000, "running": 1})
		Equal(t, "a late press", second.Do("PUT "+sheet+"/clock", Object{"seq": 1, "left_ms": []int{1, 1}, "delay_ms": 0}).Number("clock.left_ms.1"), 8000)
		first.Refused(422, "bad_clock", "PUT "+sheet+"/clock", Object{"seq": 3, "left_ms": []int{-1, 1}, "delay_ms": 0})

		done := first.Tap(sheet, "win:1:oin double:1 win:0:oin finish")
		Equal(t, "handed in", []any{done.At("state"), done.At("counts"), club.Get(cup).At("state")}, []any{"reported", true, "finished"})
		first.Do("POST "+sheet+"/taps", TapAt(7, "finish"))
		first.Refused(409, "sheet_closed", "POST "+sheet+"/taps", TapAt(8, "undo"))
		Equal(t, "the games", club.Get("/matches/"+match.ID()).List("games").Ints("cube"), []int{2, 1, 2})

		record := s.Guest().Get("/players/" + match.String("sides.0.player_id") + "/cube-record")
		Equal(t, "the winner's record", fmt.Sprint(record.At("won"), record.At("lost.oin"), record.At("doubles_offered"), record.At("doubles_faced"), record.Number("points_per_game")*3),
			"map[drop:0 koks:0 mars:1 oin:1] 1 map[taken:1 total:1] map[taken:1 total:1] 4")

		club.Do("DELETE "+ResultOf(match), nil)
		Equal(t, "the sheet of a deleted result", []any{first.Get(sheet).At("seq"), first.Get(sheet).At("state")}, []any{0.0, "open"})
	})
}

func TestADisputeHoldsWhatDependsOnIt(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := cupOfMembers(club, 4, Object{"fee": 10})
		semis := club.Ready(cup)
		first, second, sheet := sidesOf(semis[0], as)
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
		first, second, sheet = sidesOf(final, as)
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
	cup, as := cupOfMembers(club, 4, Object{"format": "swiss", "rounds": 2})
	for range 2 {
		match := club.Ready(cup)[0]
		first, second, sheet := sidesOf(match, as)
		first.Do("POST "+ResultOf(match), WonBy(match, 0))
		second.Do("POST "+sheet+"/dispute", nil)
		Equal(t, "played, and the state", []any{club.PlayOut(cup), club.Get(cup).At("state")}, []any{1, "running"})
		second.Do("POST "+sheet+"/confirm", nil)
	}
	Equal(t, "state", club.Get(cup).String("state"), "finished")

	cup, as = cupOfMembers(club, 2, nil)
	match := club.Ready(cup)[0]
	first, second, sheet := sidesOf(match, as)
	first.Do("POST "+ResultOf(match), WonBy(match, 0))
	s.Clock.Advance(7 * 24 * time.Hour)
	second.Refused(409, "nothing_to_answer", "POST "+sheet+"/dispute", nil)
	Equal(t, "a week's silence", []any{second.Get(sheet).At("state"), len(second.Items("/me/sheets"))}, []any{"settled", 0})
}

func TestATournamentMayWaitForConfirmation(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := cupOfMembers(club, 4, Object{"confirm_results": true, "match_length": 3})
		match, other := club.Ready(cup)[0], club.Ready(cup)[1]
		first, second, sheet := sidesOf(match, as)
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

		first, _, _ = sidesOf(other, as)
		first.Do("POST "+ResultOf(other), WonBy(other, 0))
		Equal(t, "the queue", len(club.Items(club.Path+"/unsettled")), 1)
		club.Do("DELETE "+entryOf(cup, other, 1), nil)
		Equal(t, "the queue after a withdrawal", len(club.Items(club.Path+"/unsettled")), 0)
	})
}

func TestAPlayersFriendlyCountsOnceConfirmed(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Walk-in")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		enter, friendly := "POST "+club.Path+"/matches", club.Friendly("Anna", "Boris", Object{"stake": 50})
		anna.Refused(403, "not_your_match", enter, club.Friendly("Boris", "Walk-in", nil))
		id := anna.With("Idempotency-Key", "k").Do(enter, friendly).ID()
		Equal(t, "sent again", anna.With("Idempotency-Key", "k").Do(enter, friendly).ID(), id)
		Equal(t, "so far", []int{len(club.Board()), len(club.Balances())}, []int{0, 0})
		AtOnce(3, func(int) { Equal(t, "status", boris.Send("POST /sheets/"+id+"/confirm", nil).Status, 200) })
		Equal(t, "confirmed", []any{len(club.Board()), club.Balances(), club.Get("/matches/" + id).At("state")}, []any{2, map[string]int{"Anna": 50, "Boris": -50}, "finished"})
		Equal(t, "the stake for a guest and a member", []any{s.Guest().Get("/sheets/" + id).At("stake"), boris.Get("/sheets/" + id).At("stake")}, []any{nil, 50.0})

		club.Do("PUT /matches/"+id+"/result", Object{"winner_id": club.Players["Boris"]})
		Equal(t, "corrected", club.Balances(), map[string]int{"Anna": -50, "Boris": 50})
		club.Do("DELETE /matches/"+id+"/result", nil)
		Equal(t, "deleted", []int{len(club.Balances()), len(club.Items(club.Path + "/postings")), club.Send("GET /matches/"+id, nil).Status}, []int{0, 4, 404})

		// A director confirms for a player without an account, or enters what really happened.
		id = anna.Do(enter, club.Friendly("Anna", "Walk-in", nil)).ID()
		club.Do("POST /matches/"+id+"/result", Object{"winner_id": club.Players["Walk-in"]})
		Equal(t, "the director's word", []any{club.Board()["Walk-in"]["wins"], anna.Get("/sheets/" + id).At("state")}, []any{1.0, "settled"})

		for range 20 {
			anna.Do(enter, friendly)
		}
		anna.Refused(409, "too_many_sheets", enter, friendly)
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
