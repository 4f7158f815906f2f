package tournaments_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// tieOf is the latest tie of two teams.
func tieOf(club *Club, cup, one, other string) JSON {
	tie, _, _ := lo.FindLastIndexOf(club.Items(cup+"/ties"), func(tie JSON) bool { return lo.Every(tie.List("teams").Strings("name"), []string{one, other}) })
	return tie
}

// wonByTeam is the result of a board that a team's player wins.
func wonByTeam(board JSON, team string) Object {
	return WonBy(board, lo.Ternary(strings.HasPrefix(board.String("sides.0.name"), team), 0, 1))
}

// playTie has the first team win the first boards, and the second the rest.
func playTie(club *Club, cup, first string, wins int, second string) JSON {
	for i, board := range tieOf(club, cup, first, second).List("boards") {
		club.Do("POST "+ResultOf(board), wonByTeam(board, lo.Ternary(i < wins, first, second)))
	}
	return tieOf(club, cup, first, second)
}

func pairings(tie JSON) []string {
	return lo.Map(tie.List("boards"), func(b JSON, _ int) string { return b.String("sides.0.name") + "-" + b.String("sides.1.name") })
}

func TestARoundRobinOfThreeTeams(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, _ := club.TeamCup("Ararat Baku Colchis", 4, Object{"format": "round-robin", "boards": 4, "fee": 10})
		Equal(t, "the boards", len(club.Ready(cup)), 12)
		club.Refused(409, "tie_by_boards", "POST /matches/"+tieOf(club, cup, "Ararat", "Baku").ID()+"/result", Object{"winner_id": club.Players["Baku 1"]})
		playTie(club, cup, "Ararat", 3, "Baku")
		Equal(t, "a level tie", playTie(club, cup, "Baku", 2, "Colchis").String("outcome"), "drawn")
		playTie(club, cup, "Colchis", 3, "Ararat")

		table := club.Items(cup + "/standings")
		Equal(t, "the order", table.Strings("name"), []string{"Colchis", "Ararat", "Baku"})
		Equal(t, "the match points", table.Ints("match_points"), []int{3, 2, 1})
		Equal(t, "the boards won", table.Ints("boards_won"), []int{5, 4, 3})
		Equal(t, "the rated matches", lo.CountBy(club.Items(club.Path+"/matches"), func(m JSON) bool { return m.At("rated") == true }), 12)
		Equal(t, "the balances", club.Balances(), map[string]int{"Ararat 1": -10, "Baku 1": -10, "Colchis 1": 20})

		board := tieOf(club, cup, "Baku", "Colchis").List("boards")[3]
		club.Do("PUT "+ResultOf(board), wonByTeam(board, "Baku"))
		table = club.Items(cup + "/standings")
		Equal(t, "the match points after a correction", table.Ints("match_points"), []int{2, 2, 2})
		Equal(t, "the places", table.Ints("place"), []int{1, 1, 1})
	})
}

func TestASwissByeScoresTwoMatchPoints(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	cup, _ := club.TeamCup("Ararat Baku Colchis", 2, Object{"format": "swiss", "rounds": 1, "boards": 2})
	playTie(club, cup, "Ararat", 1, "Baku")
	table := club.Items(cup + "/standings")
	Equal(t, "the first", table[0].String("name"), "Colchis")
	Equal(t, "the match points", table.Ints("match_points"), []int{2, 1, 1})
	Equal(t, "the boards won", table.Ints("boards_won"), []int{0, 1, 1})
}

