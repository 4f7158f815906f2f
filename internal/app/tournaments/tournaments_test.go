package tournaments_test

import (
	"crypto/sha256"
	"encoding/hex"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestKnockoutFromEntriesToPlaces(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, guest := s.Account("Owner").Club("ararat"), s.Guest()
		cup := club.Cup(5, Object{"third_place": true})
		stranger := s.Account("Stranger")
		Equal(t, "a first entry", stranger.Do("POST "+cup+"/entries", Object{}).Status, 201)
		Equal(t, "the same again", stranger.Do("POST "+cup+"/entries", nil).Status, 200)
		Equal(t, "entering makes a member", stranger.Get(club.Path).String("role"), "member")

		open := guest.Get(cup)
		Equal(t, "the seed before the draw", open.At("seed"), nil)
		drawn := club.Do("POST "+cup+"/start", nil)
		hash := sha256.Sum256([]byte(drawn.String("seed")))
		Equal(t, "the hash shown before the draw", open.String("seed_hash"), hex.EncodeToString(hash[:]))
		Equal(t, "byes", len(guest.Items(cup+"/matches?state=bye")), 2)
		s.Account("Late").Refused(409, "entries_closed", "POST "+cup+"/entries", Object{})

		Equal(t, "matches played", club.PlayOut(cup), 6)
		standings := guest.Items(cup + "/standings")
		Equal(t, "places", standings.Ints("place"), []int{1, 2, 3, 4, 5, 5})
		Equal(t, "state", guest.Get(cup).String("state"), "finished")
		Equal(t, "winner", guest.Get(cup).String("winner_id"), standings[0].String("player_id"))
		Equal(t, "players rated", len(club.Board()), 6)
		Equal(t, "the runner-up's placings", guest.Items("/players/"+standings[1].String("player_id")+"/placings").Ints("place"), []int{2})
	})
}

func TestScoreSheet(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(2, nil)
		club.Do("POST "+cup+"/start", nil)
		match := club.Ready(cup)[0]
		a, b, report := match.String("sides.0.player_id"), match.String("sides.1.player_id"), "POST "+ResultOf(match)
		game := func(winner, kind string, cube int) Object {
			return Object{"winner_id": winner, "kind": kind, "cube": cube}
		}
		afterFiveNil := func(more ...Object) Object {
			return Object{"games": append([]Object{game(a, "koks", 1), game(a, "drop", 2)}, more...)}
		}

		for code, bad := range map[string]struct {
			sheet Object
			names string
		}{
			"game_crawford":   {afterFiveNil(game(a, "oin", 1), game(b, "oin", 2)), "Game 4"},
			"game_after_end":  {afterFiveNil(game(a, "mars", 1), game(b, "oin", 1)), "Game 4"},
			"game_cube_value": {afterFiveNil(game(a, "oin", 3)), "Game 3"},
			"game_kind":       {afterFiveNil(game(a, "gammon", 1)), "Game 3"},
			"game_winner":     {afterFiveNil(game("nobody", "oin", 1)), "Game 3"},
			"game_unfinished": {afterFiveNil(), "game 2"},
		} {
			Contains(t, club.Refused(422, code, report, bad.sheet).String("detail"), "games: ", bad.names)
		}
		Equal(t, "players rated by refused sheets", len(club.Board()), 0)

		good := afterFiveNil(game(b, "mars", 2), game(a, "koks", 64))
		done := club.Do(report, good)
		Equal(t, "score", done.List("sides").Ints("score"), []int{7, 4})
		Equal(t, "the sheet kept", done.List("games").Strings("kind"), []string{"koks", "drop", "mars", "koks"})

		for _, same := range []Object{good, {"winner_id": a, "loser_score": 4}, {"winner_id": a}} {
			Equal(t, "the same result again", club.Do(report, same).Text, done.Text)
		}
		for _, other := range []Object{{"winner_id": b}, {"winner_id": a, "loser_score": 3}, {"winner_id": a, "walkover": true}} {
			club.Refused(409, "other_result", report, other)
		}
	})
}

func TestWhoMayReport(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(1, nil)
		anna := s.Account("Anna")
		own := anna.Do("POST "+cup+"/entries", Object{}).String("player_id")
		club.Do("POST "+cup+"/start", nil)
		Equal(t, "her agenda", anna.Items("/me/agenda").Strings("next_match.state"), []string{"ready"})
		report := "POST " + ResultOf(club.Ready(cup)[0])

		club.Member("Bystander", "member").Refused(403, "not_your_match", report, Object{"winner_id": own})
		anna.Refused(403, "walkover_claimed", report, Object{"winner_id": own, "walkover": true})
		given := anna.Do(report, Object{"winner_id": club.Players["P1"], "walkover": true})
		Equal(t, "outcome", given.String("outcome"), "walkover")
	})
}

