package stakes_test

import (
	"slices"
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
		club.Refused(409, "side_pools_closed", "PUT "+EntryOf(cup, backwards, 0)+"/side-pools", Object{"names": map[bool][]string{false: {"Side"}, true: {}}[slices.Contains(entries[:6].Strings("id"), backwards.String("sides.0.entry_id"))]})
		club.Do("DELETE "+EntryOf(cup, backwards, 1), nil)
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
		cup := club.StartedCup(4, Object{"fee": 20, "added": 40, "retention": 25, "prizes": Prizes(50, 30, 20)})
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
	club.Do("POST "+EntryOf(cup, opener, 1)+"/rebuy", nil)
	club.Do("DELETE "+EntryOf(cup, opener, 0), nil)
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

func TestNullTakesTheCreditLimitAway(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	limitAfter := func(change Object) any { return club.Do("PATCH "+club.Path, change).At("credit_limit") }
	Equal(t, "limits", []any{
		limitAfter(Object{}), limitAfter(Object{"credit_limit": 25}), limitAfter(Object{"about": "Thursdays"}), limitAfter(Object{"credit_limit": nil}),
	}, []any{nil, 25.0, 25.0, nil})
}
