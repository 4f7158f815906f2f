package web_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

// oldBrowser takes away what Chrome 90 or Safari 14 lacks, of the features that forms are tempted to use.
const oldBrowser = `
	delete AbortSignal.timeout;
	delete SubmitEvent.prototype.submitter;
	delete HTMLFormElement.prototype.requestSubmit;
	delete Array.prototype.at;
	delete Navigator.prototype.wakeLock;
	delete window.DecompressionStream;
	window.FormData = class extends FormData { constructor(form) { super(form); } };`

// stoppedTime makes any two taps as close as those of a double tap, however slow the machine is.
const stoppedTime = `Date.now = () => 1e12;`

func TestADoubleClickCreatesOneTournament(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	tab := openAs(t, s.URL, club.Client, browser.Desktop, "en").Visit(s.URL+club.Path+"/tournaments/new").Type("Tournament's name", "Spring cup")
	// Both sends leave before either is answered, as they do without the page's own guard.
	browser.Await[bool](tab, `((form) => (fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }), form.submit(), true))(
		document.querySelector("main form[method=post]"))`)
	tab.SeesIn("h1", "Spring cup")
	Equal(t, "tournaments", len(club.Items(club.Path+"/tournaments")), 1)
}

func TestASecondClickDoesNotUndoASwapFromTheNextPage(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	tab := openAs(t, s.URL, club.Client, browser.Desktop, "en").Prepare(stoppedTime).Visit(s.URL + cup + "/swap")
	browser.Await[bool](tab, `(document.querySelector("[name=other]").selectedIndex = 3, true)`)
	at := tab.Find("main", "Swap")
	browser.Await[bool](tab.Point(at, at), `!!document.getElementById("notice")`)

	// Whichever button the new page has there, it is not pressed.
	browser.Await[bool](tab, `((button) => (Object.assign(button.style, { position: "fixed", left: %s - 20 + "px", top: %s - 20 + "px" }),
		addEventListener("submit", () => { window.sent = true }), true))(document.querySelector("[name=other]").form.querySelector("button"))`, at[0], at[1])
	Equal(t, "sent again", browser.Await[string](tab.Point(at, at), `String(window.sent)`), "undefined")
}

func TestASecondTapMissesTheButtonThatTookTheFirstOnesPlace(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	anna := s.Account("Anna")
	tab := openAs(t, s.URL, anna, browser.Phone, "en").Prepare(stoppedTime).Visit(s.URL + "/play").Press("Two players on this device").Sees("is playing")
	path := "/matches/" + browser.Await[string](tab, `location.pathname.split("/")[2]`)
	table := Sit(path, anna, anna)
	table.Act(0, "play")

	// Reloading forgets the tap in the lobby.
	browser.Await[bool](tab, `(localStorage.clear(), true)`)
	at := tab.Visit(browser.Await[string](tab, `location.href`)).Find("#doing", "Double")
	tab.Point(at, at)
	Equal(t, "under the finger", browser.Await[string](tab, `document.getElementById("do-drop") && document.elementFromPoint(%s, %s).id`, at[0], at[1]), "do-drop")
	tab.Point(at, at)
	Equal(t, "dropped", browser.Await[string](tab, `String(!!document.querySelector(".sent") || !document.getElementById("do-drop"))`), "false")
}

func TestTheBoardAsksBeforeTheMatchIsGivenUp(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), Object{"length": 1}).Begin()
	tab := openAs(t, s.URL, table.Seats[0], browser.Phone, "en").Prepare(oldBrowser).Visit(s.URL + "/play/" + table.State(0).ID())
	resign := func() *browser.Tab {
		browser.Await[bool](tab, `!document.querySelector(".sent") && (document.querySelector("#giving-up button").click(), true)`)
		return tab.SeesIn(".veil", "loses the whole match")
	}
	resign().PressIn(".veil", "No")
	Equal(t, "after no", table.State(0).String("state"), "playing")
	resign().PressIn(".veil", "Yes").SeesIn("#prompt", "wins the match")
}

func TestAnOldBrowserSendsTheButtonThatWasPressed(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	tab := openAs(t, s.URL, club.Client, browser.Desktop, "en").Prepare(oldBrowser).Visit(s.URL + cup + "/desk")
	browser.Await[bool](tab, `(document.querySelector("button[name=lost]:last-of-type").click(), true)`)
	tab.SeesIn(".toast", "Saved")
	Equal(t, "rated players after a walkover", len(club.Items(club.Path+"/leaderboard?variant=short")), 0)

	tab.Visit(s.URL+"/sheets/"+club.Ready(cup)[0].ID()).PressIn(".pad", "Mars").SeesIn(".points", "2")
}

func TestAScreenThatCannotBeKeptAwakeSaysSo(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(2, nil)
	club.Do("POST "+cup+"/start", nil)
	tab := openAs(t, s.URL, club.Client, browser.Phone, "en").Prepare(oldBrowser)
	for _, path := range []string{cup + "/wall", "/sheets/" + club.Ready(cup)[0].ID()} {
		Contains(t, alertOn(tab.Visit(s.URL+path)), "it will go dark", "auto-lock")
	}
	browser.Await[bool](tab.PressIn(".alerts", "Got it"), noAlert)
}
