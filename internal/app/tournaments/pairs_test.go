package tournaments_test

import (
	"slices"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAPairSharesItsFeeAndPrizeAndIsNotRated(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(0, Object{"side": "pair", "fee": 15, "added": 1, "draw": "manual"})
		club.Pair(cup, "Anna Petrova", "Boris Orlov")
		club.Do("POST "+cup+"/entries", Object{"player_ids": club.IDs("Carl", "Dina"), "name": "The Cubes"})
		Equal(t, "the names", club.Items(cup+"/entries").Strings("name"), []string{"Petrova / Orlov", "The Cubes"})
		Equal(t, "the same two again", club.Send("POST "+cup+"/entries", Object{"player_ids": club.IDs("Boris Orlov", "Anna Petrova")}).Status, 200)
		eve := club.IDs("Eve")[0]

		unchanged := s.Unchanged()
		Contains(t, club.Refused(409, "in_other_entry", "POST "+cup+"/entries", Object{"player_ids": club.IDs("Eve", "Boris Orlov")}).Text, "Boris Orlov", "Petrova / Orlov")
		club.Refused(422, "pair_of_one", "POST "+cup+"/entries", Object{"player_ids": []string{eve, eve}})
		club.Refused(422, "two_in_a_pair", "POST "+cup+"/entries", Object{"player_ids": []string{eve}})
		club.Refused(422, "for_pairs", "POST "+cup+"/entries", Object{"name": "Newcomer"})
		club.Refused(409, "side_fixed", "PATCH "+cup, Object{"side": "single"})
		club.Refused(422, "pairs_unrated", "PATCH "+cup, Object{"rated": true})
		club.Refused(422, "pairs_over_the_board", "PATCH "+cup, Object{"online": true})
		unchanged("what was refused")

		club.Do("POST "+cup+"/start", nil)
		won := club.Do("POST "+ResultOf(club.Ready(cup)[0]), Object{"winner_id": club.Players["Boris Orlov"], "loser_score": 3})
		Equal(t, "the winner", won.String("winner_id"), club.Players["Anna Petrova"])
		Equal(t, "the balances", club.Balances(), map[string]int{"Anna Petrova": 8, "Boris Orlov": 8, "Carl": -8, "Dina": -7})
		Equal(t, "the rated", len(club.Board()), 0)
		for _, name := range []string{"Anna Petrova", "Boris Orlov", "Dina"} {
			own := club.Path + "/matches?player_id=" + club.Players[name]
			Equal(t, "the singles of "+name, len(club.Items(own))+len(club.Items("/players/"+club.Players[name]+"/opponents")), 0)
			Equal(t, "their matches in a pair", len(club.Items(own+"&pairs=true")), 1)
			Equal(t, "their placings", len(club.Items("/players/"+club.Players[name]+"/placings")), 1)
		}

		season := "/seasons/" + club.Do("POST "+club.Path+"/seasons", Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
		Equal(t, "the points of a season of singles", len(club.Items(season+"/standings")), 0)
		club.Do("PATCH "+season, Object{"pairs": true})
		Equal(t, "the points with pairs", club.Items(season+"/standings").Ints("points"), []int{3, 3, 1, 1})
	})
}

func TestFindingAcceptingAndReplacingAPartner(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Walk-in")
		anna, boris, carl, dina := club.Member("Anna", "member"), club.Member("Boris", "member"), club.Member("Carl", "member"), club.Member("Dina", "member")
		cup := club.Cup(0, Object{"side": "pair", "fee": 10})
		requests := cup + "/partner-requests"
		of := func(name string) string { return requests + "/" + club.Players[name] }
		ask := func(name string) Object { return Object{"partner_id": club.Players[name]} }

		boris.Do("POST "+requests, Object{})
		anna.Do("POST "+requests, ask("Boris"))
		carl.Do("POST "+requests, ask("Boris"))
		anna.Refused(422, "partner_has_no_account", "POST "+requests, ask("Walk-in"))
		anna.Refused(422, "pair_of_one", "POST "+requests, ask("Anna"))
		Equal(t, "what a guest sees", s.Guest().Items(requests).Strings("player_name"), []string{"Boris"})
		Equal(t, "the balances before anybody accepts", club.Balances(), map[string]int{})
		anna.Refused(403, "no_partner_request", "POST "+of("Anna")+"/accept", nil)
		dina.Refused(403, "no_partner_request", "DELETE "+of("Anna"), nil)

		Equal(t, "the pair", boris.Do("POST "+of("Anna")+"/accept", nil).String("name"), "Anna / Boris")
		Equal(t, "the requests left", len(club.Items(requests)), 0)
		Equal(t, "the notices of the one who was passed over", carl.Items("/me/notices").Strings("type"), []string{"partner-declined"})
		Equal(t, "invitations in the inbox", slices.Contains(boris.Items("/me/notices").Strings("type"), "partner-asked"), false)
		carl.Refused(409, "in_other_entry", "POST "+requests, ask("Boris"))

		other := club.Pair(cup, "Eve", "Fred")
		club.Do("POST "+cup+"/start", nil)
		carl.Refused(409, "entries_closed", "POST "+requests, ask("Dina"))
		boris.Do("POST "+requests, ask("Carl"))
		Equal(t, "the pair after a change", carl.Do("POST "+of("Boris")+"/accept", nil).String("name"), "Boris / Carl")
		club.Do("PUT "+other+"/players", Object{"player_ids": club.IDs("Eve", "Dina")})
		Equal(t, "the balances", club.Balances(), map[string]int{"Boris": -5, "Carl": -5, "Eve": -5, "Dina": -5})
		Equal(t, "the one who left is told", anna.Items("/me/notices")[0].String("type"), "entry-withdrawn")
		Contains(t, anna.Items("/me/notices")[0].String("text"), "Boris / Carl")
		Equal(t, "the one who comes in is told", slices.Contains(dina.Items("/me/notices").Strings("type"), "partner-accepted"), true)
		club.Refused(409, "in_other_entry", "PUT "+other+"/players", Object{"player_ids": club.IDs("Eve", "Carl")})
		club.Refused(422, "one_partner_stays", "PUT "+other+"/players", Object{"player_ids": club.IDs("Anna", "Fred")})

		club.Do("POST "+cup+"/calls", nil)
		club.Refused(409, "pair_has_played", "PUT "+other+"/players", Object{"player_ids": club.IDs("Eve", "Fred")})
	})
}

