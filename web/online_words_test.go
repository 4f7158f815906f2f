package web_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func boardOf(b Table) string { return "/play/" + strings.TrimPrefix(b.Path, "/matches/") }

func lacks(t *testing.T, page shown, part string) {
	t.Helper()
	if strings.Contains(page.text(), part) {
		t.Errorf("%s has %q", page.uri, part)
	}
}

func TestAFallenFlagIsCalledOneOnEveryPage(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b := Meet(s.Account("Sami"), s.Account("Tove"), nil).Begin()
	b.Reach(0)
	b.Reach(1)
	s.Wait(time.Hour)
	for _, path := range []string{boardOf(b), b.Path, b.Path + "/replay?move=99"} {
		page := visit(t, s, s.Guest(), "en").get(path)
		Contains(t, page.text(), "Sami wins on time.", b.Path+"/review")
		lacks(t, page, "resigns")
	}
}

func TestAMatchWithNoMovesOffersNoReview(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b := Meet(s.Account("Sami"), s.Account("Tove"), nil).Begin()
	b.Send(0, Object{"type": "resign", "kind": "match"})
	for _, path := range []string{boardOf(b), b.Path, b.Path + "/replay"} {
		lacks(t, visit(t, s, s.Guest(), "en").get(path), b.Path+"/review")
	}
}

func TestAResignationIsExplainedToBothPlayers(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b := Meet(s.Account("Sami"), s.Account("Tove"), nil).Begin()
	sami, tove := visit(t, s, b.Seats[0], "en"), visit(t, s, b.Seats[1], "en")
	b.Act(0, "resign")
	Contains(t, sami.get(boardOf(b)).text(), "You have offered to resign this game: oin, 1 point. Tove may accept")
	Contains(t, tove.get(boardOf(b)).text(), "Sami offers to resign this game: oin, 1 point. Accept to score that now")
	b.Act(1, "play-on")
	Contains(t, sami.get(boardOf(b)).text(), "Tove has turned down the resignation (oin)")
	b.Lose(0)
	Contains(t, tove.get(boardOf(b)).text(), "Sami resigns. Tove wins game 1: mars")
}

func TestALatePlayerIsToldAndTheOtherIsLedOn(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup, clients := club.Cup(0, Object{"online": true, "match_length": 5}), map[string]*Client{}
	for _, name := range []string{"Anna", "Boris", "Carl"} {
		clients[name] = club.Member(name, "member")
		clients[name].Do("POST "+cup+"/entries", nil)
	}
	club.Do("POST "+cup+"/start", nil)
	semi := club.Ready(cup)[0]
	names := semi.List("sides").Strings("name")
	b := Sit("/matches/"+semi.ID(), clients[names[0]], clients[names[1]])
	b.Act(0, "ready")
	s.Wait(11 * time.Minute)
	Contains(t, visit(t, s, b.Seats[1], "en").get(boardOf(b)).text(), names[0]+" is waiting for you", "Points that lateness has cost "+names[1]+": 2.")
	s.Wait(4 * time.Minute)
	Contains(t, visit(t, s, b.Seats[0], "en").get(boardOf(b)).text(), names[0]+" wins by walkover.", `href="/play/`+club.Ready(cup)[0].ID()+`">To your next match`)
}

func TestPlaysAreSaidInThePlayersWords(t *testing.T) {
	s := NewSite(t, SQLite(t))
	sami, tove := s.Account("Sami"), s.Account("Tove")
	for variant, want := range map[string]string{"acey-deucey": "ввод на 2", "kayles": "из кучки 1"} {
		b := Meet(sami, tove, Object{"variant": variant, "length": 1}).Begin()
		if b.State(0).At("dice") == nil && variant != "kayles" {
			b.Act(b.Turn(), "roll")
		}
		page := visit(t, s, b.Seats[b.Turn()], "ru").get(boardOf(b))
		Contains(t, page.text(), want)
		lacks(t, page, "wait/")
	}
}

func TestOnOneDeviceTheBoardHasTheNamesOfTheResult(t *testing.T) {
	s := NewSite(t, SQLite(t))
	sami := s.Account("Sami")
	b := Sit("/matches/"+sami.Do("POST /seeks", Object{"variant": "short", "length": 1, "opponent": "this-device"}).ID(), sami, sami)
	second := b.Act(0, "ready").String("names.1")
	Contains(t, visit(t, s, sami, "en").get(boardOf(b)).text(), "White (Sami)", "Black ("+second+")")
	b.Send(0, Object{"type": "resign", "kind": "match"})
	Contains(t, visit(t, s, sami, "en").get(b.Path).text(), "Sami", second)
}

func TestTheCrawfordMarkIsAboveTheBoardOnAPhone(t *testing.T) {
	tab := browser.Open(t, 360, "ru")
	s := NewSite(t, SQLite(t))
	b := Meet(s.Account("Sami"), s.Account("Tove"), Object{"length": 2}).Begin()
	tab.Visit(s.URL + boardOf(b))
	b.Lose(0)
	above := browser.Await[[]bool](tab, `(() => {
		const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
		return box(".crawford") && [box(".crawford").bottom <= box(".board").top, box(".crawford").right <= innerWidth];
	})()`)
	Equal(t, "above the board, and within the screen", above, []bool{true, true})
}

func TestTheCalendarShowsAnEventOnEveryDayThatItLasts(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	club.Do("POST "+club.Path+"/events", Object{"name": "Spring Festival", "starts_at": "2026-03-31T10:00", "minutes": 3 * 24 * 60})
	s.WaitUntil("2026-04-02T12:00:00Z")
	guest := visit(t, s, s.Guest(), "en")
	Contains(t, guest.get(club.Path).text(), "Spring Festival")
	Equal(t, "on four days and in April's list", strings.Count(guest.get(club.Path+"/calendar").text(), "Spring Festival"), 5)
}

func TestADeadlineNamesItsZoneOnce(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(2, Object{"round_mode": "window"})
	club.Do("POST "+cup+"/start", nil)
	page := visit(t, s, s.Guest(), "en").get("/matches/" + club.Ready(cup)[0].ID())
	Contains(t, page.text(), "(UTC+4)")
	lacks(t, page, "Asia/Yerevan")
}

func TestARematchIsOfferedOnlyWhileItWaits(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	anna, boris := s.Account("Anna"), s.Account("Boris")
	over := Meet(anna, boris, Object{"length": 1}).Begin()
	over.Lose(0)
	board := func() string { return visit(t, s, boris, "en").get("/play/" + over.State(0).ID()).text() }

	anna.Do("POST "+over.Path+"/rematch", nil)
	Contains(t, board(), "Accept the rematch")
	s.Wait(11 * time.Minute)
	Contains(t, board(), ">Rematch<")
	Sit("/matches/"+anna.Do("POST "+over.Path+"/rematch", nil).ID(), anna, boris).Begin()
	Contains(t, board(), "Go to the rematch")
}