func TestALineUpIsSecretUntilBothAreInOrABoardIsCalled(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Outsider")
		ours, mate, theirs, rival := club.Member("Ararat 1", "member"), club.Member("Ararat 2", "member"), club.Member("Baku 1", "member"), club.Member("Baku 2", "director")
		cup, teams := club.TeamCup("Ararat Baku", 3, Object{"format": "round-robin", "boards": 2, "two_cycles": true})
		ties := club.Items(cup + "/ties")
		tie, lineUp := "/ties/"+ties[0].ID(), func(names ...string) Object { return Object{"player_ids": club.IDs(names...)} }
		ararat, baku := "PUT "+tie+"/line-ups/"+teams["Ararat"], "PUT "+tie+"/line-ups/"+teams["Baku"]

		unchanged := s.Unchanged()
		ours.Refused(422, "listed_twice", ararat, lineUp("Ararat 2", "Ararat 2"))
		ours.Refused(422, "not_in_squad", ararat, lineUp("Ararat 2", "Outsider"))
		ours.Refused(422, "too_many_items", ararat, lineUp("Ararat 1", "Ararat 2", "Ararat 3"))
		mate.Refused(403, "not_captain", ararat, lineUp("Ararat 2"))
		theirs.Refused(403, "not_captain", ararat, lineUp("Ararat 2"))
		rival.Refused(403, "own_match", ararat, lineUp("Ararat 2"))
		unchanged("what was refused")

		ours.Do(ararat, lineUp("Ararat 3", "Ararat 1"))
		for _, other := range []*Client{theirs, rival, s.Guest()} {
			for _, path := range []string{tie, cup + "/ties", cup + "/matches", cup + "/log"} {
				Equal(t, "the reserve shows in "+path, strings.Contains(other.Do("GET "+path, nil).Text, club.Players["Ararat 3"]), false)
			}
		}
		Contains(t, mate.Do("GET "+tie, nil).Text, club.Players["Ararat 3"])
		Equal(t, "the other captain's notice", theirs.Items("/me/notices")[0].String("type"), "line-up-due")
		first := ties[0].List("boards")[0]
		club.Refused(409, "line_up_sealed", "POST "+ResultOf(first), WonBy(first, 0))

		Equal(t, "the boards", pairings(theirs.Do(baku, lineUp("Baku 2", "Baku 1")).JSON), []string{"Ararat 3-Baku 2", "Ararat 1-Baku 1"})
		Equal(t, "notices that are due", slices.Contains(theirs.Items("/me/notices").Strings("type"), "line-up-due"), false)
		Equal(t, "the board that is next", ours.Items("/me/agenda")[0].Number("next_match.board"), 2)
		club.Do("POST /matches/"+first.ID()+"/call", nil)
		ours.Refused(409, "board_begun", ararat, lineUp("Ararat 2", "Ararat 1"))
		Equal(t, "an empty board", ours.Do(ararat, lineUp("Ararat 3")).String("boards.1.outcome"), "walkover")
		Equal(t, "the board filled again", ours.Do(ararat, lineUp("Ararat 3", "Ararat 2")).String("boards.1.state"), "ready")

		ours.Do("PUT /ties/"+ties[1].ID()+"/line-ups/"+teams["Ararat"], lineUp("Ararat 2", "Ararat 1"))
		club.Do("POST /matches/"+ties[1].String("boards.0.id")+"/call", nil)
		Equal(t, "the boards after a call", pairings(s.Guest().Get("/ties/"+ties[1].ID())), []string{"Baku 1-Ararat 2", "Baku 2-Ararat 1"})
	})
}

func TestATieWithOneLineUpIsCalledWhenATableIsFree(t *testing.T) {
	for name, inEvent := range map[string]bool{"alone": false, "in an event": true} {
		t.Run(name, func(t *testing.T) {
			s := NewSite(t, SQLite(t))
			club := s.Account("Owner").Club("ararat")
			settings := Object{"boards": 1, "tables": 1}
			if inEvent {
				settings["event_id"] = club.Event(nil)
			}
			cup, teams := club.TeamCup("Ararat Baku Colchis Derbent", 2, settings)
			club.Do("PUT /ties/"+tieOf(club, cup, "Baku", "Colchis").ID()+"/line-ups/"+teams["Baku"], Object{"player_ids": club.IDs("Baku 2")})
			first := club.Playing(cup)[0]
			club.Do("POST "+ResultOf(first), WonBy(first, 0))
			s.Wait(10 * time.Second)
			Equal(t, "who is called", club.Playing(cup).Strings("sides.0.name"), []string{"Baku 2"})
		})
	}
}

