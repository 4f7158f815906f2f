package live

import (
	"cmp"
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
	change := func() string { return "id: " + h.Version() + "\nevent: change\ndata: {}\n\n" }

	next := "retry: 2000\n\n"
	if cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since")) != h.Version() {
		next += change()
	}
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for send(next) {
		select {
		case <-changed:
			next = change()
		case <-shut:
			send(change())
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
