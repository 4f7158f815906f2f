package api_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAClubNightWithStakes(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Director").Club("ararat")
		season := club.Do("POST "+club.Path+"/seasons", Object{"name": "2026", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
		cup := club.Cup(14, Object{
			"format": "consolation", "lengths": []int{7, 5}, "consolation_lengths": []int{3}, "check_in": true, "fee": 10,
			"prizes": append(Prizes(50, 25), Object{"section": "consolation", "place": 1, "percent": 25}), "side_pools": []Object{{"name": "Side", "fee": 5}},
		})
		inFlight := func(flight, state string) List {
			return lo.Filter(club.Items(cup+"/matches?state="+state), func(m JSON, _ int) bool { return m.String("flight") == flight })
		}
		entries := club.Items(cup + "/entries")
		for i, entry := range entries[:12] {
			if club.Do("PUT "+cup+"/entries/"+entry.ID()+"/check-in", nil); i < 6 {
				club.Do("PUT "+cup+"/entries/"+entry.ID()+"/side-pools", Object{"names": []string{"Side"}})
			}
		}
		club.Do("POST "+cup+"/start", nil)
		Equal(t, "byes, and those who pay", []int{len(inFlight("main", "bye")), len(club.Balances())}, []int{4, 12})
		club.Do("POST "+cup+"/entries", Object{"name": "Late"})
		pots := s.Guest().Items(cup + "/pots")
		Equal(t, "before play", [][]int{{len(inFlight("main", "bye"))}, pots.Ints("amount"), pots[0].List("prizes").Ints("amount")}, [][]int{{3}, {130, 30}, {66, 32, 32}})

		backwards := club.Ready(cup)[0]
		club.Do("POST "+ResultOf(backwards), WonBy(backwards, 1))
		club.Do("PUT "+ResultOf(backwards), WonBy(backwards, 0))
		club.Refused(409, "side_pools_closed", "PUT "+entryOf(cup, backwards, 0)+"/side-pools", Object{"names": map[bool][]string{false: {"Side"}, true: {}}[slices.Contains(entries[:6].Strings("id"), backwards.String("sides.0.entry_id"))]})
		club.Do("DELETE "+entryOf(cup, backwards, 1), nil)
		club.PlayOut(cup)
		rated := 0
		for _, line := range club.Board() {
			rated += int(line["wins"].(float64))
		}
		Equal(t, "main, consolation and rated matches", []int{len(inFlight("main", "finished")), len(inFlight("consolation", "finished")), rated}, []int{12, 10, 21})

		standings, want := club.Items(cup+"/standings"), map[string]int{}
		for _, line := range standings {
			want[line.String("name")] = -10
		}
		members := entries[:6].Strings("name")
		for _, name := range members {
			want[name] -= 5
		}
		want[standings[0].String("name")] += 66
		want[standings[1].String("name")] += 32
		want[club.Items(cup + "/sections")[1].String("standings.0.name")] += 32
		want[standings[slices.IndexFunc(standings, func(line JSON) bool { return slices.Contains(members, line.String("name")) })].String("name")] += 30
		Equal(t, "balances", club.Balances(), want)
		Equal(t, "left in the pots", club.Get(club.Path+"/ledger").Number("pots"), 0)
		Equal(t, "the winner's season points", club.Items("/seasons/" + season + "/standings")[0].Number("points"), 13)
	})
}

func TestACorrectionRepostsOnlyWhatItChanges(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := started(club, 4, Object{"fee": 20, "added": 40, "retention": 25, "prizes": Prizes(50, 30, 20)})
		club.PlayOut(cup)
		before, final := len(club.Items(club.Path+"/postings")), club.Items(cup + "/matches")[2]
		club.Do("PUT "+ResultOf(final), WonBy(final, 1))
		postings := club.Items(club.Path + "/postings")
		Equal(t, "new postings", postings[:len(postings)-before].Ints("amount"), []int{27, 45, 27, 45})
		statement := club.Items("/players/" + final.String("sides.0.player_id") + "/statement")
		Equal(t, "the old winner's statement", [][]int{statement.Ints("change"), statement.Ints("balance")}, [][]int{{27, -45, 45, -20}, {7, -20, 25, -20}})
		Equal(t, "the club", club.Get(club.Path+"/ledger").Number("club"), -10)
		club.Refused(409, "not_by_hand", "POST /postings/"+postings[0].ID()+"/reverse", nil)

		for _, payment := range club.Get(club.Path + "/ledger").List("settle_up") {
			club.Do("POST "+club.Path+"/postings", payment.Value)
		}
		Equal(t, "after settling up", len(club.Balances()), 0)
	})
}