func TestEitherOfAPairReportsAndEitherOpponentAnswers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris, dina := club.Member("Anna", "member"), club.Member("Boris", "member"), club.Member("Dina", "member")
		cup := club.Cup(0, Object{"side": "pair", "confirm_results": true, "tables": 1})
		club.Pair(cup, "Anna", "Boris")
		club.Pair(cup, "Carl", "Dina")
		club.Do("POST "+cup+"/start", nil)
		match := club.Playing(cup)[0]
		for _, player := range []*Client{anna, boris, dina} {
			Contains(t, player.Items("/me/notices")[0].String("text"), "Anna / Boris", "Carl / Dina")
			Equal(t, "the next match", player.Items("/me/agenda")[0].String("next_match.id"), match.ID())
		}
		boris.Refused(409, "pairs_over_the_board", "PUT /matches/"+match.ID()+"/online", nil)
		boris.Refused(403, "no_conversation", "GET /matches/"+match.ID()+"/messages", nil)

		boris.Do("POST "+ResultOf(match), Object{"winner_id": club.Players["Boris"]})
		anna.Refused(403, "not_your_answer", "POST /sheets/"+match.ID()+"/confirm", nil)
		Equal(t, "what waits for the second opponent", dina.Items("/me/sheets").Strings("id"), []string{match.ID()})
		dina.Do("POST /sheets/"+match.ID()+"/confirm", nil)
		Equal(t, "the state", club.Get(cup).String("state"), "finished")
	})
}

func TestAPairIsNotCalledWhileEitherPlaysElsewhere(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		event := club.Event(Object{"tables": 4})
		singles := club.StartedCup(2, Object{"event_id": event})
		doubles := club.Cup(0, Object{"side": "pair", "event_id": event})
		club.Pair(doubles, "Anna", "P2")
		club.Pair(doubles, "Carl", "Dina")
		club.Do("POST "+doubles+"/start", nil)
		Equal(t, "who is awaited", club.Get("/events/"+event+"/desk").String("blocked.0.busy_player_id"), club.Players["P2"])
		club.Refused(409, "player_busy", "POST /matches/"+club.Ready(doubles)[0].ID()+"/call", nil)

		match := club.Playing(singles)[0]
		club.Do("POST "+ResultOf(match), WonBy(match, 0))
		Equal(t, "the pairs' matches in play", len(club.Playing(doubles)), 1)

		blitz := club.Cup(1, Object{"event_id": event})
		club.Do("POST "+blitz+"/entries", Object{"name": "Dina"})
		club.Do("POST "+blitz+"/start", nil)
		Equal(t, "the matches of a busy partner", len(club.Playing(blitz)), 0)
	})
}

func TestPairsAreSeededByTheirMeanRating(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"side": "pair", "draw": "rating"})
	for name, rating := range map[string]int{"Anna": 1900, "Boris": 1200, "Carl": 1600, "Dina": 1600} {
		club.Do("PUT /players/"+club.IDs(name)[0]+"/opening", Object{"rating": rating})
	}
	club.Pair(cup, "Anna", "Boris")
	club.Pair(cup, "Carl", "Dina")
	club.Do("POST "+cup+"/start", nil)
	Equal(t, "the ratings", club.Items(cup+"/entries").Ints("draw_rating"), []int{1550, 1600})
	Equal(t, "the numbers", club.Items(cup+"/entries").Ints("draw_number"), []int{2, 1})
}
