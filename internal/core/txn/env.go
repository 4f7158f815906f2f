package txn

import (
	"crypto/rand"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/arrival"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/readcache"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/store/backups"
	"github.com/zaryclub/zary/internal/view/index"
)

// Switched reports whether the operator has set a channel up.
func (env Env) Switched(channel model.Channel) bool {
	return channel == model.ByMail && env.Channels.Mail != nil || channel == model.ByTelegram && env.Channels.Telegram != nil ||
		channel == model.ByPush && env.Channels.Push != nil
}

// Env is what use cases need from the world around them.
type Env struct {
	DB  *store.DB
	Hub *live.Hub
	Now func() time.Time
	// Seed makes the secret from which a tournament is drawn.
	Seed     func() string
	Channels notify.Channels
	Backups  backups.Plan
	// Thinking limits the computer to half the cores, so that it holds up nobody else.
	Thinking *bot.Limiter
	// Hinting holds the ids of the players whose hint is being worked out. Each may ask for one at a time.
	Hinting *sync.Map
	// Indexes answer searches and ranks from memory.
	Indexes *index.Indexes
	// Arrivals are the players' actions that this process has yet to answer.
	Arrivals *arrival.Log
	// ShortReplay is the most results of a pool that are rated again under a lock. More take a draft.
	ShortReplay int

	shared *readcache.Cache
	// replays has a place for each long read of history that may run at once.
	replays *semaphore.Weighted
}

// NewEnv is an environment with the real clock and real randomness.
func NewEnv(db *store.DB) Env {
	return Env{
		DB: db, Hub: live.NewHub(), Now: time.Now, Seed: rand.Text, Thinking: bot.NewLimiter(runtime.GOMAXPROCS(0) / 2),
		Hinting: &sync.Map{}, Indexes: index.New(), Arrivals: arrival.NewLog(), ShortReplay: 2000,
		shared: readcache.NewCache(db.Version), replays: semaphore.NewWeighted(maxReplays),
	}
}
