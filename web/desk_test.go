package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

// The API is only read here. All that changes does so through the pages.
func TestANightOfThirteenFromTheDesk(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director, public := foundClub(t, s), s.Guest()
	director.Press("New tournament").Press("Club night").Sees("20 matches").
		Type("Players expected", "13").Sees("22 matches").Type("Tournament's name", "Thursday").Press("Open entries").Sees("Entries are open")
	cup := browser.Await[string](director, `location.pathname`)
	count := func(field string) map[string]int {
		counts := map[string]int{}
		for _, match := range public.Items(cup + "/matches") {
			counts[match.String("flight")+" "+match.String(field)]++
		}
		return counts
	}

	// Fourteen register, and twelve check in.
	names := strings.Fields("Anna Boris Clara Davit Elif Farid Gleb Hana Ivo Juno Kasim Leyla Marina Nino")
	for _, name := range names {
		director.Press("Is here").Type("Enter a player", name+"\r").Sees(name + " is entered")
	}
	for i, name := range names[:12] {
		director.Press("Check in: " + name).Sees(fmt.Sprint("Here and to be drawn: ", i+1))
	}
	director.Press("Make the draw now").Sees("left out: 2").Press("Make the draw now").Sees("Result by keys")
	Equal(t, "byes", count("outcome")["main bye"], 4)

	// A thirteenth arrives, and is on the wall at once.
	wall := browser.Open(t, browser.Desktop, "ru").Visit(s.URL + cup + "/wall")
	director.Press("Left out of the draw").Press("Enter late: Marina").Sees("Marina is entered")
	wall.SeesIn(".slide.shown", "Marina").Keys(kb.ArrowRight).SeesIn(".slide.shown", "Основная сетка")
	browser.Await[bool](wall, `document.querySelector(".slide.shown h2").getBoundingClientRect().left > 0`)
	Equal(t, "byes", count("outcome")["main bye"], 3)

	// Two taps enter a result backwards, and the correction shows what it will change.
	first := public.Ready(cup)[0]
	wrong, right, row := first.String("sides.0.name"), first.String("sides.1.name"), "#m-"+first.ID()
	director.PressIn(row, wrong).PressIn(row, "5–2").SeesIn(".toast", wrong+" beat "+right)
	director.PressIn("#aside", "Correct").PressIn(`[aria-label="`+right+` won"]`, "5–2").Press("Save the result").
		Sees("This is what will change").SeesIn(".effects", "Quarter-final").SeesIn(".effects", "Consolation").
		Press("Correct the result").Sees("Corrected: " + right + " beat " + wrong)

	// That loser goes home.
	director.Visit(s.URL + cup + "/find").Press(wrong).Press("Withdraw").Sees("can take the withdrawal back").Press("Withdraw").
		Sees("Take the withdrawal back").Press("Desk").Sees("Result by keys")

	// The rest take a few keys each.
	director.Type("Result by keys", "")
	for ready := public.Ready(cup); len(ready) > 0; ready = public.Ready(cup) {
		winner, loser := ready[0].String("sides.0.name"), ready[0].String("sides.1.name")
		s.Clock.Advance(15 * time.Minute)
		director.Keys(strings.ToLower(winner[:2])+" 1\r").SeesIn("#understood", winner+" beat "+loser).Keys("\r").SeesIn(".toast", winner+" beat "+loser)
		Eventually(t, "the result", func() bool { return public.Get("/matches/"+ready[0].ID()).String("state") == "finished" })
	}
	champion := public.Items(cup + "/standings")[0].String("name")
	director.SeesIn(".won", champion)
	wall.SeesIn(".champion", champion)

	outcomes := count("outcome")
	Equal(t, "matches", []int{outcomes["main played"], outcomes["consolation played"], outcomes["consolation walkover"]}, []int{12, 9, 1})
	Equal(t, "rated", len(slices.DeleteFunc(public.Items(cup+"/matches"), func(m JSON) bool { return m.At("rated") == false })), 21)
}

func TestTheDeskKeepsAnOpenScoreWhileOtherResultsArrive(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director, club := foundClub(t, s), s.Admin().Club("other")
	cup := club.Cup(8, Object{"tables": 3})
	club.Do("POST "+cup+"/start", nil)
	playing := club.Items(cup + "/matches?state=playing")
	row := "#m-" + playing[2].ID()

	director.Visit(s.URL+cup+"/desk").PressIn(row, playing[2].String("sides.1.name"))
	club.Do("POST "+ResultOf(playing[0]), WonBy(playing[0], 0))
	director.Sees("Latest results").PressIn(row, "7–6").SeesIn(".toast", playing[2].String("sides.1.name")+" beat")

	director.Type("Result by keys", "p 3\r").SeesIn(".complaint", "Type more of the name")
}

