package web_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestACaptainChangesALineUpThatTheOtherSideCannotSee(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	ours, theirs := openAs(t, s.URL, club.Member("Ararat 1", "member"), browser.Phone, "en"), openAs(t, s.URL, club.Member("Baku 1", "member"), browser.Phone, "ru")
	club.TeamCup("Ararat Baku", 3, Object{"boards": 2})

	theirs.Visit(s.URL).Press("Доски и расстановка").SeesIn("#tie", "Ararat 1 — Baku 1")
	ours.Visit(s.URL).Press("Boards and line-ups").Set("Board 1", club.Players["Ararat 2"]).Press("Hand in the line-up").Sees("Ararat 2 is named twice").
		Set("Board 2", club.Players["Ararat 3"]).Press("Hand in the line-up").Sees("The line-up is handed in")
	theirs.SeesIn("#tie", "Расстановка сдана").SeesIn("#tie", "Ararat 1 — Baku 1")
	page := browser.Await[string](theirs, `document.documentElement.outerHTML`)
	Equal(t, "the reserve shows", strings.Contains(page, "Ararat 3") || strings.Contains(page, club.Players["Ararat 3"]), false)

	theirs.Press("Сдать расстановку")
	for _, phone := range []*browser.Tab{ours, theirs} {
		phone.SeesIn("#tie", "Ararat 2 — Baku 1").SeesIn("#tie", "Ararat 3 — Baku 2")
	}
}

func TestTwoPlayersFindEachOtherAndADirectorEntersAThirdPair(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"side": "pair"})
	anna, boris := openAs(t, s.URL, club.Member("Anna", "member"), browser.Phone, "en"), openAs(t, s.URL, club.Member("Boris", "member"), browser.Phone, "en")

	anna.Visit(s.URL + cup).Press("I have no partner yet").Sees("You are listed as looking")
	boris.Visit(s.URL+cup).PressIn("#entries", "Ask").Sees("Waiting for an answer from Anna")
	anna.Press("Accept").Sees("You are a pair: Boris / Anna")
	openAs(t, s.URL, club.Client, browser.Desktop, "en").Visit(s.URL+cup).Set("Player", "Carl Orlov").Type("Partner", "Dina Petrova\r").SeesIn("#entries", "Orlov / Petrova")
	Equal(t, "the entries", len(club.Items(cup+"/entries")), 2)
}

func sidesScreens(t *testing.T) (screens []screen) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	captain, rival := club.Member("Арагац 1", "member"), club.Member("Rival", "member")

	doubles := club.Cup(0, Object{"name": "Парный кубок", "side": "pair", "fee": 15})
	pair := club.Pair(doubles, "Константин Преображенский", "Nino Beridze")
	club.Do("POST "+doubles+"/entries", Object{"player_ids": club.IDs("Марина Ёлкина", "Tom Whitaker"), "name": "Шеш-беш"})
	rival.Do("POST "+doubles+"/partner-requests", Object{"partner_id": club.Players["Арагац 1"]})
	club.Member("Leyla", "member").Do("POST "+doubles+"/partner-requests", Object{})

	league, teams := club.TeamCup("Арагац Baku Colchis Дербент", 4, Object{"name": "Командный кубок", "format": "round-robin", "boards": 4, "tables": 3, "manual_calls": true})
	for i, board := range club.Ready(league)[:10] {
		club.Do("POST "+ResultOf(board), WonBy(board, lo.Ternary(i < 3 || i%2 == 0, 0, 1)))
	}
	tie := club.Items(league + "/ties")[5]
	club.Do("PUT /ties/"+tie.ID()+"/line-ups/"+tie.String("teams.0.team_id"), Object{"player_ids": club.IDs(tie.String("teams.0.name") + " 2")})
	open := club.Cup(0, Object{"side": "team"})
	club.Do("POST "+open+"/entries", Object{"team_id": teams["Baku"]})
	ofTeams := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "tournament": Object{"side": "team"}}).ID()
	for _, name := range []string{"Baku", "Colchis"} {
		club.Do("POST "+ofTeams+"/players", Object{"team_id": teams[name]})
	}
	club.Do("PUT "+ofTeams+"/seasons/1", nil)

	add := func(name string, as *Client, path string) {
		screens = append(screens, screen{name: "sides: " + name, site: s, as: as, path: path})
	}
	add("pairs at the desk", club.Client, doubles)
	add("an invitation", captain, doubles)
	add("a pair", club.Client, pair)
	add("teams to enter", captain, open)
	add("teams under way", captain, league)
	add("a line-up", captain, "/ties/"+club.Items(league + "/ties")[4].ID())
	add("a league", club.Client, ofTeams)
	if *everyLook {
		add("teams at the desk", club.Client, open)
		add("a sealed tie", club.Client, "/ties/"+tie.ID())
		add("home", captain, "/")
		add("a team's entry", club.Client, league+"/entries/"+club.Items(league + "/entries")[0].ID())
		for _, page := range []string{"desk", "wall", "find", "print", "print?sheet=pairings", "print?sheet=protocol"} {
			add(page, club.Client, league+"/"+page)
		}
	}
	return screens
}