func TestAWithdrawalRatesOnlyWhatWasPlayed(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(4, nil)
		club.Do("POST "+cup+"/start", nil)
		semis := club.Ready(cup)
		club.Do("POST "+ResultOf(semis[0]), WonBy(semis[0], 0))
		leave := "DELETE " + cup + "/entries/" + semis[0].String("sides.0.entry_id")
		club.Do(leave, nil)
		club.Do(leave, nil)
		club.Do("POST "+ResultOf(semis[1]), WonBy(semis[1], 1))

		final := club.Items(cup + "/matches")[2]
		Equal(t, "the final", []any{final.At("outcome"), final.At("rated"), final.At("sides.0.score"), final.At("sides.1.score")}, []any{"walkover", false, nil, nil})
		Equal(t, "its winner", final.String("winner_id"), semis[1].String("sides.1.player_id"))
		Equal(t, "experience", club.Items(club.Path+"/leaderboard").Ints("experience"), []int{7, 7, 7, 7})
		Equal(t, "the leaver is second", club.Items(cup + "/standings")[1].At("withdrawn"), any(true))
		Equal(t, "state", club.Get(cup).String("state"), "finished")

		club.Refused(409, "walkover_by_withdrawal", "DELETE "+ResultOf(final), nil)
		Equal(t, "it was played after all", club.Do("PUT "+ResultOf(final), WonBy(final, 1)).At("rated"), any(true))
	})
}

func TestWithdrawingBeforeTheDrawLeavesTheList(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna := s.Account("Owner").Club("ararat"), s.Account("Anna")
		cup := club.Cup(1, nil)
		anna.Do("DELETE "+cup+"/entries/"+anna.Do("POST "+cup+"/entries", Object{}).ID(), nil)
		club.Refused(409, "too_few_entries", "POST "+cup+"/start", nil)
		anna.Do("POST "+cup+"/entries", Object{})
		Equal(t, "entries", club.Items(cup+"/entries").Strings("name"), []string{"P1", "Anna"})
	})
}

func TestEnteringByName(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Пётр Ёлкин", "Anna")
		cup := club.Cup(0, nil)
		enter := "POST " + cup + "/entries"
		Equal(t, "the player found", club.Do(enter, Object{"name": " петр\u00a0 ЕЛКИН"}).String("player_id"), club.Players["Пётр Ёлкин"])

		Equal(t, "namesakes", club.Do("POST "+club.Path+"/players", Object{"name": "ANNA"}).Number("namesakes"), 1)
		club.Refused(409, "namesakes", enter, Object{"name": "Anna"})
		club.Refused(422, "not_in_roster", enter, Object{"player_id": s.Account("Other").Club("other", "Anna").Players["Anna"]})
		club.Refused(422, "not_in_roster", enter, Object{"player_id": ""})
		club.Do(enter, Object{"player_id": club.Players["Anna"]})

		club.Do("POST "+cup+"/start", nil)
		club.Refused(409, "no_bye", enter, Object{"name": "Latecomer"})
		s.Account("Late").Refused(409, "entries_closed", enter, nil)
		Equal(t, "players added by a refused entry", len(club.Items(club.Path+"/players?q=late")), 0)
	})
}

func TestSettingsFreezeAtTheDraw(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(4, Object{"rules": Object{"preset": "dave", "cube_cap": 4}})
		Equal(t, "rules kept", club.Do("PATCH "+cup, Object{"match_length": 5}).String("rules.scoring"), "oin")
		changed := club.Do("PATCH "+cup, Object{"variant": "kayles"})
		Equal(t, "a new variant's own terms", []any{changed.At("rated"), changed.At("rules.cube")}, []any{false, false})

		club.Do("POST "+cup+"/start", nil)
		club.Refused(409, "settings_frozen", "PATCH "+cup, Object{"name": "Other", "match_length": 3})
		Equal(t, "name", club.Do("PATCH "+cup, Object{"name": "Renamed"}).String("name"), "Renamed")

		semis := club.Ready(cup)
		club.Do("POST "+ResultOf(semis[0]), WonBy(semis[0], 0))
		Equal(t, "rated in Kayles", len(club.Items(club.Path+"/leaderboard?variant=kayles")), 0)
		club.Do("POST "+cup+"/cancel", nil)
		club.Refused(409, "tournament_cancelled", "POST "+ResultOf(semis[1]), WonBy(semis[1], 0))
		Equal(t, "matches", club.Items(cup+"/matches").Strings("state"), []string{"finished", "void", "void"})
	})
}

func TestRulesThatAreSentBackStayAsTheyWere(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"rules": Object{"preset": "classic", "starter_throws_afresh": false, "no_hit_and_run": false}})
	rules := club.Get(cup).At("rules")
	Equal(t, "rules", club.Do("PATCH "+cup, Object{"rules": rules}).At("rules"), rules)
	Equal(t, "after a part of them", club.Do("PATCH "+cup, Object{"rules": Object{"cube_cap": 8}}).String("rules.preset"), "standard")
}
