package live

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/sift"
)

const (
	heartbeat    = 25 * time.Second // under the idle limits of the usual proxies
	writeTimeout = 10 * time.Second
)

// Serve streams a server-sent event named change whenever one of the topics
// changes, until the client leaves or the hub closes. The first is sent at once,
// unless the request's Last-Event-ID or ?since= is the present [Hub.Version].
//
// It takes the connection over and returns. Left with net/http and a handler's stack, a stream would hold 100 kB.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, topics []Topic) {
	seen := strings.Clone(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since")))
	h.serve(w, r, topics, func(any) (string, bool) {
		version := h.Version()
		if version == seen {
			return "", true
		}
		return "id: " + version + "\nevent: change\ndata: {}\n\n", true
	})
}

const readTimeout = 30 * time.Second

// ServeData is [Hub.Serve] with events of that name, which carry what read gives as JSON. The
// first is always sent at once. If read fails the stream ends, and its client learns why on reconnecting.
func (h *Hub) ServeData(w http.ResponseWriter, r *http.Request, topics []Topic, name string, read func(ctx context.Context, news any) (any, error)) {
	lasting := context.WithoutCancel(r.Context())
	h.serve(w, r, topics, func(news any) (string, bool) {
		ctx, cancel := context.WithTimeout(lasting, readTimeout)
		defer cancel()
		value, badRead := read(ctx, news)
		data, badValue := json.Marshal(value)
		return "event: " + name + "\ndata: " + string(data) + "\n\n", badRead == nil && badValue == nil
	})
}

// An event is the text to send after a change. Without ok the stream ends.
type event func(news any) (text string, ok bool)

func (h *Hub) serve(w http.ResponseWriter, r *http.Request, topics []Topic, next event) {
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
	shut, stopAtDoor := h.listen(sift.Where(topics, Topic.isDoor))
	leave := takePlace(r.Context())
	h.streams.Add(1)
	go func() {
		defer h.streams.Add(-1)
		defer leave()
		defer stop()
		defer stopAtDoor()
		defer conn.Close()
		defer func() {
			if cause := recover(); cause != nil { // out here there is no middleware to keep it from ending the process
				slog.Error("a stream failed", "panic", cause, "stack", string(debug.Stack()))
			}
		}()
		h.stream(conn, head.String(), changed, shut, next)
	}()
}

func (h *Hub) stream(conn net.Conn, head string, changed, shut *listener, next event) {
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	}()
	send := func(text string) bool {
		if conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
			return false
		}
		_, err := io.WriteString(conn, text)
		return err == nil
	}

	text, ok := next(nil)
	if !ok {
		text = ""
	}
	if !send(head+text) || !ok {
		return
	}
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for {
		select {
		case <-changed.woken:
			text, ok = next(h.take(changed))
		case <-shut.woken:
			if text, ok = next(nil); ok {
				send(text)
			}
			return
		case <-pulse.C:
			text = ":\n\n"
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

// Streams is how many are open.
func (h *Hub) Streams() int64 { return h.streams.Load() }

type placeKey struct{}

// WithPlace hands what [Hub.Admit] gave to the stream that a request may open, which then leaves when it ends.
// Call done after the request, for when it opened none.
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
