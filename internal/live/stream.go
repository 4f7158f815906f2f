package live

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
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
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, topics []Topic) {
	seen := cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since"))
	h.serve(w, r, topics, func(any) (string, bool) {
		version := h.Version()
		if version == seen {
			return "", true
		}
		return "id: " + version + "\nevent: change\ndata: {}\n\n", true
	})
}

// ServeData is [Hub.Serve] with events of that name, which carry what read gives as JSON. The
// first is always sent at once. If read fails the stream ends, and its client learns why on reconnecting.
func (h *Hub) ServeData(w http.ResponseWriter, r *http.Request, topics []Topic, name string, read func(news any) (any, error)) {
	h.serve(w, r, topics, func(news any) (string, bool) {
		value, badRead := read(news)
		data, badValue := json.Marshal(value)
		return "event: " + name + "\ndata: " + string(data) + "\n\n", badRead == nil && badValue == nil
	})
}

func (h *Hub) serve(w http.ResponseWriter, r *http.Request, topics []Topic, event func(news any) (text string, ok bool)) {
	changed, stop := h.listen(topics)
	defer stop()
	shut, stopAtDoor := h.listen(sift.Where(topics, Topic.isDoor))
	defer stopAtDoor()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(w)
	// Deadlines only guard against a stuck client; a writer without them still works.
	_ = control.SetReadDeadline(time.Time{})
	send := func(text string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
		_, err := io.WriteString(w, text)
		return err == nil && control.Flush() == nil
	}
	next, ok := event(nil)
	next = "retry: 2000\n\n" + next
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for ok && send(next) {
		select {
		case <-changed.woken:
			next, ok = event(h.take(changed))
		case <-shut.woken:
			if next, ok = event(nil); ok {
				send(next)
			}
			return
		case <-pulse.C:
			next = ":\n\n"
		case <-r.Context().Done():
			return
		case <-h.closed:
			return
		}
	}
}
