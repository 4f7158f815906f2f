package readcache

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// life is how long a reading is kept. It bounds the cache's memory to what can be read in that time.
const life = time.Second

// Cache keeps readings for as long as the database has not changed at all, and the clock shows the
// same second. So nothing that writes needs to know of it.
type Cache struct {
	version  func(context.Context) (string, error)
	versions Group[string]

	mu      sync.Mutex
	entries map[string]*entry
}

type entry struct {
	readings Group[any]
	last     atomic.Pointer[kept]
}

type stamp struct {
	version string
	second  int64
}

type kept struct {
	stamp
	value any
}

// NewCache takes a function that gives the database's version, which must differ after any commit.
func NewCache(version func(context.Context) (string, error)) *Cache {
	return &Cache{version: version, entries: map[string]*entry{}}
}

// Get gives what read would. Callers with one key must be content with each other's readings, and
// must not change them. A failure reaches those who waited for it, and is not kept.
func Get[T any](ctx context.Context, c *Cache, key string, now time.Time, read func(context.Context) (T, error)) (none T, _ error) {
	e := c.entry(key)
	if e.last.Load() != nil {
		last, _, err := c.check(ctx, e, now)
		if err != nil {
			return none, err
		}
		if last != nil {
			return last.value.(T), nil
		}
	}
	value, err := e.readings.Do(ctx, func(ctx context.Context) (any, error) {
		last, present, err := c.check(ctx, e, now)
		if err != nil {
			return nil, err
		}
		if last != nil {
			return last.value, nil
		}
		value, err := read(ctx)
		if err == nil {
			e.last.Store(&kept{present, value})
		}
		return value, err
	})
	if err != nil {
		return none, err
	}
	return value.(T), nil
}

// check gives the entry's last reading if that still holds, and else nil.
func (c *Cache) check(ctx context.Context, e *entry, now time.Time) (*kept, stamp, error) {
	version, err := c.versions.Do(ctx, c.version)
	present := stamp{version, now.Unix()}
	if last := e.last.Load(); err == nil && last != nil && last.stamp == present {
		return last, present, nil
	}
	return nil, present, err
}

func (c *Cache) entry(key string) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[key] == nil {
		c.entries[key] = &entry{}
		time.AfterFunc(life, func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			delete(c.entries, key)
		})
	}
	return c.entries[key]
}
