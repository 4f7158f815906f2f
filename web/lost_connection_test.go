package web_test

import (
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

const noAlert = `document.querySelector(".alerts").innerText.trim() === ""`

func alertOn(tab *browser.Tab) string {
	return browser.Await[string](tab, `document.querySelector(".alerts").innerText.trim()`)
}

// silentProxy passes connections on to a site. While it is silent it drops their bytes and closes nothing, as a dead line does.
type silentProxy struct {
	URL    string
	silent atomic.Bool
}

func proxyTo(t *testing.T, s *Site) *silentProxy {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &silentProxy{URL: "http://" + listener.Addr().String()}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.pass(t, client, strings.TrimPrefix(s.URL, "http://"))
		}
	}()
	return p
}

func (p *silentProxy) pass(t *testing.T, client net.Conn, site string) {
	defer client.Close()
	server, err := new(net.Dialer).DialContext(t.Context(), "tcp", site)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(&lossy{Writer: client, proxy: p}, server) }()
	_, _ = io.Copy(&lossy{Writer: server, proxy: p}, client)
}

// lossy never recovers once it has dropped something.
type lossy struct {
	io.Writer
	proxy *silentProxy
	dead  bool
}

func (l *lossy) Write(text []byte) (int, error) {
	if l.dead = l.dead || l.proxy.silent.Load(); l.dead {
		return len(text), nil
	}
	return l.Writer.Write(text)
}

const shownSeq = `JSON.parse(document.querySelector("[data-match]").dataset.match).seq === %s`

func TestABoardOnASilentLineSaysSoAndCatchesUp(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table, line := Meet(s.Account("Anna"), s.Account("Boris"), nil).Begin(), proxyTo(t, s)
	mover := table.Turn()
	tab := openAs(t, line.URL, table.Seats[1-mover], browser.Phone, "en").Visit(line.URL + "/play/" + table.State(0).ID())
	browser.Await[bool](tab, `document.documentElement.dataset.connected === "true"`)

	line.silent.Store(true)
	moved := table.Act(mover, "play")
	Contains(t, alertOn(tab), "may be out of date")
	line.silent.Store(false)
	browser.Await[bool](tab, shownSeq+" && "+noAlert, moved.Number("seq"))
}

func TestAQuietStreamShowsThatItIsAlive(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	tab := browser.Open(t, browser.Phone, "en").Visit(s.URL + "/terms")
	browser.Await[bool](tab, `(new EventSource("/play/changes").addEventListener("beat", () => { window.heard = true }), true)`)
	browser.Await[bool](tab, `window.heard`)
}

func TestAPlayerWhoseSessionEndsIsAskedToSignIn(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), nil).Begin()
	mover, board := table.Turn(), "/play/"+table.State(0).ID()
	tab := openAs(t, s.URL, table.Seats[1-mover], browser.Phone, "en").Visit(s.URL + board)
	play := table.Next(table.State(mover).At("actions.0"))
	visit(t, s, table.Seats[1-mover], "en").post("/signout")
	table.Seats[mover].Do("POST "+table.Path+"/actions", play)
	Contains(t, alertOn(tab), "Your session has ended")
	Contains(t, alertOn(tab.Visit(s.URL+board)), "Your session has ended")
	tab.PressIn(".alerts", "Sign in")
	browser.Await[bool](tab, `location.search === "?next=" + encodeURIComponent(%s)`, board)
}

func TestEightOpenBoardsAllStayLive(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	table := Meet(s.Account("Anna"), s.Account("Boris"), nil).Begin()
	board := s.URL + "/play/" + table.State(0).ID()
	tabs := []*browser.Tab{openAs(t, s.URL, table.Seats[0], browser.Phone, "en").Visit(board)}
	for range 7 {
		tabs = append(tabs, tabs[0].Beside().Visit(board))
	}
	moved := table.Act(table.Turn(), "play")
	for _, tab := range tabs {
		browser.Await[bool](tab, shownSeq, moved.Number("seq"))
	}
	Eventually(t, "three streams are open", func() bool { return s.Env.Hub.Streams() == 3 })
}
