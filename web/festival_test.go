package web_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestADirectorRunsAFestivalFromOneDesk(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	club.Do("PATCH "+club.Path, Object{"currency": "EUR"})
	event := club.Event(Object{"tables": 4})
	hold := func(name string, settings Object, players ...string) string {
		cup := club.Cup(0, lo.Assign(Object{"name": name, "event_id": event, "starts_at": "", "match_length": 5}, settings))
		for _, player := range players {
			club.Do("POST "+cup+"/entries", Object{"name": player})
		}
		return cup
	}
	masters := hold("Masters", Object{"event_division": true, "fee": 100, "registration_fee": 15}, "Boris")
	amateurs := hold("Amateurs", Object{"event_division": true}, "Carl", "Dina")
	blitz := hold("Blitz", Object{"starts_when": 2, "fee": 10}, "Elif")
	club.Do("POST "+amateurs+"/start", nil)

	address := s.URL + "/events/" + event + "/desk"
	desk := openAs(t, s.URL, club.Client, browser.Desktop, "en").Visit(address)
	desk.PressIn("#walk-in", "Enter a player").Type("Player", "Anna").Press("New player “Anna”").PressIn("#walk-in", "Masters").PressIn("#walk-in", "Blitz").
		SeesIn("#walk-in output", "€125").PressIn("#walk-in form", "Enter").Sees("Anna is entered")
	desk.Press("Unpaid: 3").Press("Mark paid €125").Sees("The payment is recorded").Sees("Unpaid: 2")
	desk.PressIn("#t-"+path.Base(masters), "Make the draw").PressIn("body", "Yes").SeesIn("#blocked", "Anna is playing in Blitz, table 2")

	desk.PressIn("#playing", "Carl").PressIn("#playing details[open]", "5–2").SeesIn("#aside", "Carl")
	desk.Type("Result by keys", "elif 4\r").PressIn("#understood", "Save").SeesIn("#playing", "Boris")
	desk.PressIn("#playing", "Anna").PressIn("#playing details[open]", "5–0").SeesIn("#aside", "Anna — Boris")
	for _, cup := range []string{masters, amateurs, blitz} {
		Equal(t, "the state", club.Get(cup).String("state"), "finished")
	}
	Equal(t, "where the director is", browser.Await[string](desk, `location.origin + location.pathname`), address)
	Equal(t, "taken", club.Get("/events/"+event+"/cash").Number("paid"), 125)
}

func TestAStrangerEntersAFestivalOnOneForm(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	event := club.Event(Object{"about": "**Bold** <b>tag</b> ![logo](https://example.org/a.png) [trap](javascript:alert(1))"})
	main, side := club.Cup(0, Object{"event_id": event, "event_division": true}), club.Cup(0, Object{"event_id": event})
	page := visit(t, s, s.Guest(), "en").post("/events/"+event+"/enter", "division", path.Base(main), "side", path.Base(side),
		"nick", "Timur", "email", "timur@example.org", "password", "six and five", "accept_terms", "on")
	Equal(t, "the entries", []float64{club.Get(main).Number("entries"), club.Get(side).Number("entries")}, []float64{1, 1})
	Contains(t, page.html, "<strong>Bold</strong> &lt;b&gt;tag&lt;/b&gt;", `<a href="https://example.org/a.png" rel="nofollow ugc">logo</a>`)
	Equal(t, "a script as a link", strings.Contains(page.html, `href="javascript`), false)
}

func TestPrizesAreTypedAsPeopleWriteThem(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.StartedCup(4, Object{"fee": 1000, "prizes": []Object{{"place": 1, "percent": 100}, {"place": 2, "fixed": 5}}})
	Equal(t, "the sections", club.Get(cup).List("prizes").Strings("section"), []string{"overall", "overall"})
	for typed, want := range map[string]string{
		"50,30,20": "50 30 20", "50, 30,20": "50 30 20", "87.5%, 12.5%": "87.5 12.5", "87,5; 12,5": "87.5 12.5", "75 12,5 12,5": "75 12.5 12.5", "100, = 500": "100 =500",
	} {
		visit(t, s, club.Client, "en").post(cup+"/edit", "name", "Cup", "tables", "", "added", "", "round_mode", "ready", "prizes", typed)
		Equal(t, typed, strings.Join(lo.Map(club.Get(cup).List("prizes"), func(p JSON, _ int) string {
			return lo.Ternary(p.At("fixed") == nil, fmt.Sprint(p.At("percent")), fmt.Sprint("=", p.At("fixed")))
		}), " "), want)
	}
}

