package readcache_test

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zaryclub/zary/internal/platform/readcache"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// counter stands for a database whose only content is its version.
type counter struct{ commits, readings atomic.Int64 }

func (c *counter) version(context.Context) (string, error) {
	return strconv.FormatInt(c.commits.Load(), 10), nil
}

func (c *counter) read(context.Context) (int64, error) {
	c.readings.Add(1)
	return c.commits.Load(), nil
}

func TestAReadingIsKeptUntilACommitOrTheNextSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var db counter
		cache, now := readcache.NewCache(db.version), time.Unix(100, 0)
		readingsAfter := func(key string, at time.Time) int64 {
			value, err := readcache.Get(t.Context(), cache, key, at, db.read)
			Check(t, err)
			Equal(t, "value", value, db.commits.Load())
			return db.readings.Load()
		}
		Equal(t, "first", readingsAfter("a", now), 1)
		Equal(t, "again", readingsAfter("a", now), 1)
		Equal(t, "another key", readingsAfter("b", now), 2)
		db.commits.Add(1)
		Equal(t, "after a commit", readingsAfter("a", now), 3)
		Equal(t, "a second later", readingsAfter("a", now.Add(time.Second)), 4)

		broken := errors.New("broken")
		_, err := readcache.Get(t.Context(), cache, "c", now, func(context.Context) (int64, error) { return 0, broken })
		Equal(t, "a failure", err, broken)
		Equal(t, "after a failure", readingsAfter("c", now), 5)
	})
}

func TestWhoeverHasCommittedReadsItAtOnce(t *testing.T) {
	var db counter
	cache := readcache.NewCache(db.version)
	AtOnce(32, func(i int) {
		for n := range 500 {
			least := db.commits.Load()
			if (n+i)%50 == 0 {
				least = db.commits.Add(1)
			}
			got, err := readcache.Get(t.Context(), cache, "key", time.Unix(100, 0), func(ctx context.Context) (int64, error) {
				defer time.Sleep(time.Microsecond) // so that commits fall within readings
				return db.read(ctx)
			})
			if err != nil || got < least {
				t.Errorf("read %d (%v) after commit %d", got, err, least)
			}
		}
	})
}

func TestAReadingOutlivesTheCallerWhoBeganIt(t *testing.T) {
	var group readcache.Group[int]
	var others sync.WaitGroup
	gone, leave := context.WithCancel(t.Context())
	leave()
	for range 8 {
		others.Go(func() {
			if _, err := group.Do(t.Context(), func(ctx context.Context) (int, error) { return 0, ctx.Err() }); err != nil {
				t.Error(err)
			}
		})
	}
	others.Wait()
	_, err := group.Do(gone, func(ctx context.Context) (int, error) { return 0, ctx.Err() })
	Check(t, err)
}
