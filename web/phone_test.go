package web_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
	"github.com/zaryclub/zary/internal/test/testkit/post"
	"github.com/zaryclub/zary/web/internal/ui"
)

// entered makes members who have entered a tournament.
func entered(club *Club, cup string, nicks ...string) (players []*Client) {
	for _, nick := range nicks {
		player := club.Member(nick, "member")
		player.Do("POST "+cup+"/entries", nil)
		players = append(players, player)
	}
	return players
}

func tabsOn(p shown) (tabs []string) {
	for _, tab := range regexp.MustCompile(`>([^<]+)</a>`).FindAllStringSubmatch(regexp.MustCompile(`(?s)class="wrap tabs".*?</nav>`).FindString(p.html), -1) {
		tabs = append(tabs, tab[1])
	}
	return tabs
}

func TestAClubHasFiveTabsAndOfficialsOneMore(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna")
	member, five := visit(t, s, club.Member("Boris", "member"), "en"), []string{"Overview", "Events", "Ratings", "Matches", "Players"}
	Equal(t, "a guest's", tabsOn(visit(t, s, s.Guest(), "en").get(club.Path)), five)
	Equal(t, "a member's", tabsOn(member.get(club.Path)), five)
	Equal(t, "an owner's", tabsOn(visit(t, s, club.Client, "en").get(club.Path)), append(five, "Manage"))
	Contains(t, member.get(club.Path+"/ledger").html, `/results" aria-current="page">Matches`, `/ledger" aria-current="page">`)
	Contains(t, member.get(club.Path+"/players").text(), "Anna", "Boris", `<span class="pill">Owner`)
	if strings.Contains(visit(t, s, s.Guest(), "en").get(club.Path+"/players").text(), `<span class="pill">`) {
		t.Error("a guest sees the members' roles")
	}
}

func TestEveryPageThatTheHelpExplainsExists(t *testing.T) {
	routes := map[string]bool{}
	for _, route := range pageRoutes(NewSite(t, SQLite(t))) {
		routes[route.Path] = true
	}
	for route := range ui.Explained {
		Equal(t, route+" is a route", routes[route], true)
	}
}

func TestASharedLinkHasACardAndTheSiteAManifest(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club, guest := s.Account("Owner").Club("ararat"), visit(t, s, s.Guest(), "en")
	club.Do("PATCH "+club.Path, Object{"city": "Yerevan", "colour": "wine"})
	logo := club.Do("PUT "+club.Path+"/logo", PNG(8, 8)).String("logo")
	Contains(t, guest.get(club.Cup(2, Object{"name": `"Cup" <b>`})+"/join").html,
		`"og:title" content="&#34;Cup&#34; &lt;b&gt;"`, `"og:description" content="Club ararat · Yerevan`, `"og:image" content="`+s.URL+logo, `data-colour="wine"`)

	var manifest struct{ Icons []struct{ Src, Type string } }
	Check(t, json.Unmarshal([]byte(guest.get("/manifest.webmanifest").html), &manifest))
	Equal(t, "icons", len(manifest.Icons), 3)
	for _, icon := range manifest.Icons {
		Equal(t, icon.Src, guest.get(icon.Src).header.Get("Content-Type"), icon.Type)
	}
}

