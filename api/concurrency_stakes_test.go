package api_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestALiveSheetTakesEachTapOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, as := club.CupOfMembers(2, Object{"match_length": 5})
		match := club.Ready(cup)[0]
		first, second, sheet := SidesOf(match, as)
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

// Several tournaments of one club are played at once, with payments and sessions going on beside them.
func TestSimultaneousPlayKeepsTheBooksWhole(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C", "D", "E", "F", "G")
		players := slices.Sorted(maps.Values(club.Players))
		formats := []string{"single-elimination", "consolation", "double-elimination", "round-robin", "swiss", "swiss-lives"}
		cups := make([]string, 2*len(formats))
		AtOnce(len(cups), func(i int) {
			dice := rand.New(rand.NewPCG(6, uint64(i)))
			try := func(route string, body any) Reply {
				reply := club.Send(route, body)
				if reply.Status/100 != 2 && reply.Status != 409 {
					t.Errorf("%s: %d %s", route, reply.Status, reply.Text)
				}
				return reply
			}
			cups[i] = "/tournaments/" + try("POST "+club.Path+"/tournaments", randomStakes(dice, formats[i%len(formats)])).ID()
			for _, p := range dice.Perm(len(players))[:4+dice.IntN(4)] {
				if entry := try("POST "+cups[i]+"/entries", Object{"player_id": players[p]}).ID(); dice.IntN(2) == 0 {
					try("PUT "+cups[i]+"/entries/"+entry+"/side-pools", Object{"names": []string{"Side"}})
				}
			}
			try("POST "+cups[i]+"/start", nil)
			for corrections := 0; ; {
				matches := try("GET "+cups[i]+"/matches?limit=1000", nil).List("items")
				ready := lo.Filter(matches, func(m JSON, _ int) bool { return m.String("state") == "ready" })
				played := lo.Filter(matches, func(m JSON, _ int) bool { return m.String("outcome") == "played" })
				pair := lo.Map(dice.Perm(len(players))[:2], func(p int, _ int) string { return players[p] })
				switch luck := dice.IntN(16); {
				case len(ready) == 0 && (corrections >= 4 || len(played) == 0):
					return
				case len(played) > 0 && (luck == 0 || len(ready) == 0):
					m := played[dice.IntN(len(played))]
					try("PUT "+ResultOf(m), Object{"winner_id": WonBy(m, dice.IntN(2))["winner_id"], "dependents": "replay"})
					corrections++
				case luck == 1:
					try("DELETE "+EntryOf(cups[i], ready[0], dice.IntN(2)), nil)
				case luck == 2 && len(played) > 0:
					try("POST "+EntryOf(cups[i], played[0], 1)+"/rebuy", nil)
				case luck == 3:
					try("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": pair[0], "to_id": pair[1], "amount": 1 + dice.IntN(99)})
				case luck == 4:
					try("POST "+club.Path+"/money-sessions", Object{"variant": "short", "player_ids": pair, "stake": 3, "games": []Object{{"winner_id": pair[0], "kind": "mars", "cube": 2}}})
				default:
					try("POST "+ResultOf(ready[0]), WonBy(ready[0], dice.IntN(2)))
				}
			}
		})

		// The journal is added up here, apart from the server's own sums.
		held, balances := map[string]int{}, map[string]int{}
		for _, p := range club.Items(club.Path + "/postings?limit=1000") {
			for side, sign := range map[string]int{"debit": -1, "credit": 1} {
				if amount := sign * int(p.Number("amount")); p.String(side+".kind") == "pot" {
					held["/tournaments/"+p.String("tournament_id")+p.String("side_pool")] += amount
				} else if name := p.String(side + ".name"); name != "" {
					balances[name] += amount
				}
			}
		}
		maps.DeleteFunc(balances, func(_ string, balance int) bool { return balance == 0 })
		Equal(t, "balances", club.Balances(), balances)
		books := club.Get(club.Path + "/ledger")
		Equal(t, "the club's sum, and its pots", []float64{books.Number("players") + books.Number("club"), books.Number("pots")}, []float64{0, 0})
		for _, cup := range cups {
			Equal(t, "state", club.Get(cup).String("state"), "finished")
			for _, pot := range club.Items(cup + "/pots") {
				out := int(pot.Number("retained"))
				for _, amount := range pot.List("payouts").Ints("amount") {
					out += amount
				}
				Equal(t, "payouts and retention, and what is left", []int{out, held[cup+pot.String("side_pool")]}, []int{int(pot.Number("income")), 0})
			}
		}
	})
}

func randomStakes(dice *rand.Rand, format string) Object {
	prizes := func() []Object {
		var percents []int
		for left := 100; left > 0; left -= percents[len(percents)-1] {
			percents = append(percents, 1+dice.IntN(left))
		}
		return Prizes(percents...)
	}
	settings := Object{
		"name": "Cup", "format": format, "fee": 1 + dice.IntN(97), "added": dice.IntN(50), "retention": dice.IntN(30), "prizes": prizes(),
		"side_pools": []Object{{"name": "Side", "fee": 1 + dice.IntN(13), "retention": dice.IntN(10), "prizes": prizes()}},
	}
	if strings.HasSuffix(format, "elimination") || format == "consolation" {
		settings["rebuys"], settings["rebuy_fee"] = 1, dice.IntN(20)
	} else {
		settings["tie_breaks"] = []string{} // so that ties stand
	}
	return settings
}
