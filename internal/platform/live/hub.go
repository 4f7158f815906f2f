// Package live tells open pages and programs that something has changed. A
// listener reads again, with its own permissions, unless it is handed the news.
package live

import (
	"crypto/rand"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// Topic is something whose changes can be followed.
type Topic string

// Club is the topic of everything that happens in a club.
func Club[ID ~string](id ID) Topic { return Topic("club:" + id) }

// Tournament is the topic of one tournament's entries and matches.
func Tournament[ID ~string](id ID) Topic { return Topic("tournament:" + id) }

// Sheet is the topic of one score sheet's taps, clock and report.
func Sheet[ID ~string](id ID) Topic { return Topic("sheet:" + id) }

// Scores is the topic of the taps on a tournament's sheets, which are too many to wake all its pages for.
func Scores[ID ~string](tournament ID) Topic { return Topic("scores:" + tournament) }

// Online is the topic of one online match's actions.
func Online[ID ~string](id ID) Topic { return Topic("online:" + id) }

// Lobby is the topic of online matches being sought, begun and ended.
const Lobby Topic = "lobby"

// Review is the topic of the progress of one result's review.
func Review[ID ~string](result ID) Topic { return Topic("review:" + result) }

// Library is the topic of the reviews in one account's library.
func Library[ID ~string](account ID) Topic { return Topic("library:" + account) }

// Thinking is the topic of work being given to the computer.
const Thinking Topic = "thinking"

// Account is the topic of one account's notices and messages.
func Account[ID ~string](id ID) Topic { return Topic(account + id) }

// Door is the topic of changes to who may see a club. Publishing it ends the streams that follow it, so that their clients
// reconnect and their permissions are checked again.
func Door[ID ~string](club ID) Topic { return Topic(door + club) }

const door, account = "door:", "account:"

func (t Topic) isAccount() bool { return strings.HasPrefix(string(t), account) }

func (t Topic) isDoor() bool { return strings.HasPrefix(string(t), door) }

// Hub passes changes to the listeners in this process and, with a relay, in others.
type Hub struct {
	epoch   string
	closed  chan struct{}
	close   sync.Once
	loading sync.RWMutex
	relay   atomic.Pointer[relay]
	streams atomic.Int64

	mu        sync.Mutex
	changes   uint64
	listeners map[Topic]map[*listener]bool
	clients   map[string]int
}

type listener struct {
	woken chan struct{}
	// lastWoken is the hub's count of changes when the listener was last woken.
	lastWoken uint64
	// news is the value given to [Hub.Hand]. It is usable only if that was the only change since the last take, because two changes
	// may arrive in either order. Otherwise mustRead is set.
	news     any
	mustRead bool
}

// NewHub makes a hub with no listeners.
func NewHub() *Hub {
	return &Hub{
		epoch:     rand.Text()[:8],
		closed:    make(chan struct{}),
		listeners: map[Topic]map[*listener]bool{},
		clients:   map[string]int{},
	}
}

// Version differs after any change, and between processes. Take it before
// reading, and pass it to [Hub.Serve] so that nothing in between is missed.
func (h *Hub) Version() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.epoch + "-" + strconv.FormatUint(h.changes, 10)
}

// Publish wakes the topics' listeners. It never waits for one.
func (h *Hub) Publish(topics ...Topic) { h.Hand(nil, topics...) }

// Hand is [Hub.Publish] with the new state attached, which may spare the listeners a read of the database.
func (h *Hub) Hand(news any, topics ...Topic) {
	if h.wake(news, topics); h.relay.Load() != nil && len(topics) > 0 {
		h.relay.Load().add(topics)
	}
}

// wakeAll is for when some change may have been missed. That includes who may see a club.
func (h *Hub) wakeAll() {
	h.mu.Lock()
	h.changes++
	topics := slices.Collect(maps.Keys(h.listeners))
	h.mu.Unlock()
	h.wake(nil, topics)
}

func (h *Hub) wake(news any, topics []Topic) {
	if len(topics) == 0 {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.changes++
	for _, topic := range topics {
		for listener := range h.listeners[topic] {
			if listener.lastWoken == h.changes {
				continue // by another of the topics
			}
			listener.lastWoken = h.changes
			listener.news, listener.mustRead = news, listener.mustRead || news == nil || listener.news != nil
			select {
			case listener.woken <- struct{}{}:
			default: // it has a change to read already
			}
		}
	}
}

// Watch signals changes to a topic until it is stopped. Several changes may come as one signal.
func (h *Hub) Watch(topic Topic) (changed <-chan struct{}, stop func()) {
	l, stop := h.listen([]Topic{topic})
	return l.woken, stop
}

// Admit counts one more stream for a client until leave is called. It refuses a client that is at the limit.
func (h *Hub) Admit(client string, most int) (leave func(), admitted bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.clients[client] >= most {
		return nil, false
	}
	h.clients[client]++
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.clients[client]--; h.clients[client] == 0 {
			delete(h.clients, client)
		}
	}, true
}

// Close ends every stream, and waits for any [Cargo] function that is running.
func (h *Hub) Close() {
	h.loading.Lock()
	defer h.loading.Unlock()
	h.close.Do(func() { close(h.closed) })
}

// take gives a listener's news, or nil if it must read for itself.
func (h *Hub) take(l *listener) (news any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !l.mustRead {
		news = l.news
	}
	l.news, l.mustRead = nil, false
	return news
}

func (h *Hub) listen(topics []Topic) (_ *listener, stop func()) {
	l := &listener{woken: make(chan struct{}, 1)}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if h.listeners[topic] == nil {
			h.listeners[topic] = map[*listener]bool{}
		}
		h.listeners[topic][l] = true
	}
	return l, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		for _, topic := range topics {
			if delete(h.listeners[topic], l); len(h.listeners[topic]) == 0 {
				delete(h.listeners, topic)
			}
		}
	}
}