func TestANewcomerIsEnteredInTwoScreensAndAPlayerIsOneTapFromAllTheyNeed(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Rival")
	club.Do("PATCH "+club.Path, Object{"city": "Yerevan"})
	cup := club.Cup(0, Object{"name": "Thursday cup", "tables": 1, "starts_at": s.Clock.Now().Add(time.Hour).Format(time.RFC3339)})
	club.Do("POST "+cup+"/entries", Object{"player_id": club.Players["Rival"]})
	stranger := visit(t, s, s.Guest(), "en")
	fromCode := stranger.press(stranger.button(stranger.get(cup+"/join"), "Sign up", map[string]string{"nick": "Scanner", "email": "scan@example.org", "password": "six and five"}))
	Contains(t, fromCode.uri+fromCode.text(), cup, "You are entered")
	club.Do("DELETE "+cup+"/entries/"+club.Items(cup + "/entries")[1].ID(), nil)

	tab := browser.Open(t, browser.Phone, "en").Visit(s.URL).PressIn("#whats-on", "Yerevan").SeesIn("#whats-on [aria-current]", "Yerevan").SeesIn("#whats-on", "Today").PressIn(".offer", "Enter")
	tab.Type("Name or nickname", "Anna").Type("E-mail", "anna@example.org").Type("Password", "six and five")
	browser.Await[bool](tab, `document.querySelector("[name=accept_terms]").checked = true`)
	tab.Press("Sign up").SeesIn("#agenda", "You are entered")
	Equal(t, "where she is", browser.Await[string](tab, `location.pathname`), "/")

	s.Wait(time.Hour)
	tab.SeesIn("#agenda .call", "Table 1").SeesIn("#agenda .call", "Rival").Press("Report the result").Sees("Game by game")
	match := club.Items(cup + "/matches")[0]
	club.Do("POST "+ResultOf(match), WonBy(match, 0))
	tab.PressIn(".sections.bottom", "Home").SeesIn(".own-rating .figure", ".").PressIn("#agenda", "Your rating").SeesIn("h1", "Anna")
}

// fakeSubscription stands in for the browser's own push service, which is on the internet.
const fakeSubscription = `{
	const subscription = { ...%s, toJSON() { return this; }, unsubscribe: async () => true };
	PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
}`

func TestAPhoneIsAskedOnceEnteredAndThenShowsItsCall(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t), post.AllowLoopback, post.WithPush)
	club, phone := s.Account("Owner").Club("ararat"), post.NewPhone(t)
	cup, anna := club.Cup(1, Object{"tables": 1}), club.Member("Anna", "member")
	subscription, err := json.Marshal(phone.Subscription)
	Check(t, err)
	tab := openAs(t, s.URL, anna, browser.Phone, "en").Prepare(fmt.Sprintf(fakeSubscription, subscription))
	Equal(t, "offers before entering", browser.Await[string](tab, `String(document.querySelectorAll("[data-push-do]").length)`), "0")
	tab.PressIn("#agenda", "Enter").Sees("Turn notifications on").AllowNotifications(s.URL).Press("Turn notifications on")
	browser.Await[bool](tab, `document.documentElement.dataset.push === "on"`)

	club.Do("POST "+cup+"/start", nil)
	s.Wait(0)
	pushes := phone.Take()
	const shown = `(navigator.serviceWorker.ready.then((r) => r.getNotifications()).then((all) => { window.titles = all.map((n) => n.title).join() }), window.titles)`
	// Chromium may forget a notification that is listed while it is being shown, so the pushes are handed over until one stays.
	Eventually(t, "the call is shown", func() bool {
		if strings.Contains(browser.Await[string](tab, `"shown: " + `+shown), "able 1") {
			return true
		}
		for _, push := range pushes {
			tab.Push(s.URL, push.Body)
		}
		time.Sleep(200 * time.Millisecond)
		return false
	})

	tab.Visit(s.URL + "/account/notices").Press("Turn off on this device")
	browser.Await[bool](tab, `document.documentElement.dataset.push === "off"`)
	Equal(t, "subscriptions", len(anna.Items("/me/subscriptions")), 0)
}

func TestASignedInPageFollowsOthersResultsWithoutFetchingAndRingsForItsOwnCall(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"tables": 2})
	players := entered(club, cup, "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8")
	club.Do("POST "+cup+"/start", nil)
	queued := club.Ready(cup)
	name := queued[len(queued)-1].String("sides.0.name")
	tab := openAs(t, s.URL, players[name[1]-'1'], browser.Phone, "en").Prepare(`navigator.vibrate = () => { window.rang = true }`).Visit(s.URL + cup)
	browser.Await[bool](tab, `document.documentElement.dataset.connected === "true"`)
	finish := func() {
		match := club.Items(cup + "/matches?state=playing")[0]
		club.Do("POST "+ResultOf(match), WonBy(match, 0))
	}

	finish()
	tab.SeesIn("#standings", "1–0").SeesIn("#standings .mine", name).SeesIn("#bracket .own", name).SeesIn("#own", "You play")
	const fetches = `String(performance.getEntriesByType("resource").filter((r) => r.initiatorType === "fetch").length)`
	Equal(t, "fetches, and whether it rang", []string{browser.Await[string](tab, fetches), browser.Await[string](tab, `String(window.rang)`)}, []string{"0", "undefined"})
	Equal(t, "it is still signed in", browser.Await[bool](tab, noAlert), true)

	finish()
	tab.SeesIn("#own", "Table")
	browser.Await[bool](tab, `window.rang`)
}

