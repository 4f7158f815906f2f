package web_test

import (
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestNoQRCodeLeadsToThisMachineAlone(t *testing.T) {
	for site, want := range map[string]string{
		"http://192.168.1.20:8080": `data-address="http://192.168.1.20:8080/`,
		"http://127.0.0.1:8080":    "--addr :8080",
		"http://localhost:8080":    "--addr :8080",
		"http://[::1]:8080":        "--addr :8080",
	} {
		s := NewSite(t, SQLite(t), func(env *txn.Env) { env.Channels.Site = site })
		club := s.Account("Owner").Club("ararat")
		open, running := club.Cup(2, nil), drawnInOrder(club, Object{"tables": 2}, "Ann", "Boris")
		v, reachable := visit(t, s, s.Guest(), "en"), strings.Contains(want, site)
		for _, path := range []string{open, open + "/wall", open + "/poster", running + "/wall", running + "/print?sheet=tables"} {
			page := v.get(path).html
			Contains(t, page, want)
			Equal(t, path+" has a code", strings.Contains(page, `class="qr"`), reachable)
		}
		Equal(t, "a score sheet has a code", strings.Contains(v.get(running+"/print?sheet=score-sheets").html, `class="qr"`), reachable)
	}
}

func TestTheWallShowsWhoWaitsAndThatItWasCancelled(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	v := visit(t, s, s.Guest(), "en")
	slide := func(cup, title string) string {
		_, part, _ := strings.Cut(v.get(cup+"/wall").text(), "<h2>"+title)
		part, _, _ = strings.Cut(part, "</section>")
		return part
	}
	Contains(t, slide(club.Cup(3, Object{"capacity": 2}), "Waiting list"), "P3")
	Contains(t, slide(drawnInOrder(club, Object{"format": "swiss"}, "Ann", "Boris", "Carl"), "Waiting to play"), "Carl", "A bye")
	cup := drawnInOrder(club, Object{}, "Ann", "Boris", "Carl")
	waiting := slide(cup, "Waiting to play")
	Equal(t, "who waits", []bool{strings.Contains(waiting, "Ann"), strings.Contains(waiting, "Boris")}, []bool{true, false})
	club.Do("POST "+cup+"/cancel", nil)
	Contains(t, slide(cup, "Cancelled"), "This tournament was cancelled")
}

func TestTheWallFitsWholeNamesAndTitles(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	var names []string
	for _, letters := range []int{14, 30, 56, 80} {
		for _, last := range "АБВГ" {
			names = append(names, string([]rune(strings.Repeat("Владимир Широков-Мещеряков ", 3))[:letters-1])+string(last))
		}
	}
	title := string([]rune(strings.Repeat("Межрегиональный ", 5))[:79])
	wall := browser.Open(t, browser.Desktop, "ru")
	for _, format := range []string{"swiss", "single-elimination"} {
		cup := drawnInOrder(club, Object{"name": title, "format": format, "tables": 8}, names...)
		wall.Visit(s.URL + cup + "/wall")
		Equal(t, "what does not fit in a "+format, browser.Await[[]string](wall, `[...document.querySelectorAll(".slide")].flatMap((slide) => {
			slide.classList.add("shown");
			return [slide, ...slide.querySelectorAll("th, td, .name"), ...document.querySelectorAll("aside, h1")]
				.filter((e) => e.scrollWidth > e.clientWidth + 1 || e.matches(".slide, aside") && e.scrollHeight > e.clientHeight + 1)
				.map((e) => e.textContent);
		})`), []string{})
		if format != "swiss" {
			wall.SeesIn(".bracket", names[15])
			Equal(t, "a name is cut", strings.Contains(browser.Await[string](wall, `document.body.textContent`), "…"), false)
		}
	}
}

func TestFindMyNameInAnyOrderAndThroughTheDraw(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, nil)
	for _, name := range []string{"Иван Иванов", "Борис Иванов"} {
		club.Do("POST "+cup+"/entries", Object{"name": name})
	}
	phone := browser.Open(t, browser.Phone, "en").Visit(s.URL + cup + "/find")
	browser.Await[bool](phone, `(document.querySelector("[name=q]").focus(), true)`)
	phone.Keys("иванов ")
	club.Do("POST "+cup+"/start", nil)
	phone.SeesIn("#found", "Final").Keys("ив")
	browser.Await[bool](phone, `[...document.querySelectorAll("#found b")].map((b) => b.textContent).join() === "Иван Иванов"`)
}

func TestAPlaceThatALotOrADecidingMatchGaveSaysSo(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := drawnInOrder(club, Object{"format": "groups", "group_size": 3, "qualifiers": 1, "tie_breaks": []string{}}, "Ann", "Boris", "Carl", "Dina", "Elif", "Farid")
	// In each group the three beat each other in a circle.
	beats := map[string]string{"Ann": "Dina", "Dina": "Elif", "Elif": "Ann", "Boris": "Carl", "Carl": "Farid", "Farid": "Boris"}
	for _, m := range club.Items(cup + "/matches") {
		club.Do("POST "+ResultOf(m), WonBy(m, map[bool]int{false: 1}[beats[m.String("sides.0.name")] == m.String("sides.1.name")]))
	}
	v := visit(t, s, club.Client, "en")
	v.post(cup+"/desk", "do", "tie", "group", "1", "by", "lot")
	v.post(cup+"/desk", "do", "tie", "group", "2", "by", "match")
	decider := club.Ready(cup)[0]
	club.Do("POST "+ResultOf(decider), WonBy(decider, 0))

	winner, loser := decider.String("sides.0.name"), decider.String("sides.1.name")
	said := []string{"Lot 3", "Lot 1", "Deciding match: beat " + loser, "Deciding match: lost to " + winner}
	Contains(t, v.get(cup).text(), said...)
	Contains(t, v.get(cup+"/wall").text(), said...)
	Contains(t, v.get(cup+"/print?sheet=standings").text(), append(said, "<h3>Group A</h3>", "<h3>Group B</h3>", "The higher number wins")...)
	for _, line := range club.Items(cup + "/standings") {
		Equal(t, "what placed "+line.String("name"), line.String("tie_breaks.0.name"), map[float64]string{1: "lot", 2: "deciding-match"}[line.Number("group")])
		if line.String("name") == loser {
			Equal(t, "the loser's term", []any{line.Number("stage_place"), line.String("tie_breaks.0.terms.0.opponent_entry_id")}, []any{3.0, decider.String("sides.0.entry_id")})
		}
	}
}

func TestADivisionsPageOpensOnThePresentRound(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
	for name := range strings.FieldsSeq("Ann Boris Carl Dina Elif Farid") {
		club.Do("POST "+league+"/players", Object{"name": name})
	}
	club.Do("PUT "+league+"/seasons/1", nil)
	division, v := "/tournaments/"+club.Items(league + "/divisions")[0].String("tournament.id"), visit(t, s, s.Guest(), "en")
	Contains(t, v.get(division).html, "<h2>Round 1,")
	club.PlayOut(division)
	Contains(t, v.get(division).html, "<h2>Round 2,")
	// Round 2 is left overdue.
	s.WaitUntil("2026-03-08T19:55:00Z")
	s.WaitUntil("2026-03-15T19:55:00Z")
	Contains(t, v.get(division).html, "<h2>Round 3,")
}
