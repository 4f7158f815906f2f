package live

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// party is a line that several share. One who is cut off can neither send nor hear.
type party struct {
	mu   sync.Mutex
	ears map[*end]chan string
}

type end struct {
	*party
	cut bool
}

var errCut = errors.New("cut")

func (e *end) set(cut bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.cut = cut
}

func (e *end) Send(_ context.Context, message string) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.cut || len(message) >= 8000 {
		return errCut
	}
	for other, ear := range e.ears {
		if !other.cut {
			ear <- message
		}
	}
	return nil
}

func (e *end) Listen(ctx context.Context, silence time.Duration, heard func(string)) error {
	ear := make(chan string, 1000)
	e.mu.Lock()
	cut := e.cut
	e.ears[e] = ear
	e.mu.Unlock()
	for message := ""; !cut; {
		heard(message)
		select {
		case message = <-ear:
		case <-time.After(silence):
			cut = true
		case <-ctx.Done():
			cut = true
		}
	}
	return errCut
}

func TestNoChangeIsMissedForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line, here, there := &party{ears: map[*end]chan string{}}, NewHub(), NewHub()
		near, far := &end{party: line}, &end{party: line}
		defer here.Relay(t.Context(), near)()
		stopThere := there.Relay(t.Context(), far)
		time.Sleep(time.Minute)
		changed, stop := here.Watch("club:1999")
		defer stop()
		expect := func(what string, want bool, within time.Duration) {
			t.Helper()
			time.Sleep(within)
			if got := len(changed) > 0; got != want {
				t.Fatalf("%s: woken %v", what, got)
			} else if got {
				<-changed
			}
		}
		there.Publish("club:other")
		expect("by another topic, or by beats", false, time.Minute)
		for n := range 2000 {
			there.Publish(Topic(fmt.Sprint("club:", n)))
		}
		expect("by one of more changes than a message holds", true, 2*gather)

		far.set(true)
		there.Publish("club:1999")
		expect("while the sender is cut off", false, beat)
		far.set(false)
		expect("when it is back", true, 2*retry)

		near.set(true)
		there.Publish("club:1999")
		expect("while cut off", false, time.Minute)
		near.set(false)
		expect("when back", true, 2*retry)

		time.Sleep(time.Minute)
		far.set(true)
		expect("when the other has died", true, silence+2*beat)
		far.set(false)
		time.Sleep(time.Minute)
		stopThere()
		expect("when it has only stopped", false, time.Minute)
	})
}
