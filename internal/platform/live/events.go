package live

import (
	"cmp"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

const readTimeout = 30 * time.Second

// These limit the bytes of [Cargo] on a stream, per second and in a burst. More would queue up on a slow connection and delay the
// latest state. Past the limit an event is empty, and the client fetches only the latest state itself.
const cargoRate, cargoBurst = 16 << 10, 64 << 10

// Serve streams a server-sent event named change whenever one of the topics
// changes, until the client leaves or the hub closes. The first is sent at once,
// unless the request's Last-Event-ID or ?since= is the present [Hub.Version].
//
// It takes the connection over and returns. Left with net/http and a handler's stack, a stream would hold 100 kB.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, topics []Topic) {
	h.serveChanges(w, r, topics, commentBeat, nil)
}

// Cargo gives JSON on one line that spares a client its next request, or nil. Many streams may be given the same bytes.
type Cargo func(context.Context) []byte

// ServeCarrying is [Hub.Serve] for a page. Its heartbeat is an event named beat, and a change has the cargo as its data,
// if there is any and the stream has room for it. Cargo says nothing of an account, so a change that may be one's comes without.
func (h *Hub) ServeCarrying(w http.ResponseWriter, r *http.Request, topics []Topic, cargo Cargo) {
	h.serveChanges(w, r, topics, eventBeat, cargo)
}

func (h *Hub) serveChanges(w http.ResponseWriter, r *http.Request, topics []Topic, beat string, cargo Cargo) {
	seen := strings.Clone(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since")))
	allowance := rate.NewLimiter(cargoRate, cargoBurst)
	opening := slices.ContainsFunc(topics, Topic.isAccount)
	h.serve(w, r, topics, beat, func(news any) (net.Buffers, bool) {
		_, own := news.(personal)
		mayBeOwn := own || opening
		opening = false
		version := h.Version()
		if version == seen && !own {
			return nil, true
		}
		seen = version
		data := []byte("{}")
		if load := h.load(cargo); load != nil && !mayBeOwn && allowance.AllowN(time.Now(), len(load)) {
			data = load
		}
		return framed("id: "+version+"\nevent: change", data), true
	})
}

func (h *Hub) load(cargo Cargo) []byte {
	if cargo == nil {
		return nil
	}
	h.loading.RLock()
	defer h.loading.RUnlock()
	select {
	case <-h.closed:
		return nil
	default:
	}
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	return cargo(ctx)
}

func framed(fields string, data []byte) net.Buffers {
	return net.Buffers{[]byte(fields + "\ndata: "), data, []byte("\n\n")}
}

// ServeData is [Hub.Serve] with events of that name, which carry what read gives as JSON. The
// first is always sent at once. If read fails the stream ends, and its client learns why on reconnecting.
func (h *Hub) ServeData(w http.ResponseWriter, r *http.Request, topics []Topic, name string, read func(ctx context.Context, news any) (any, error)) {
	lasting := context.WithoutCancel(r.Context())
	h.serve(w, r, topics, commentBeat, func(news any) (net.Buffers, bool) {
		ctx, cancel := context.WithTimeout(lasting, readTimeout)
		defer cancel()
		value, badRead := read(ctx, news)
		data, badValue := json.Marshal(value)
		if badRead != nil || badValue != nil {
			return nil, false
		}
		return framed("event: "+name, data), true
	})
}