func TestALevelTieInAKnockoutGetsADecidingMatch(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, teams := club.TeamCup("Ararat Baku Colchis", 2, Object{"boards": 2})
		tie := playTie(club, cup, "Baku", 1, "Colchis")
		Equal(t, "the boards", pairings(tie), []string{"Baku 1-Colchis 1", "Baku 2-Colchis 2", "Baku 1-Colchis 1"})
		tie = club.Do("PUT /ties/"+tie.ID()+"/line-ups/"+teams["Baku"], Object{"player_ids": club.IDs("Baku 1", "Baku 2"), "decider_id": club.Players["Baku 2"]}).JSON
		boards := tie.List("boards")
		Equal(t, "the deciding match", pairings(tie)[2], "Baku 2-Colchis 1")
		club.Do("POST "+ResultOf(boards[2]), wonByTeam(boards[2], "Colchis"))
		tie = club.Get("/ties/" + tie.ID())
		Equal(t, "the winner", tie.String("winner_team_id"), teams["Colchis"])
		Equal(t, "the boards won", tie.List("teams").Ints("boards_won"), []int{1, 1})

		final := tieOf(club, cup, "Ararat", "Colchis").List("boards")[0]
		club.Do("POST "+ResultOf(final), WonBy(final, 0))
		club.Refused(409, "dependents", "PUT "+ResultOf(boards[1]), wonByTeam(boards[1], "Baku"))
		club.Refused(409, "dependents", "PUT "+ResultOf(boards[2]), wonByTeam(boards[2], "Baku"))
		club.Do("PUT "+ResultOf(boards[1]), lo.Assign(wonByTeam(boards[1], "Baku"), Object{"dependents": "replay"}))
		Equal(t, "the boards after a correction", len(club.Get("/ties/"+tie.ID()).List("boards")), 2)
		Equal(t, "the final", pairings(tieOf(club, cup, "Ararat", "Baku")), []string{"Ararat 1-Baku 1", "Ararat 2-Baku 2"})
		Equal(t, "the matches that stay rated", len(club.Items(club.Path+"/matches")), 4)
	})
}

func TestATeamThatWithdrawsConcedesItsBoardsInPlay(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		captain, second := club.Member("Baku 1", "member"), club.Member("Baku 2", "member")
		cup, teams := club.TeamCup("Ararat Baku", 4, Object{"format": "round-robin", "boards": 4, "tables": 2, "two_cycles": true, "manual_close": true})
		first := club.Playing(cup)[0]
		club.Do("POST "+ResultOf(first), wonByTeam(first, "Baku"))
		entry := cup + "/entries/" + club.Items(cup + "/entries")[1].ID()
		second.Refused(403, "needs_role", "DELETE "+entry, nil)
		captain.Do("DELETE "+entry, nil)

		ties := club.Items(cup + "/ties")
		Equal(t, "the outcomes", ties[0].List("boards").Strings("outcome"), []string{"played", "played", "played", "walkover"})
		Equal(t, "the winners", ties.Strings("winner_team_id"), []string{teams["Ararat"], teams["Ararat"]})
		club.Do("POST "+entry+"/reinstate", nil)
		Equal(t, "the ties after coming back", club.Items(cup+"/ties").Strings("state"), []string{"finished", "playing"})
	})
}

