package crash_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var (
	kills = flag.Int("kills", 5, "how many times the server is killed, on each database")
	seed  = flag.Uint64("seed", 1, "the seed of the moments of the kills, and of what the clients do")
)

func TestAKillLosesNothingAndLeavesNothingHalfDone(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		instances := map[bool]int{false: 1, true: 2}[store.IsPostgres(source)]
		c, random := gather(t, source, instances), rand.New(rand.NewPCG(*seed, 0))
		for kill := 1; kill <= *kills && !t.Failed(); kill++ {
			var victim *instance
			c.work(func() {
				time.Sleep(time.Duration(random.Int64N(int64(600 * time.Millisecond))))
				victim = c.lose(random.IntN(instances))
				Equal(t, "errors in the log", victim.kill(), nil)
				time.Sleep(30 * time.Millisecond) // in which any other instance works on
			})
			c.up = append(c.up, start(t, source))
			if store.IsPostgres(source) {
				awaitDisconnection(t, victim)
			}
			// Later changes could repair what is half done, so it is looked for at once.
			c.audit(false)
			if kill%max(*kills/10, 1) == 0 {
				zary(t, "check", "--db", source)
			}
		}
		c.everyoneGetsOn(2)
		c.audit(true)
		t.Logf("%d kills\n%v\n%s", *kills, c, zary(t, "check", "--db", source))
		for _, survivor := range c.up {
			Equal(t, "errors in the log", survivor.kill(), nil)
		}
	})
}

// lose sends no further request to one of the instances.
func (c *crowd) lose(i int) *instance {
	c.mu.Lock()
	defer c.mu.Unlock()
	lost := c.up[i]
	c.up = slices.Delete(c.up, i, i+1)
	return lost
}

// awaitDisconnection waits out any COMMIT that an instance lived to send.
func awaitDisconnection(t *testing.T, dead *instance) {
	t.Helper()
	db := connect(t, dead.Source)
	defer db.Close(t.Context())
	Eventually(t, "the end of a dead instance's connections", func() bool {
		return holds(t, db, "SELECT count(*) = 0 FROM pg_stat_activity WHERE application_name = $1", dead.name)
	})
}