func TestAResultWhoseAnswerIsLostIsNotSentAgain(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director, club := foundClub(t, s), s.Admin().Club("other")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	semis := club.Ready(cup)
	club.Do("POST "+ResultOf(semis[0]), WonBy(semis[0], 0))

	director.Visit(s.URL + cup + "/desk")
	browser.Await[bool](director, `Boolean(window.fetch = ((send) => async (address, request) => {
		const answer = await send(address, request);
		if (request?.method === "POST") throw new TypeError("lost");
		return answer;
	})(window.fetch))`)
	director.Type("Result by keys", semis[1].String("sides.0.name")+" 3\r").SeesIn("#understood", "7–3").Keys("\r").SeesIn(".toast", "may have been saved")
	Equal(t, "the final waits", club.Items(cup+"/matches").Strings("state"), []string{"finished", "finished", "ready"})
}

func TestPartOfAKnownNameAddsNoPlayerByAccident(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director, club := foundClub(t, s), s.Admin().Club("other")
	club.Do("POST "+club.Path+"/players", Object{"name": "Anna Orlova"})
	cup := club.Cup(0, nil)

	director.Visit(s.URL+cup).Type("Enter a player", "ann").Sees("New player “ann”").
		Keys("\r").SeesIn("[aria-selected=true]", "Anna Orlova").Keys("\r").Sees("Anna Orlova is entered")
	director.Type("Enter a player", "Anna").Sees("New player “Anna”").Keys(kb.ArrowUp + "\r").Sees("Anna is entered")
	Equal(t, "entries", club.Items(cup+"/entries").Strings("name"), []string{"Anna Orlova", "Anna"})
}

func TestEndingATournamentEarlyAsksFirst(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(8, Object{"format": "swiss", "manual_rounds": true})
	club.Do("POST "+cup+"/start", nil)
	for _, match := range club.Ready(cup) {
		club.Do("POST "+ResultOf(match), WonBy(match, 0))
	}
	v := visit(t, s, club.Client, "en")
	Contains(t, v.get(cup+"/desk").html, `href="`+cup+`/close"`, ">1 / 4<")
	Contains(t, v.get(cup+"/close").text(), "No more rounds are played", "First place is shared")
	Equal(t, "state while asking", club.Get(cup).String("state"), "running")
	Contains(t, v.post(cup+"/close").text(), "The tournament is finished", "First place is shared", "Reopen the tournament")
}

func TestTheFormReadsOnlyItsFormatsSettings(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	v := visit(t, s, club.Client, "en")
	form := []string{
		"name", "Cup", "format", "swiss", "variant", "short", "match_length", "5", "rounds", "7", "lives", "nonsense", "reset", "on",
		"playoff", "4", "tie_break_1", "played-wins", "tie_break_3", "lot", "tables", "4", "reserved_tables", "2; 1", "entries", "8",
	}
	refused := v.post(club.Path+"/tournaments/new", append(form, "lengths", "9, x")...)
	Contains(t, refused.html, `id="lengths-fault"`, `value="played-wins" selected`)
	cup := club.Get(v.post(club.Path+"/tournaments/new", append(form, "lengths", "9 7")...).uri)
	Equal(t, "settings", fmt.Sprint(cup.At("lengths"), cup.At("tie_breaks"), cup.At("reserved_tables"), cup.At("lives")), "[9 7] [played-wins lot] [1 2] 0")
	Contains(t, v.get(club.Path+"/tournaments/new?draft=&format=swiss&variant=short&match_length=5&rounds=7&entries=8").html, "28 matches", "A round robin would suit")
}

func TestASwissShowsAPlayoffsSettingsOnlyWithAPlayoff(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	tab := openAs(t, s.URL, club.Client, browser.Desktop, "en")
	for settings, want := range map[string]string{"swiss": "false", "swiss&playoff=4": "true", "groups": "true", "single-elimination": "true"} {
		tab.Visit(s.URL + club.Path + "/tournaments/new?draft=&format=" + settings)
		Equal(t, "lengths shown for "+settings, browser.Await[string](tab, `String(document.getElementById("lengths").checkVisibility())`), want)
	}
}
