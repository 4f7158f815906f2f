package web_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

// gesture is the next thing that a player's pointer would do on the page.
type gesture struct {
	Over     bool
	From, To [2]float64
}

// nextGesture doubles if told to, and otherwise takes, rolls, moves and confirms. It is empty while the opponent acts.
const nextGesture = `((doubles, drags) => {
	const find = (selector) => document.querySelector(selector);
	const middle = (e) => { const box = e.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
	if (find("[value=rematch]")) return { Over: true };
	if (find(".sent")) return;
	const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
	const aim = doubles && find("#do-double") || find("#do-take, #do-roll, #confirm:enabled") || find(".shown .target") || last(".shown .movable");
	if (!aim) return {};
	const held = drags && find(".shown [aria-pressed=true]");
	return { From: middle(held && aim.matches(".target") ? held : aim), To: middle(aim) };
})(%s, %s)`

// playOut plays by the pointer to the end. The first tab taps and doubles, and the second drags.
func playOut(between func(), tabs ...*browser.Tab) {
	for over := false; !over; between() {
		for i, tab := range tabs {
			for {
				g := browser.Await[gesture](tab, nextGesture, i == 0, i == 1)
				if over = g.Over; g.From == [2]float64{} {
					break
				}
				tab.Point(g.From, g.To)
			}
		}
	}
}

func TestTwoPlayOnlineWhileAThirdWatches(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	phone, desk := openAs(t, s.URL, s.Account("Аня"), browser.Phone, "ru"), openAs(t, s.URL, s.Account("Boris"), browser.Desktop, "en")
	watcher := browser.Open(t, browser.Desktop, "en")
	for variant, length := range map[string]string{"short": "2", "long": "1"} {
		desk.Visit(s.URL + "/play").Sees("Nobody is waiting")
		phone.Visit(s.URL+"/play").Set("Игра", variant).Set("Длина матча", length).Press("Предложить матч").Sees("Ждём соперника")
		desk.PressIn("#lobby", "Аня").Sees("Аня offers a match").PressIn("#doing", "Play")
		watcher.Visit(s.URL+"/play").PressIn("#lobby", "Watch").Sees("Check that the dice are fair")

		playOut(func() {}, phone, desk)
		watcher.SeesIn("#prompt", "wins the match").Press("Replay").Sees("Game 1")
		desk.Press("Check that the dice are fair").Sees("Your browser has recomputed every roll")
		board := s.Guest().Items("/clubs/zary-online/leaderboard?variant=" + variant)
		if len(board) != 2 || board[0].Number("rating") <= 1500 || board[1].Number("rating") >= 1500 {
			t.Errorf("the %s ratings are %v", variant, board)
		}
		transcript := s.Guest().Do("GET /matches/"+s.Guest().Items("/clubs/zary-online/matches?variant=" + variant)[0].ID()+"/transcript", nil).Text
		Equal(t, "a double", strings.Contains(transcript, "Takes"), variant == "short")
	}
}

func TestAGuestPlaysByKeysAndUndoesWithNoConnection(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	line := connect(t, s)
	tab := browser.Open(t, browser.Phone, "en").Visit(line.URL + "/play").Press("Two players on this device").Sees("is playing")
	step := func() {
		browser.Await[bool](tab, `((zone) => zone && (zone.focus(), true))(document.querySelector(".shown .target") ?? document.querySelector(".shown .movable"))`)
		tab.Keys(" ")
	}
	const position = `[...document.querySelectorAll(".shown [data-id]")].map((p) => p.getAttribute("transform")).sort().join()`
	start, seq := browser.Await[string](tab, position), browser.Await[string](tab, `document.querySelector("[name=seq]").value`)

	line.down.Store(true)
	for browser.Await[string](tab, position) == start {
		step()
	}
	Equal(t, "after undoing", browser.Await[string](tab.Keys("u"), position), start)
	for browser.Await[string](tab, `String(document.getElementById("confirm").disabled)`) == "true" {
		step()
	}
	tab.Keys("c")
	line.down.Store(false)
	tab.Sees("To play:").Keys("r").Sees("is playing")
	browser.Await[bool](tab, `document.querySelector("[name=seq]").value - %s === 2`, seq)
}

func TestAMatchIsPlayedWithoutScripts(t *testing.T) {
	s := NewSite(t, SQLite(t))
	host, friend := visit(t, s, s.Guest(), "en"), visit(t, s, s.Guest(), "ru")
	Contains(t, host.post("/play", "variant", "kayles", "length", "0", "opponent", "link").text(), "1 to 99")
	board := host.post("/play", "variant", "kayles", "length", "1", "opponent", "link").uri
	Contains(t, friend.post(board, "do", "accept").text(), "Ждём, когда оба игрока будут готовы", "Начать")
	field := regexp.MustCompile(`(?s)name="seq" value="(\d+)".*?value="(\{[^"]*(?:ready|play)&#34;[^"]*)"`)
	for turn := range 30 {
		v := []*visitor{host, friend}[turn%2]
		if next := field.FindStringSubmatch(v.get(board).html); next != nil {
			Equal(t, "status", v.post(board, "do", "act", "seq", next[1], "action", html.UnescapeString(next[2])).status, 200)
		}
	}
	Contains(t, host.get(board).text(), "wins the match", "Rematch")
	Contains(t, host.post(board, "do", "act", "seq", "0", "action", "nonsense").text(), "The match has moved on")
}
