package live

import (
	"context"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

func TestAListenerHearsOnlyItsTopicsAndNeverHoldsUpAPublisher(t *testing.T) {
	hub := NewHub()
	ours, stopOurs := hub.listen([]Topic{Club("a"), Tournament("a")})
	theirs, stopTheirs := hub.listen([]Topic{Club("b")})
	var publishers sync.WaitGroup
	for range 100 {
		publishers.Go(func() { hub.Publish(Tournament("a")) })
	}
	publishers.Wait()
	if len(ours.woken) != 1 || len(theirs.woken) != 0 {
		t.Errorf("waiting changes: %d and %d, want 1 and 0", len(ours.woken), len(theirs.woken))
	}
	stopOurs()
	stopTheirs()
	if len(hub.listeners) != 0 {
		t.Errorf("%d topics are left behind", len(hub.listeners))
	}
}

func TestNewsIsNotHandedOverAChangeThatHadNone(t *testing.T) {
	hub := NewHub()
	l, stop := hub.listen([]Topic{Lobby})
	defer stop()
	hub.Publish(Lobby)
	hub.Hand("late", Lobby)
	first := hub.take(l)
	hub.Hand("old", Lobby)
	hub.Hand("new", Lobby)
	if second := hub.take(l); first != nil || second != "new" {
		t.Errorf("handed %v and %v", first, second)
	}
}

func TestAChangeBeforeTheStreamOpensIsNotMissed(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	hub := NewHub()
	toldAtOnce := func(since string) bool {
		w := httptest.NewRecorder()
		hub.Serve(w, httptest.NewRequestWithContext(gone, "GET", "/?since="+since, nil), []Topic{Club("a")})
		return strings.Contains(w.Body.String(), "event: change")
	}
	read := hub.Version()
	if toldAtOnce(read) {
		t.Error("a change is reported where there was none")
	}
	if !toldAtOnce(NewHub().Version()) {
		t.Error("a page from before a restart is not told to read again")
	}
	hub.Publish(Club("a"))
	if !toldAtOnce(read) {
		t.Error("a change between reading and listening is lost")
	}
}
