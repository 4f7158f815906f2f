package chouettes_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/checks"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// seen adds the chouette's present seq to a request.
func seen(c *Club, path string, request Object) Object {
	return lo.Assign(request, Object{"seq": c.Get(path).Number("seq")})
}

func orderOf(c *Club, chouette JSON) string {
	names := lo.Invert(c.Players)
	return strings.Join(lo.Map(chouette.List("order"), func(id JSON, _ int) string { return names[id.Value.(string)] }), " ")
}

func TestAnOfficialEntersAFinishedChouette(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C", "D")
		at := func(name string, cube int, droppedBy ...string) Object {
			return lo.OmitByValues(Object{"player_id": club.Players[name], "cube": cube, "dropped_by": lo.FirstOrEmpty(droppedBy)}, []any{""})
		}
		request := club.Chouette("A", "B", "C", "D")
		request["games"] = []Object{
			{"winner": "crew", "kind": "oin", "cubes": []Object{at("B", 2), at("C", 2), at("D", 1, "player")}},
			{"winner": "box", "kind": "mars", "cubes": []Object{at("C", 2), at("D", 1), at("A", 1, "box")}},
			{"winner": "crew", "kind": "oin", "cubes": []Object{at("D", 1, "player"), at("A", 4), at("C", 2)}},
		}
		entered := club.Do("POST "+club.Path+"/chouettes", request)
		Equal(t, "the next order", orderOf(club, entered.JSON), "B A C D")
		Equal(t, "the balances", club.Balances(), map[string]int{"A": 10, "B": 5, "D": -15})
		Equal(t, "the ratings", len(club.Board()), 0)
		Contains(t, club.Do("GET "+club.Path+"/exports/chouettes?format=csv", nil).Text, "D,-3,5,-15")

		request["rules"] = Object{"jacoby": false}
		Equal(t, "the points without Jacoby", club.Do("POST "+club.Path+"/chouettes", request).List("players").Ints("points"), []int{2, 2, 0, -4})

		unchanged := s.Unchanged()
		for code, change := range map[string]Object{
			"game_cube_value":  {"games": []Object{club.ChouetteGame("box", 3, "B", "C", "D")}},
			"game_crew":        {"games": []Object{club.ChouetteGame("box", 1, "A", "C", "D")}},
			"game_too_large":   {"games": []Object{club.ChouetteGame("box", 1<<40, "B", "C", "D")}},
			"seated_twice":     club.Chouette("A", "B", "A"),
			"chouette_players": club.Chouette("A", "B"),
			"lot_after_play":   {"by_lot": true},
		} {
			club.Refused(422, code, "POST "+club.Path+"/chouettes", lo.Assign(request, change))
		}
		unchanged("what was refused")
	})
}

func TestNobodyIsChargedOnTheWordOfAWinner(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris, carl, other := club.Member("Anna", "director"), club.Member("Boris", "member"), club.Member("Carl", "member"), club.Member("Other", "member")
		path := club.OpenChouette("Anna", "Boris", "Carl")
		other.Refused(403, "ledger_private", "GET "+path, nil)
		Equal(t, "another member's list", len(other.Items(club.Path+"/chouettes")), 0)
		boris.Refused(409, "chouette_not_now", "POST "+path+"/discard", seen(club, path, nil))
		club.Refused(409, "sheets_at_stake", "PATCH "+club.Path, Object{"stakes": false})

		anna.Do("POST "+path+"/end", seen(club, path, nil))
		asked := seen(club, path, nil)
		anna.Refused(409, "chouette_not_now", "POST "+path+"/confirm", asked)
		Contains(t, boris.Items("/me/notices")[0].String("text"), "You pay 10")
		boris.Do("POST "+path+"/confirm", asked)
		Equal(t, "the balances meanwhile", club.Balances(), map[string]int{})

		anna.Do("POST "+path+"/reopen", asked)
		anna.Do("PUT "+path+"/games/1", seen(club, path, club.ChouetteGame("box", 4, "Boris", "Carl")))
		anna.Do("POST "+path+"/end", seen(club, path, nil))
		carl.Refused(409, "sheet_moved_on", "POST "+path+"/confirm", asked)
		Equal(t, "the state", carl.Do("POST "+path+"/confirm", seen(club, path, nil)).String("state"), "reported")
		boris.Do("POST "+path+"/confirm", seen(club, path, nil))
		Equal(t, "the balances", club.Balances(), map[string]int{"Anna": 40, "Boris": -20, "Carl": -20})
		Equal(t, "the notices", [][]string{anna.Notices(), carl.Notices()}, [][]string{{"chouette-settled"}, {"chouette-settled"}})

		anna.Refused(409, "chouette_not_now", "POST "+path+"/reopen", seen(club, path, nil))
		club.Do("POST "+path+"/reopen", seen(club, path, nil))
		Equal(t, "the balances once reopened", club.Balances(), map[string]int{})
	})
}

