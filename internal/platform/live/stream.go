package live

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/samber/lo"
)

const (
	// heartbeat is how often a quiet stream shows that it is alive. A page gives a stream up after missing two.
	heartbeat    = 5 * time.Second
	writeTimeout = 10 * time.Second
)

// An event function gives the text to send after a change. If ok is false, the stream ends.
type event func(news any) (text net.Buffers, ok bool)

// personal is the news of a change to the listener's own account.
type personal struct{}

// A page's script cannot see a comment, so its heartbeat is an event. A program's stream has only the events that it asked for.
const (
	commentBeat = ":\n\n"
	eventBeat   = "event: beat\ndata: {}\n\n"
)

func (h *Hub) serve(w http.ResponseWriter, r *http.Request, topics []Topic, beat string, next event) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		w.WriteHeader(http.StatusOK) // as for HEAD
		return
	}
	var head strings.Builder
	head.WriteString("HTTP/1.1 200 OK\r\nConnection: close\r\n")
	_ = w.Header().Write(&head) // a builder never fails
	// So that a hall's phones do not all come back at once after a restart.
	fmt.Fprintf(&head, "\r\nretry: %d\n\n", 1000+rand.N(3000)) //nolint:gosec // it is no secret

	changed, stop := h.listen(topics)
	shut, stopAtDoor := h.listen(lo.Filter(topics, func(t Topic, _ int) bool { return t.isDoor() }))
	own, stopOwn := h.listen(lo.Filter(topics, func(t Topic, _ int) bool { return t.isAccount() }))
	leave := takePlace(r.Context())
	h.streams.Add(1)
	go func() {
		defer h.streams.Add(-1)
		defer leave()
		defer stop()
		defer stopAtDoor()
		defer stopOwn()
		defer conn.Close()
		defer func() {
			if cause := recover(); cause != nil { // out here there is no middleware to keep it from ending the process
				slog.Error("a stream failed", "panic", cause, "stack", string(debug.Stack()))
			}
		}()
		h.stream(conn, head.String(), beat, changed, shut, own, next)
	}()
}

func (h *Hub) stream(conn net.Conn, head, beat string, changed, shut, own *listener, next event) {
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	}()
	send := func(text net.Buffers) bool {
		if conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
			return false
		}
		_, err := text.WriteTo(conn)
		return err == nil
	}

	text, ok := next(nil)
	if !send(append(net.Buffers{[]byte(head)}, text...)) || !ok {
		return
	}
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for {
		select {
		case <-changed.woken:
			news := h.take(changed) // which also waits until all listeners of that change are woken
			select {
			case <-own.woken:
				news = personal{}
			default:
			}
			text, ok = next(news)
		case <-shut.woken:
			if text, ok = next(nil); ok {
				send(text)
			}
			return
		case <-pulse.C:
			text = net.Buffers{[]byte(beat)}
		case <-gone:
			return
		case <-h.closed:
			return
		}
		if !ok || !send(text) {
			return
		}
	}
}

// Streams is the number of open streams.
func (h *Hub) Streams() int64 { return h.streams.Load() }

type placeKey struct{}

// WithPlace passes the leave function of [Hub.Admit] to the stream that a request may open, which calls it when it ends. Call done
// after the request: it calls leave if no stream was opened.
func WithPlace(ctx context.Context, leave func()) (_ context.Context, done func()) {
	return context.WithValue(ctx, placeKey{}, &leave), func() { leave() }
}

func takePlace(ctx context.Context) (leave func()) {
	leave = func() {}
	if place, held := ctx.Value(placeKey{}).(*func()); held {
		leave, *place = *place, leave
	}
	return leave
}
