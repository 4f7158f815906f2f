package crash_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// role thinks of a client's next change. It gives nil if there is none for now.
type role func(c *client) *change

// client makes one change after another, through whichever instances are up.
type client struct {
	*crowd
	role   role
	random *rand.Rand
	// done counts its acknowledged changes.
	done    atomic.Int64
	records []*record
}

// crowd is clients who are all at work at once.
type crowd struct {
	t      *testing.T
	source string
	admin  string
	// unavailable counts the 503s, which fail the test unless it allows them.
	unavailable      atomic.Int64
	allowUnavailable bool
	clients          []*client

	mu sync.Mutex
	up []*instance
	// These count changes by kind. One that was in doubt is later found to be stored or absent.
	acknowledged, stored, absent facts
}

const sharedClub = "/clubs/ararat"

func gather(t *testing.T, source string, instances int) *crowd {
	c := &crowd{t: t, source: source, admin: newToken(t, source, "Admin", "--admin"), acknowledged: facts{}, stored: facts{}, absent: facts{}}
	for range instances {
		c.up = append(c.up, start(t, source))
	}
	c.up[0].Bearer(c.admin).Club("ararat")
	token := func(nick string) string { return newToken(t, source, nick) }
	for i, role := range []role{
		director("Anna"), director("Boris"), director("Vera"), treasurer("gagik"), treasurer("dina"),
		players(token("Sami"), token("Tove")), players(token("Quin"), token("Rhea")), players(token("Ulf")), players(token("Wanda")),
	} {
		c.clients = append(c.clients, &client{crowd: c, role: role, random: rand.New(rand.NewPCG(*seed, uint64(i)))})
	}
	return c
}

// work has every client at work for as long as meanwhile takes.
func (c *crowd) work(meanwhile func()) {
	var (
		over    atomic.Bool
		working sync.WaitGroup
	)
	defer working.Wait()
	defer over.Store(true)
	for _, one := range c.clients {
		working.Go(func() {
			for able := true; able && !over.Load() && !c.t.Failed(); {
				able = one.step()
			}
		})
	}
	meanwhile()
}

// everyoneGetsOn has the crowd work until each client has had that many more changes acknowledged.
func (c *crowd) everyoneGetsOn(changes int64) {
	c.t.Helper()
	for _, one := range c.clients {
		one.done.Store(0)
	}
	c.work(func() {
		Eventually(c.t, "changes by every client", func() bool {
			return c.t.Failed() || !slices.ContainsFunc(c.clients, func(one *client) bool { return one.done.Load() < changes })
		})
	})
}

// fate is what a client knows of a request.
type fate int

const (
	notDone fate = iota
	done
	inDoubt
)

// step reports whether the client can go on.
func (c *client) step() bool {
	next, outcome := c.role(c), notDone
	if next != nil {
		next.to.audited = false
		_, outcome = c.send(next.token, next.route, next.body)
	}
	switch outcome {
	case notDone:
		time.Sleep(20 * time.Millisecond)
	case inDoubt:
		next.to.doubt = next
	case done:
		next.to.want = next.to.want.plus(1, next.adds)
		c.done.Add(1)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.acknowledged[next.kind]++
	}
	return outcome != inDoubt
}

func (c *client) send(token, route string, body any) (JSON, fate) {
	c.mu.Lock()
	up := slices.Clone(c.up)
	c.mu.Unlock()
	if len(up) == 0 {
		return JSON{}, notDone
	}
	reply, err := up[c.random.IntN(len(up))].Bearer(token).Try(route, body)
	switch failure, _ := errors.AsType[*net.OpError](err); {
	case failure != nil && failure.Op == "dial":
	case err != nil:
		return JSON{}, inDoubt
	case reply.Status/100 == 2:
		return reply.JSON, done
	case reply.Status == http.StatusServiceUnavailable && c.allowUnavailable:
		c.unavailable.Add(1)
	case reply.Status != http.StatusTooManyRequests:
		c.t.Errorf("%s: %d %s", route, reply.Status, reply.Text)
	}
	return JSON{}, notDone
}

// ask is for reading, and for making something new to work on, which is left unused if the answer is lost.
func (c *client) ask(token, route string, body any) (_ JSON, answered bool) {
	answer, outcome := c.send(token, route, body)
	return answer, outcome == done
}

func (c *client) keep(path string, read func(witness) facts) *record {
	r := &record{path: path, want: facts{}, read: read}
	c.records = append(c.records, r)
	return r
}

// audit holds the records that have been worked on, or all, against what is stored. Nobody may be at work.
func (c *crowd) audit(all bool) {
	c.t.Helper()
	// It is not kept open, or SQLite would have no log to recover after a kill.
	db, err := store.Open(c.t.Context(), c.source)
	Check(c.t, err)
	defer func() { Check(c.t, db.Close()) }()
	w := witness{c.up[0].Bearer(c.admin), c.t, db}
	for _, one := range c.clients {
		for _, r := range one.records {
			if r.audited && !all {
				continue
			}
			if doubt := r.doubt; r.audit(w) {
				c.stored[doubt.kind]++
			} else if doubt != nil {
				c.absent[doubt.kind]++
			}
		}
	}
}

func (c *crowd) String() string {
	return fmt.Sprintf("acknowledged: %v\nin doubt, and wholly stored: %v\nin doubt, and wholly absent: %v", c.acknowledged, c.stored, c.absent)
}
