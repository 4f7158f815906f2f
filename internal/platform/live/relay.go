package live

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"
)

// Line carries short messages between all processes on one database, the sender included. It may lose them.
type Line interface {
	Send(ctx context.Context, message string) error
	// Listen calls heard with the empty message once it is listening, and returns when the line fails
	// or nothing has come for that long.
	Listen(ctx context.Context, silence time.Duration, heard func(message string)) error
}

const (
	// A message is the sender's id, one of these kinds, and any topics, separated by spaces.
	going, gone = "+", "."
	maxMessage  = 7000

	beat    = 2 * time.Second
	silence = 3 * beat
	// gather is how long changes are collected before they are sent, so that a busy process sends only a few messages a second.
	gather = 25 * time.Millisecond
	retry  = 500 * time.Millisecond
)

// relay passes a hub's changes to other processes, and theirs to it. They are sent after their
// commits and not in them, which would make all commits wait for one another. So a message can be
// lost: with the line, or with a process that dies. Each process beats, and whoever has missed
// anything, or finds that another has fallen silent, has all its listeners read again.
type relay struct {
	hub  *Hub
	line Line
	kick chan struct{}

	mu     sync.Mutex
	unsent map[Topic]bool

	peers map[string]time.Time // when each was last heard; for the listening goroutine alone
}

// Relay joins the hub to those of other processes until stop, which first sends what is left.
func (h *Hub) Relay(ctx context.Context, line Line) (stop func()) {
	r := &relay{hub: h, line: line, kick: make(chan struct{}, 1), unsent: map[Topic]bool{}, peers: map[string]time.Time{}}
	h.relay.Store(r)
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { r.keepSending(ctx) })
	running.Go(func() { r.keepListening(ctx) })
	return func() {
		cancel()
		running.Wait()
		r.send(context.WithoutCancel(ctx), gone)
	}
}

func (r *relay) add(topics []Topic) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, topic := range topics {
		r.unsent[topic] = true
	}
	select {
	case r.kick <- struct{}{}:
	default:
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func (r *relay) keepSending(ctx context.Context) {
	for ctx.Err() == nil {
		if r.send(ctx, going) {
			pause(ctx, gather)
		} else {
			pause(ctx, retry)
		}
		select {
		case <-ctx.Done():
		case <-r.kick:
		case <-time.After(beat):
		}
	}
}

// send sends the pending topics in at least one message, and reports whether all were sent. The rest stay pending.
func (r *relay) send(ctx context.Context, state string) bool {
	ctx, cancel := context.WithTimeout(ctx, beat)
	defer cancel()
	r.mu.Lock()
	topics := slices.Collect(maps.Keys(r.unsent))
	clear(r.unsent)
	r.mu.Unlock()
	for first := true; first || len(topics) > 0; first = false {
		message, n := []byte(r.hub.epoch+" "+state), 0
		for ; n < len(topics) && len(message) < maxMessage; n++ {
			message = append(append(message, ' '), topics[n]...)
		}
		if r.line.Send(ctx, string(message)) != nil {
			r.add(topics)
			return false
		}
		topics = topics[n:]
	}
	return true
}

func (r *relay) keepListening(ctx context.Context) {
	for ctx.Err() == nil {
		// This is not logged: everything else that needs the database reports that it is down.
		_ = r.line.Listen(ctx, silence, func(message string) { r.hear(message, time.Now()) })
		pause(ctx, retry)
	}
}

func (r *relay) hear(message string, now time.Time) {
	words := strings.Fields(message)
	missed := len(words) < 2
	if !missed && words[0] != r.hub.epoch {
		if r.peers[words[0]] = now; words[1] == gone {
			delete(r.peers, words[0])
		}
		r.hub.wake(nil, lo.Map(words[2:], func(word string, _ int) Topic { return Topic(word) }))
	}
	for peer, heard := range r.peers {
		if now.Sub(heard) > silence {
			delete(r.peers, peer)
			missed = true
		}
	}
	if missed {
		r.hub.wakeAll()
	}
}