func TestFeesFollowTheField(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(6, Object{"fee": 10, "rebuy_fee": 4, "rebuys": 1, "capacity": 5, "side_pools": []Object{{"name": "Side", "fee": 1}}})
	entries := club.Items(cup + "/entries")
	club.Do("DELETE "+cup+"/entries/"+entries[0].ID(), nil)
	Equal(t, "a refund, and a place from the waiting list", club.Balances(), map[string]int{"P2": -10, "P3": -10, "P4": -10, "P5": -10, "P6": -10})
	club.Refused(422, "no_side_pool", "PUT "+cup+"/entries/"+entries[1].ID()+"/side-pools", Object{"names": []string{"Other"}})
	club.Do("PUT "+cup+"/entries/"+entries[1].ID()+"/side-pools", Object{"names": []string{"Side"}})
	club.Refused(409, "side_pool_in_use", "PATCH "+cup, Object{"side_pools": []Object{}})
	club.Do("PATCH "+cup, Object{"capacity": 0, "fee": 12})
	club.Do("POST "+cup+"/start", nil)
	club.Refused(409, "settings_frozen", "PATCH "+cup, Object{"fee": 1})
	club.Do("PATCH "+cup, Object{"prizes": Prizes(60, 40)})

	opener := lo.Filter(club.Ready(cup), func(m JSON, _ int) bool { return m.Number("round") == 1 })[0]
	club.Do("POST "+ResultOf(opener), WonBy(opener, 0))
	club.Do("POST "+entryOf(cup, opener, 1)+"/rebuy", nil)
	club.Do("DELETE "+entryOf(cup, opener, 0), nil)
	Equal(t, "in the pots", club.Get(club.Path+"/ledger").Number("pots"), 5*12+4+1)
	club.Do("POST "+cup+"/cancel", nil)
	Equal(t, "after cancelling", len(club.Balances()), 0)

	for code, settings := range map[string]Object{
		"prizes_total": {"prizes": Prizes(50, 30)}, "between": {"fee": 100_000_001}, "prize_row": {"prizes": Prizes(101, -1)},
		"prize_section": {"prizes": []Object{{"section": "consolation", "place": 1, "percent": 100}}}, "repeats": {"prizes": append(Prizes(50), Prizes(50)...)},
	} {
		settings["name"] = "Cup"
		club.Refused(422, code, "POST "+club.Path+"/tournaments", settings)
	}
}

func TestACreditLimitAndTheSwitch(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris")
		anna := club.Member("Anna", "member")
		club.Do("PATCH "+club.Path, Object{"credit_limit": 25})
		cups, statuses := make([]string, 5), make([]int, 5)
		for i := range cups {
			cups[i] = club.Cup(0, Object{"fee": 10})
		}
		AtOnce(5, func(i int) { statuses[i] = anna.Send("POST "+cups[i]+"/entries", nil).Status })
		Equal(t, "five entries at once", slices.Sorted(slices.Values(statuses)), []int{201, 201, 409, 409, 409})
		Equal(t, "a refused entry", len(club.Items(cups[slices.Index(statuses, 409)]+"/entries")), 0)
		lost := club.Friendly("Boris", "Anna", Object{"stake": 6})
		club.Refused(409, "credit_limit", "POST "+club.Path+"/matches", lost)

		pay, paid := "POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": club.Players["Anna"], "amount": 20}
		AtOnce(3, func(int) { Equal(t, "sent", club.With("Idempotency-Key", "k").Send(pay, paid).Status/100, 2) })
		payment := club.Items(club.Path + "/postings")[0].ID()
		club.Do("POST "+club.Path+"/matches", lost)
		AtOnce(3, func(int) { Equal(t, "sent", club.Send("POST /postings/"+payment+"/reverse", nil).Status/100, 2) })
		Equal(t, "a reversal may pass the limit", club.Balances(), map[string]int{"Anna": -26, "Boris": 6})
		club.Refused(422, "same_holder", pay, Object{"kind": "transfer", "amount": 1})
		club.Refused(422, "between", pay, Object{"kind": "transfer", "to_id": club.Players["Anna"], "amount": int64(1) << 62})

		club.Refused(409, "credit_limit", "POST "+club.Path+"/sheets", Object{"variant": "short", "length": 1, "stake": 1, "player_ids": lost["player_ids"]})
		club.Refused(409, "tournament_at_stake", "PATCH "+club.Path, Object{"stakes": false})
		for _, cup := range cups {
			club.Do("POST "+cup+"/cancel", nil)
		}
		club.Do("PATCH "+club.Path, Object{"stakes": false})
		club.Refused(409, "stakes_off", "GET "+club.Path+"/balances", nil)
		club.Refused(409, "stakes_off", "POST "+club.Path+"/matches", lost)
		club.Refused(409, "stakes_off", "POST "+club.Path+"/tournaments", Object{"name": "Cup", "fee": 1})
		Equal(t, "hidden", []int{int(club.Get(cups[0]).Number("fee")), len(club.Items(cups[0] + "/pots"))}, []int{0, 0})
		club.Do("PATCH "+club.Path, Object{"stakes": true})
		Equal(t, "shown again", club.Balances()["Anna"], -6)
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
					try("DELETE "+entryOf(cups[i], ready[0], dice.IntN(2)), nil)
				case luck == 2 && len(played) > 0:
					try("POST "+entryOf(cups[i], played[0], 1)+"/rebuy", nil)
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

