package store

import (
	"math"
	"time"

	"github.com/zaryclub/zary/internal/model"
)

// Throttles are kept in the database so that every instance sees the same count.
type Throttles Tx

func (tx Tx) Throttles() Throttles { return Throttles(tx) }

// Hit counts an attempt, in a new window if the last one has ended.
func (s Throttles) Hit(name string, now model.Instant, window time.Duration) (model.Throttle, error) {
	return rawOne[model.Throttle](s.db, `
		INSERT INTO throttles (name, hits, resets_at) VALUES (?, 1, ?)
		ON CONFLICT (name) DO UPDATE SET
			hits = CASE WHEN throttles.resets_at <= ? THEN 1 ELSE throttles.hits + 1 END,
			resets_at = CASE WHEN throttles.resets_at <= ? THEN excluded.resets_at ELSE throttles.resets_at END
		RETURNING name, hits, resets_at`, name, model.At(now.Add(window)), now, now)
}

// Block refuses every attempt until a time.
func (s Throttles) Block(name string, until model.Instant) error {
	return put(s.db, []string{"name"}, model.Throttle{Name: name, Hits: math.MaxInt32 / 2, ResetsAt: until})
}

// Forgive takes one attempt back.
func (s Throttles) Forgive(name string) error {
	return s.db.Exec("UPDATE throttles SET hits = hits - 1 WHERE name = ? AND hits > 0", name).Error
}

// Purge removes the throttles whose window has ended.
func (s Throttles) Purge(now model.Instant) error {
	return s.db.Where("resets_at <= ?", now).Delete(&model.Throttle{}).Error
}
