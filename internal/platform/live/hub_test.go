package live

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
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

func TestNewsIsHandedOverOnlyIfItIsAllThatHappened(t *testing.T) {
	hub := NewHub()
	l, stop := hub.listen([]Topic{Lobby})
	defer stop()
	hub.Publish(Lobby)
	hub.Hand("late", Lobby)
	first := hub.take(l)
	hub.Hand("new", Lobby)
	hub.Hand("old", Lobby)
	second := hub.take(l)
	hub.Hand("alone", Lobby)
	if third := hub.take(l); first != nil || second != nil || third != "alone" {
		t.Errorf("handed %v, %v and %v", first, second, third)
	}
}

func TestAChangeBeforeTheStreamOpensIsNotMissed(t *testing.T) {
	hub := NewHub()
	hub.Close() // so that a stream ends after its first words
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { hub.Serve(w, r, []Topic{Club("a")}) }))
	defer site.Close()
	toldAtOnce := func(since string) bool {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+"/?since="+since, nil)
		answer, err := site.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer answer.Body.Close()
		text, _ := io.ReadAll(answer.Body)
		return strings.Contains(string(text), "event: change")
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

func TestAStreamCarriesNoMoreThanItsAllowance(t *testing.T) {
	hub := NewHub()
	defer hub.Close()
	sizes := make(chan int, 2)
	sizes <- cargoBurst
	sizes <- cargoBurst + 1
	close(sizes)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hub.ServeCarrying(w, r, []Topic{Lobby}, func(context.Context) []byte { return bytes.Repeat([]byte("1"), <-sizes) })
	}))
	defer site.Close()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL, nil)
	answer, err := site.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	lines := bufio.NewReader(answer.Body)
	for _, want := range []int{cargoBurst, len("{}")} {
		var line string
		for !strings.HasPrefix(line, "data: ") {
			if line, err = lines.ReadString('\n'); err != nil {
				t.Fatal(err)
			}
		}
		if got := len(line) - len("data: \n"); got != want {
			t.Errorf("an event has %d bytes of data, want %d", got, want)
		}
		hub.Publish(Lobby)
	}
}
