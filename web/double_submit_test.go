package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestSimultaneousSendsOfAFormCountOnceAndLandTogether(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna")
		v := visit(t, s, club.Client, "en")
		together := func(button press, lands string) {
			AtOnce(4, func(int) {
				answer := visit(t, s, club.Client, "en").press(button)
				Equal(t, "status", answer.status, 200)
				Contains(t, answer.text(), lands)
			})
		}
		create := pressesIn(t, v.get(club.Path+"/tournaments/new"), map[string]string{"name": "Spring cup"})
		together(create[len(create)-1], "Spring cup")
		Equal(t, "tournaments", len(club.Items(club.Path+"/tournaments")), 1)

		asked := v.press(v.button(v.get("/players/"+club.Players["Anna"]), "Remove", nil))
		Contains(t, asked.text(), "Remove Anna from the roster?")
		together(v.button(asked, "Yes", nil), "Anna")
		club.Refused(404, "no_player", "GET /players/"+club.Players["Anna"], nil)
	})
}

func TestAFormThatWasRefusedOrChangedIsANewRequest(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	v := visit(t, s, club.Client, "en")
	create := v.button(v.get("/new-club"), "Start a club", map[string]string{"name": "Other", "slug": "ararat", "time_zone": "UTC"})
	Equal(t, "while the address is taken", v.press(create).status/100, 4)
	v.post(club.Path+"/delete", "confirm", "ararat")
	Equal(t, "once it is free", v.press(create).uri, "/clubs/ararat")
	create.fields.Set("slug", "sevan")
	Equal(t, "after going back and changing a field", v.press(create).uri, "/clubs/sevan")

	s.Clock.Advance(time.Minute)
	again := v.press(create)
	Equal(t, "after going back and changing nothing", again.uri, "/clubs/sevan")
	Contains(t, again.text(), "had been sent already")
}

func TestGuestsWhoShareAPageEachSignUpOnce(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, nil)
	shared := visit(t, s, s.Guest(), "en").get(cup + "/join")
	for _, nick := range []string{"Anna", "Boris"} {
		all := pressesIn(t, shared, map[string]string{"nick": nick, "email": nick + "@example.org", "password": "six and five"})
		// A browser drops the first answer of a double click, and its cookie with it.
		visit(t, s, s.Guest(), "en").press(all[len(all)-1])
		Contains(t, visit(t, s, s.Guest(), "en").press(all[len(all)-1]).html, `class="nick">`+nick)
	}
	Equal(t, "entries", club.Items(cup+"/entries").Strings("name"), []string{"Anna", "Boris"})
}

func TestASecretIsShownAgainOnlyToItsOwnDoubleClick(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Account("Anna"), "en")
	create := v.button(v.get("/account/tokens"), "token", map[string]string{"label": "Laptop"})
	token := regexp.MustCompile(`zary_\w{20,}`).FindString(v.press(create).html)
	Equal(t, "the token works", s.Bearer(token).Get("/me").String("nick"), "Anna")
	Contains(t, v.press(create).html, token)
	Equal(t, "stored in clear", strings.Contains(fmt.Sprint(s.Dump()), token), false)
	Equal(t, "shown after signing out", strings.Contains(visit(t, s, s.Guest(), "en").press(create).html, token), false)
	s.Clock.Advance(time.Minute)
	Equal(t, "shown later", strings.Contains(v.press(create).html, token), false)
}

func TestOnlyWhatLosesTheMatchAsksOnTheBoard(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), Object{"length": 2}).Begin()
	board, v := "/play/"+table.State(0).ID(), visit(t, s, table.Seats[1], "en")
	asks := func(action string) bool {
		return v.postUnsure(board, "do", "act", "seq", fmt.Sprint(table.State(1).Number("seq")), "action", action).asks()
	}
	Equal(t, "conceding", asks(`{"type":"concede"}`), true)
	Equal(t, "resigning both points", asks(`{"type":"resign","kind":"mars","game":1}`), true)
	table.Reach(0)
	table.Act(0, "double")
	Equal(t, "dropping one point of two", asks(`{"type":"drop"}`), false)
	Equal(t, "resigning the last point", asks(`{"type":"resign","kind":"oin","game":2}`), true)
	Equal(t, "the match", table.State(0).String("state"), "playing")
}

func TestLeavingAClubAsksFirst(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	v := visit(t, s, club.Member("Anna", "member"), "ru")
	asked := v.press(v.button(v.get(club.Path+"/members"), "Выйти из клуба", nil))
	Contains(t, asked.text(), "Выйти из клуба?", `href="`+club.Path+`/members">Нет, вернуться`)
	Equal(t, "members when asked", len(club.Items(club.Path+"/members")), 2)
	v.press(v.button(asked, "Да", nil))
	Equal(t, "members afterwards", len(club.Items(club.Path+"/members")), 1)
}