func TestAnEntryFixesTheSquadAndADirectorAddsToIt(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		captain := club.Member("Baku 1", "member")
		cup, ararat, baku := club.Cup(0, Object{"side": "team", "boards": 3, "draw": "manual"}), club.Team("Ararat", 3), club.Team("Baku", 2)
		mixed := club.Do("POST "+club.Path+"/teams", Object{"name": "Mixed", "player_ids": club.IDs("Other", "Baku 2")}).ID()
		club.Refused(409, "team_exists", "POST "+club.Path+"/teams", Object{"name": "baku", "player_ids": club.IDs("Other")})
		club.Refused(422, "listed_twice", "PATCH /teams/"+mixed, Object{"player_ids": club.IDs("Other", "Other")})
		captain.Refused(403, "not_captain", "POST "+cup+"/entries", Object{"team_id": ararat})
		captain.Refused(422, "for_teams", "POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/entries", Object{"team_id": ararat})
		entry := cup + "/entries/" + captain.Do("POST "+cup+"/entries", Object{"team_id": baku}).ID()
		club.Refused(409, "in_other_entry", "POST "+cup+"/entries", Object{"team_id": mixed})
		club.Refused(409, "team_has_entries", "DELETE /teams/"+baku, nil)

		club.Do("PATCH /teams/"+baku, Object{"name": "Baku City", "player_ids": club.IDs("Other")})
		Equal(t, "the same team again", club.Send("POST "+cup+"/entries", Object{"team_id": baku}).Status, 200)
		club.Do("POST "+cup+"/start", nil)
		boards := func() []string {
			return lo.Map(tieOf(club, cup, "Ararat", "Baku City").List("boards"), func(b JSON, _ int) string {
				return strings.Join(slices.Sorted(slices.Values(lo.Compact(b.List("sides").Strings("name")))), "-") + " " + b.String("state")
			})
		}
		Equal(t, "the boards", boards(), []string{"Ararat 1-Baku 1 ready", "Ararat 2-Baku 2 ready", "Ararat 3 finished"})
		club.Refused(422, "squad_fixed", "PUT "+entry+"/players", Object{"player_ids": club.IDs("Baku 1", "Other")})
		club.Refused(409, "in_other_entry", "PUT "+entry+"/players", Object{"player_ids": club.IDs("Baku 1", "Baku 2", "Ararat 3")})
		club.Do("PUT "+entry+"/players", Object{"player_ids": club.IDs("Baku 1", "Baku 2", "Baku 3", "Baku 4")})
		Equal(t, "the last board", boards()[2], "Ararat 3-Baku 3 ready")

		club.Do("POST /players/"+club.Players["Baku 2"]+"/erase", nil)
		Equal(t, "the board of somebody who is erased", boards()[1], "Ararat 2-Baku 4 ready")
		club.Refused(409, "merge_conflicts", "POST /players/"+club.Players["Ararat 2"]+"/merges", Object{"player_id": club.Players["Baku 3"]})
		club.Do("POST /players/"+club.IDs("Heir")[0]+"/merges", Object{"player_id": club.Players["Ararat 2"]})
		Equal(t, "the board of somebody who is merged", boards()[1], "Baku 4-Heir ready")
		Equal(t, "their team", club.Get("/teams/"+ararat).String("player_names.1"), "Heir")
	})
}

func TestABoardIsPlayedOnline(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		ours, theirs := club.Member("Ararat 2", "member"), club.Member("Baku 2", "member")
		cup, _ := club.TeamCup("Ararat Baku", 2, Object{"boards": 2, "online": true, "match_length": 1})
		Sit("/matches/"+club.Ready(cup)[1].ID(), ours, theirs).Begin().Lose(0)
		tie := club.Items(cup + "/ties")[0]
		Equal(t, "the tie", fmt.Sprint(tie.String("state"), tie.List("teams").Ints("boards_won")), "playing[0 1]")
		Equal(t, "the rated", len(club.Board()), 2)
	})
}

func TestALeagueOfTeamsPromotes(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Loner")
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{
			"name": "League", "division_size": 2, "promotions": 1, "tournament": Object{"side": "team", "boards": 3},
		}).ID()
		teams := map[string]string{}
		for _, name := range []string{"Ararat", "Baku", "Colchis", "Derbent"} {
			teams[name] = club.Team(name, 3)
			club.Do("POST "+league+"/players", Object{"team_id": teams[name]})
			s.Clock.Advance(time.Second)
		}
		club.Refused(422, "for_teams", "POST "+league+"/players", Object{"name": "Loner"})
		club.Refused(409, "side_fixed", "PATCH "+league, Object{"tournament": Object{"side": "single"}})
		club.Do("PUT "+league+"/seasons/1", nil)
		divisions := club.Items(league + "/divisions").Strings("tournament.id")
		playTie(club, "/tournaments/"+divisions[0], "Baku", 2, "Ararat")
		playTie(club, "/tournaments/"+divisions[1], "Derbent", 3, "Colchis")

		club.Do("PATCH /teams/"+teams["Derbent"], Object{"player_ids": club.IDs("Baku 3", "Loner")})
		club.Do("PUT "+league+"/seasons/2", nil)
		top := club.Items("/tournaments/" + club.Items(league + "/divisions")[0].String("tournament.id") + "/entries")
		Equal(t, "the top division", top.Strings("name"), []string{"Baku", "Derbent"})
		Equal(t, "the squad that joined later", top[1].At("player_names"), any([]any{"Loner"}))
		club.Do("DELETE "+league+"/players/"+teams["Ararat"], nil)
		Equal(t, "the list", len(club.Items(league+"/players")), 3)
	})
}