// festivalScreens are of an event with 120 people in mid-play, at dinner.
func festivalScreens(t *testing.T) (screens []screen) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	club.Do("PATCH "+club.Path, Object{"currency": "EUR", "name": "Ararat Nardy Club"})
	event := club.Event(Object{"name": "Spring Open", "tables": 40, "minutes": 3 * 24 * 60, "about": "Three **days**.\n\n- [Rules](https://example.org)"})
	given, surnames := strings.Fields("Anna Борис Константин Leyla Nino Рустам"), strings.Fields(`Aliyev Beridze Cohen Demir Haddad Pappas Whitaker Zand
		Абрамов Белов Ёлкин Каримов Константинопольский Орлов Погосян Саркисян Соколов Тер-Петросян Шевченко Яковлев`)
	names := lo.Times(120, func(i int) string { return given[i%6] + " " + surnames[i/6] })
	hold := func(name string, players []string, settings Object) string {
		cup := club.Cup(0, lo.Assign(Object{"name": name, "event_id": event, "fee": 20, "registration_fee": 15, "prizes": Prizes(70, 30)}, settings))
		club.Do("POST "+club.Path+"/imports/entries?tournament_id="+path.Base(cup), []byte("name\n"+strings.Join(players, "\n")))
		return cup
	}
	done := hold("Warm-up", names[:8], Object{"tables": 0, "clock_minutes": 2, "clock_delay": 10})
	club.Do("POST "+done+"/start", nil)
	club.PlayOut(done)
	for i, players := range [][]string{names[:64], names[64:], names[60:68]} {
		club.Do("POST "+hold([]string{"Championship", "Intermediate", "Speed"}[i], players, Object{"priority": i + 1})+"/start", nil)
	}
	hold("Juniors", names[:2], Object{"event_division": true})
	hold("Blitz", names[:3], Object{"starts_when": 8, "repeats": true, "starts_at": ""})
	club.Do("PUT /events/"+event+"/break", Object{"until": "20:30"})
	for below := range strings.FieldsSeq("/ /desk /find /wall /enter /cash /cash?show=sheet /podium") {
		screens = append(screens, screen{"a festival" + below, s, club.Client, strings.TrimSuffix("/events/"+event+below, "/"), nil})
	}
	for below := range strings.FieldsSeq("/print?sheet=certificates /print?sheet=protocol /embed") {
		screens = append(screens, screen{"a festival's tournament" + below, s, club.Client, done + below, nil})
	}
	return screens
}

func TestADrawnFlightLeadsOnOnlyWhileAnotherIsOpen(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	first, v := club.Cup(4, Object{"starts_when": 4, "repeats": true, "starts_at": ""}), visit(t, s, club.Client, "en")
	offered := func() []bool {
		return []bool{strings.Contains(v.get(first).text(), "Enter the next flight"), v.get(first+"/poster").uri == first+"/poster"}
	}
	Equal(t, "the link and the poster", offered(), []bool{true, true})
	v.post(first + "/last-flight")
	Equal(t, "after the last flight", offered(), []bool{false, false})
}

func TestTheDeskKeepsALongSurnameWholeOnAPhone(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"tables": 2})
	club.Do("POST "+club.Path+"/imports/entries?tournament_id="+path.Base(cup), []byte("name\nКонстантинопольский\nЛи"))
	club.Do("POST "+cup+"/start", nil)
	tab := openAs(t, s.URL, club.Client, browser.Phone, "ru").Visit(s.URL + cup + "/desk")
	Equal(t, "the lines of each name", browser.Await[string](tab, `[...document.querySelectorAll(".sides summary")].map((name) => {
		const text = document.createRange();
		text.selectNodeContents(name);
		return text.getClientRects().length;
	}).join()`), "1,1")
}

func TestTheWinnersPapersNameThePlaceAndAddUp(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup, v := club.Cup(4, Object{"fee": 10, "prizes": Prizes(100)}), visit(t, s, club.Client, "en")
	club.Do("POST "+cup+"/start", nil)
	club.PlayOut(cup)
	Contains(t, v.get(cup+"/print?sheet=certificates").text(), "for first place in", "for second place in", "for third place in")
	Contains(t, v.get(cup+"/cash?show=sheet").text(), "less unpaid fee 10", ">40<", ">30<")
}

func TestChangingDivisionIsOnePaymentAndOneLineToSign(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna")
	id, anna := club.Event(nil), Object{"player_id": club.Players["Anna"]}
	event := "/events/" + id
	masters, novices := club.Cup(0, Object{"event_id": id, "fee": 100}), club.Cup(0, Object{"event_id": id, "fee": 20})
	entry := club.Do("POST "+masters+"/entries", anna).ID()
	club.Do("POST "+event+"/payments", anna)
	club.Do("DELETE "+masters+"/entries/"+entry, nil)
	club.Do("POST "+novices+"/entries", anna)

	v := visit(t, s, club.Client, "en")
	Equal(t, "owing", club.Get(event+"/cash").Number("owing"), 0)
	Contains(t, v.get(event+"/cash").text(), "Pay out 80")
	v.post(event+"/cash", "do", "pay-out", "player", club.Players["Anna"], "amount", "80")
	Equal(t, "the balances", club.Balances(), map[string]int{})
	Contains(t, v.get(event+"/cash?show=sheet").text(), "Anna", "refund 100 · 80 paid out")
}

func TestABreakUntilTomorrowIsAskedAbout(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	desk := club.StartedCup(2, nil) + "/desk"
	Contains(t, visit(t, s, club.Client, "en").postUnsure(desk, "do", "break", "until", "18:30").text(), "Hold all calls until")
}

func TestAnEventsDeskOutlivesItsStakes(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	event := club.Event(nil)
	club.PlayOut(club.StartedCup(2, Object{"event_id": event, "fee": 5}))
	club.Do("PATCH "+club.Path, Object{"stakes": false})
	Equal(t, "the status", visit(t, s, club.Client, "en").get("/events/"+event+"/desk").status, 200)
}