// staking sets up sheets and a ledger on which its operations succeed in turn.
func staking(club *Club) []attempt {
	rival := club.Member("Rival", "member")
	pairing := func(first, second string, more Object) Object {
		request := Object{"variant": "short", "player_ids": []string{club.Players[first], club.Players[second]}, "stake": 1}
		maps.Copy(request, more)
		return request
	}
	games := Object{"games": []Object{{"winner_id": club.Players["member"], "kind": "oin", "cube": 1}}}
	reported := func() string {
		return "/sheets/" + rival.Do("POST "+club.Path+"/money-sessions", pairing("member", "Rival", games)).ID()
	}
	answered, upheld, reopened := reported(), reported(), reported()
	open := "/sheets/" + club.Do("POST "+club.Path+"/sheets", pairing("A", "B", Object{"length": 5})).ID()
	payment := Object{"kind": "settlement", "from_id": club.Players["A"], "amount": 1}
	cup := club.Cup(1, Object{"side_pools": []Object{{"name": "Side", "fee": 1}}})
	return []attempt{
		{"guest", "GET " + open, nil},
		{"guest", "GET /sheets/none/changes", nil},
		{"guest", "GET /tournaments/none/sheets/changes", nil},
		{"guest", "GET " + cup + "/sheets", nil},
		{"guest", "GET " + cup + "/pots", nil},
		{"guest", "GET /players/" + club.Players["A"] + "/cube-record", nil},
		{"outsider", "GET /me/sheets", nil},
		{"member", "GET " + answered, nil},
		{"member", "GET " + club.Path + "/balances", nil},
		{"member", "GET " + club.Path + "/ledger", nil},
		{"member", "GET " + club.Path + "/postings", nil},
		{"member", "GET " + club.Path + "/sheets", nil},
		{"member", "GET " + club.Path + "/money-sessions", nil},
		{"scorekeeper", "GET /players/" + club.Players["A"] + "/statement", nil},
		{"member", "POST " + club.Path + "/money-sessions", pairing("member", "A", games)},
		{"member", "POST " + answered + "/dispute", nil},
		{"member", "POST " + answered + "/confirm", nil},
		{"scorekeeper", "POST " + club.Path + "/sheets", pairing("A", "B", Object{"length": 0})},
		{"scorekeeper", "POST " + open + "/taps", TapAt(0, "double:0")},
		{"scorekeeper", "PUT " + open + "/clock", Object{"seq": 1, "left_ms": []int{1, 1}, "delay_ms": 0}},
		{"scorekeeper", "DELETE " + open + "/clock", nil},
		{"director", "POST " + open + "/discard", nil},
		{"director", "GET " + club.Path + "/unsettled", nil},
		{"scorekeeper", "POST " + upheld + "/uphold", nil},
		{"director", "POST " + reopened + "/reopen", nil},
		{"director", "POST " + club.Path + "/postings", payment},
		{"director", "POST /postings/" + club.Do("POST "+club.Path+"/postings", payment).ID() + "/reverse", nil},
		{"director", "PUT " + cup + "/entries/" + club.Items(cup + "/entries")[0].ID() + "/side-pools", Object{"names": []string{"Side"}}},
	}
}

func TestEachCallerHasRequestKeysOfTheirOwn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		other := club.Member("Other", "director")
		club.With("Idempotency-Key", "1").Do("POST "+club.Path+"/matches", club.Friendly("Anna", "Boris", nil))
		Equal(t, "another's", other.With("Idempotency-Key", "1").Send("POST "+club.Path+"/matches", club.Friendly("Boris", "Anna", nil)).Status, 201)
	})
}

func TestNullTakesTheCreditLimitAway(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	limitAfter := func(change Object) any { return club.Do("PATCH "+club.Path, change).At("credit_limit") }
	Equal(t, "limits", []any{
		limitAfter(Object{}), limitAfter(Object{"credit_limit": 25}), limitAfter(Object{"about": "Thursdays"}), limitAfter(Object{"credit_limit": nil}),
	}, []any{nil, 25.0, 25.0, nil})
}