func TestASheetReopensOfflineAndKeepsTapsThatConflict(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club, line := s.Account("Owner").Club("ararat"), connect(t, s)
	cup := club.Cup(0, Object{"match_length": 7})
	players := entered(club, cup, "Anna", "Boris")
	club.Do("POST "+cup+"/start", nil)
	match := club.Items(cup + "/matches")[0]
	sheet, side := "/sheets/"+match.ID(), func(n int) string {
		return `.kinds[aria-label="` + match.String(fmt.Sprintf("sides.%d.name", n)) + `"]`
	}
	tab := openAs(t, line.URL, players[0], browser.Phone, "en").Visit(line.URL + sheet)
	browser.Await[bool](tab, `"kept" in document.documentElement.dataset && !!navigator.serviceWorker.controller`)

	line.down.Store(true)
	line.CloseClientConnections()
	tab.PressIn(side(0), "Oin").SeesIn("#unsent:not([hidden])", "wins")
	tab.Visit(line.URL).Sees("No connection").PressIn("#kept-sheets", "Anna").SeesIn(".points", "1")
	tab.PressIn(side(1), "Mars").SeesIn("#unsent li + li", "wins")

	club.Tap(sheet, "win:1:mars")
	line.down.Store(false)
	tab.SeesIn("#conflict:not([hidden]) li + li", "wins").Visit(line.URL+sheet).PressIn("#conflict li + li", "Strike out").Press("Add them to the sheet")
	Eventually(t, "the tap is stored", func() bool { return len(club.Get(sheet).List("games")) == 2 })
	Equal(t, "the games", club.Get(sheet).List("games").Strings("kind"), []string{"mars", "oin"})
	tab.SeesIn("#conflict[hidden]", "")

	tab.Visit(line.URL + "/me").Press("Sign out").Sees("Sign in")
	browser.Await[bool](tab, `(caches.match(%s).then((page) => { window.gone = !page }), window.gone)`, sheet)
}

func TestMessagesOutsideAnyClubAreInTheReadersTime(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), Object{"pace": "none"}).Begin()
	table.Seats[0].Do("POST "+table.Path+"/messages", Object{"text": "Hello"})
	tab := openAs(t, s.URL, table.Seats[1], browser.Phone, "ru").InZone("Asia/Kolkata").Visit(s.URL + "/play/" + table.State(0).ID())
	sent, err := time.Parse(time.RFC3339, browser.Await[string](tab, `document.querySelector("#bubbles time").dateTime`))
	Check(t, err)
	local := sent.Add(5*time.Hour + 30*time.Minute).Format("15:04")
	tab.SeesIn("#bubbles time", local)
	table.Seats[0].Do("POST "+table.Path+"/messages", Object{"text": "Good luck"})
	tab.SeesIn("#bubbles", "Good luck").SeesIn("#bubbles li:first-child time", local).SeesIn("#bubbles li:last-child time", local)
}

func TestTwoWriteToEachOtherAtTheBoard(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), Object{"pace": "none"}).Begin()
	mover := table.Turn()
	tab := openAs(t, s.URL, table.Seats[1-mover], browser.Phone, "en").Visit(s.URL + "/play/" + table.State(0).ID())
	browser.Await[bool](tab, `(document.querySelector("#write [name=text]").focus(), true)`)
	tab.Keys("Good ")
	table.Seats[mover].Do("POST "+table.Path+"/messages", Object{"text": markup})
	table.Act(mover, "play")
	tab.SeesIn("#bubbles", markup).Keys("luck").Press("Send").SeesIn("#bubbles .mine", "Good luck")
	tab.Press("Mute, block or report").Press("Mute in this match").SeesIn("#silence", "hidden")
	Equal(t, "what the other reads", table.Seats[mover].Get(table.Path+"/messages").List("messages").Strings("text"), []string{markup, "Good luck"})
}