func TestALoserWithNoAccountIsConfirmedByAnOfficial(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "B", "C")
	anna := club.Member("Anna", "member")
	path := club.OpenChouette("Anna", "B", "C")
	anna.Do("POST "+path+"/end", seen(club, path, nil))
	Equal(t, "the official's notices", club.Notices(), []string{"chouette-to-confirm"})
	club.Do("PATCH "+club.Path, Object{"credit_limit": 5})
	club.Refused(409, "credit_limit", "POST "+path+"/confirm", seen(club, path, nil))
	club.Do("PATCH "+club.Path, Object{"credit_limit": 10})
	club.Do("POST "+path+"/confirm", seen(club, path, nil))
	Equal(t, "the balances", club.Balances(), map[string]int{"Anna": 20, "B": -10, "C": -10})
}

func TestACorrectionLeavesTheOrderThatWasPlayed(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat", "A", "B", "C", "D")
	path := club.OpenChouette("A", "B", "C")
	order := func(route string, request Object) string {
		return orderOf(club, club.Do(route, seen(club, path, request)).JSON)
	}
	Equal(t, "after a game", order("POST "+path+"/games", club.ChouetteGame("box", 1, "C", "B")), "A B C")
	Equal(t, "after correcting the first", order("PUT "+path+"/games/1", club.ChouetteGame("crew", 1, "B", "C")), "A B C")
	Equal(t, "after correcting the last", order("PUT "+path+"/games/2", club.ChouetteGame("crew", 1, "B", "C")), "C B A")
	Equal(t, "with a newcomer", order("POST "+path+"/players", Object{"player_id": club.Players["D"], "presence": "playing"}), "C B A D")
	Equal(t, "once one has left", order("POST "+path+"/players", Object{"player_id": club.Players["B"], "presence": "left"}), "C A D")
	Equal(t, "after undoing", order("POST "+path+"/undo", nil), "A C D")
	Equal(t, "the points", club.Get(path).List("players").Ints("points"), []int{-2, 1, 1, 0})
}

func TestSimultaneousPhonesEnterAGameOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C")
		path := club.OpenChouette("A", "B", "C")
		game := seen(club, path, club.ChouetteGame("box", 1, "B", "C"))
		var phones sync.WaitGroup
		for range 6 {
			phones.Go(func() { club.Send("POST "+path+"/games", game) })
		}
		phones.Wait()
		Equal(t, "the games", len(club.Get(path).List("games")), 2)
	})
}

func TestMergingAndErasingFollowAPlayerIntoChouettes(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C", "Twin")
		settled, open := club.OpenChouette("A", "B", "C"), club.OpenChouette("A", "B", "C")
		club.Do("POST "+settled+"/end", seen(club, settled, nil))
		club.Refused(409, "merge_conflicts", "POST /players/"+club.Players["B"]+"/merges", Object{"player_id": club.Players["A"]})

		merge := club.Do("POST /players/"+club.Players["Twin"]+"/merges", Object{"player_id": club.Players["A"]}).ID()
		Equal(t, "the order", orderOf(club, club.Get(open)), "Twin C B")
		club.Do("POST "+open+"/end", seen(club, open, nil))
		Equal(t, "the balances", club.Balances(), map[string]int{"Twin": 40, "B": -20, "C": -20})
		club.Do("DELETE /merges/"+merge, nil)
		Equal(t, "the balances once parted", club.Balances(), map[string]int{"A": 40, "B": -20, "C": -20})

		open = club.OpenChouette("A", "B", "C")
		club.Do("POST /players/"+club.Players["C"]+"/erase", nil)
		Equal(t, "the order without the erased", orderOf(club, club.Get(open)), "A B")
		report, err := checks.All(s.Operator(), s.Env)
		Check(t, err)
		Equal(t, "the differences", len(report.Differences), 0)
	})
}
