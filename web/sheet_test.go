package web_test

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

// line is a phone's connection to the site.
type line struct {
	*httptest.Server
	// Down loses everything. Deaf delivers a form and loses the answer.
	down, deaf atomic.Bool
}

func connect(t *testing.T, s *Site) *line {
	site, err := url.Parse(s.URL)
	Check(t, err)
	l, proxy := &line{}, httputil.NewSingleHostReverseProxy(site)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	l.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !l.down.Load() && !l.deaf.Load() {
			proxy.ServeHTTP(w, r)
			return
		}
		if l.deaf.Load() && r.Method == http.MethodPost {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		}
		panic(http.ErrAbortHandler)
	}))
	t.Cleanup(l.Close)
	return l
}

func openAs(t *testing.T, site string, as *Client, width int64, language string) *browser.Tab {
	tab := browser.Open(t, width, language).Visit(site + "/terms")
	browser.Await[string](tab, `document.cookie = "zary_session=" + %s`, as.Token)
	return tab.Visit(site)
}

func TestTwoPhonesKeepAScoreAndDisputeIt(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Director").Club("ararat")
	cup := club.Cup(0, Object{"match_length": 5, "fee": 10, "tables": 1})
	players := []*Client{club.Member("Anna", "member"), club.Member("Boris", "member")}
	for _, player := range players {
		player.Do("POST "+cup+"/entries", nil)
	}
	club.Do("POST "+cup+"/start", nil)
	sheet, annasLine := "/sheets/"+club.Items(cup + "/matches")[0].ID(), connect(t, s)
	const status = "[data-status]:not([hidden])"
	const annas, boriss = `.kinds[aria-label="Anna"]`, `.kinds[aria-label="Boris"]`

	anna := openAs(t, annasLine.URL, players[0], browser.Phone, "en").Press("Score sheet").SeesIn(status, "The cube is in the middle")
	boris := openAs(t, s.URL, players[1], browser.Phone, "ru").Visit(s.URL+cup+"/tables/1").SeesIn(status, "Куб в центре")
	director := openAs(t, s.URL, club.Client, browser.Desktop, "en").Visit(s.URL + cup + "/wall")

	anna.Press("Use a match clock").Press("Set the clock").SeesIn(".dial", "10:00").PressIn(".match-clock", "Anna")
	boris.SeesIn(".dial.running", "Boris").PressIn(annas, "Удваивает").SeesIn(status, "Куб: Boris")
	anna.SeesIn(status, "Boris owns the cube")
	director.SeesIn("#slides", "×2")
	anna.PressIn(annas, "Oin").SeesIn("#undoing", "Anna wins").Press("Undo").SeesIn(status, "Boris owns the cube").PressIn(annas, "Mars").SeesIn(status, "Crawford game")
	boris.SeesIn(status, "Партия Кроуфорда")
	director.SeesIn("#slides", "Crawford")
	Equal(t, "cube buttons in the Crawford game", browser.Await[string](anna, `String(document.querySelectorAll(".turn:not([hidden])").length)`), "0")

	// The taps first go nowhere, and then the first arrives without an answer.
	annasLine.down.Store(true)
	annasLine.CloseClientConnections()
	anna.PressIn(boriss, "Oin").SeesIn("#unsent:not([hidden])", "Boris wins").SeesIn(status, "in the middle")
	anna.PressIn(boriss, "Doubles").SeesIn("#unsent", "Boris doubles")
	Equal(t, "games while the line is down", len(club.Get(sheet).List("games")), 1)
	annasLine.deaf.Store(true)
	boris.SeesIn(status, "Куб в центре")
	annasLine.down.Store(false)
	annasLine.deaf.Store(false)
	boris.SeesIn(status, "Куб: Anna")
	anna.SeesIn("#unsent[hidden]", "")
	Equal(t, "games once it is back", len(club.Get(sheet).List("games")), 2)

	anna.SeesIn(status, "Anna owns the cube").PressIn(annas, "Oin").Press("Save the result").Sees("Boris may still dispute it")
	boris.Sees("Всё верно?").Press("Оспорить").Type("Что не так", "Последнюю выиграл я").Press("Отправить").Sees("Директорам сообщено")
	anna.Sees("A director will settle it")
	Equal(t, "the prize is held", club.Balances(), map[string]int{"Anna": -10, "Boris": -10})

	director.Visit(s.URL+cup+"/desk").Press("To settle").Sees("Последнюю выиграл я").Press("Correct").
		PressIn(`[aria-label="Boris won"]`, "5–4").Press("Save the result").Sees("Boris beat Anna").Press("Correct the result").Sees("Corrected")
	anna.Sees("Boris beat Anna (5–4)").Sees("This result counts")
	Equal(t, "balances", club.Balances(), map[string]int{"Anna": -10, "Boris": 10})
}

func TestStakesWithoutScripts(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Director").Club("ararat")
	director, anna, boris := visit(t, s, club.Client, "en"), visit(t, s, club.Member("Anna", "member"), "en"), visit(t, s, club.Member("Boris", "member"), "en")

	form := []string{"name", "Cup", "format", "consolation", "variant", "short", "match_length", "5", "fee", "1 000", "added", "", "prizes", "50%, 25%",
		"side_pools[0].name", "Side", "side_pools[0].fee", "5"}
	Contains(t, director.post(club.Path+"/tournaments/new", form...).text(), "these total 75%")
	cup := director.post(club.Path+"/tournaments/new", append(form, "prizes_consolation", "25")...)
	Contains(t, cup.text(), "fee 1,000", "Consolation, place 1", "Side pool")
	Contains(t, director.get(cup.uri+"/edit").html, `value="50, 25"`, `value="Side"`)

	sheet := anna.post(club.Path+"/session", "first", "anna", "second", "Boris", "variant", "short", "stake", "5", "beaver", "on", "live", "").uri
	for seq, tap := range []string{"double-1-", "beaver-0-", "win-0-mars", "finish-0-"} {
		Equal(t, tap, anna.post(sheet, "do", "tap", "seq", strconv.Itoa(seq), "tap", tap).status, 200)
	}
	Contains(t, boris.get("/").text(), "Boris pays Anna 40", "Is it right?")
	boris.post(sheet, "do", "confirm", "report", "1")
	Contains(t, boris.get(club.Path+"/ledger").text(), "Boris → Anna")

	payment := []string{"kind", "settlement", "from", "Boris", "to", "Anna", "amount", "15", "key", "k"}
	for range 2 {
		Contains(t, director.post(club.Path+"/ledger", payment...).text(), "Recorded")
	}
	Contains(t, director.post(club.Path+"/ledger", append(payment, "from", "Nobody")...).text(), "roster")
	Equal(t, "balances", club.Balances(), map[string]int{"Anna": 25, "Boris": -25})
	Equal(t, "an outsider", visit(t, s, s.Account("Outsider"), "en").get(club.Path+"/ledger").status, 403)

	club.Do("PATCH "+cup.uri, Object{"fee": 0, "side_pools": []Object{}})
	club.Do("PATCH "+club.Path, Object{"stakes": false})
	Equal(t, "a money session", anna.get(club.Path+"/session").status, 409)
	for _, path := range []string{"/", club.Path, club.Path + "/sheets", club.Path + "/friendly", cup.uri, cup.uri + "/edit", "/players/" + club.Players["Anna"]} {
		if found := regexp.MustCompile(`(?i)ledger|statement|money|stake|\bfee|prizes, %`).FindString(director.get(path).text()); found != "" {
			t.Errorf("%s speaks of %q in a club without stakes", path, found)
		}
	}
}
