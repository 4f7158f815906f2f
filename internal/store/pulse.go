package store

import (
	"context"
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

type pulse struct {
	ID int
	model.Pulse
}

const counting = "state IN ('waiting', 'playing') AND since < @now"

// AnyCounting reports whether time is running against anybody.
func (s Online) AnyCounting(now model.Instant) (bool, error) {
	ids, err := rawAll[model.ID](s.db, "SELECT id FROM online_matches WHERE "+counting+" LIMIT 1", sql.Named("now", now))
	return len(ids) > 0, err
}

// LockPulse locks the one row that records the server's heartbeat and its last outage.
func (s Online) LockPulse() (model.Pulse, error) {
	row, err := one[pulse](locked(s.db))
	return row.Pulse, err
}

// PutPulse stores the pulse that [Online.LockPulse] returned.
func (s Online) PutPulse(p model.Pulse) error { return update(s.db, pulse{1, p}) }

// Pause gives every match back the part of an outage during which its time was running.
func (s Online) Pause(from, now model.Instant) error {
	return s.db.Exec("UPDATE online_matches SET paused = paused + 1000 * (@now - CASE WHEN since > @from THEN since ELSE @from END) WHERE "+counting,
		sql.Named("from", from), sql.Named("now", now)).Error
}

// ReportAnswered records up to when an instance has answered its actions, while anybody's time is
// running. It bypasses the queue of transactions, in which those actions may be waiting.
func (l Line) ReportAnswered(ctx context.Context, instance string, until, now model.Instant) error {
	_, err := l.pool.ExecContext(ctx, `INSERT INTO instances (id, answered_until, beat_at)
		SELECT $1::text, $2::bigint, $3::bigint WHERE EXISTS (SELECT 1 FROM online_matches WHERE state IN ('waiting', 'playing') AND since < $3)
		ON CONFLICT (id) DO UPDATE SET answered_until = excluded.answered_until, beat_at = excluded.beat_at`, instance, until, now)
	return markUnavailable(err)
}

// AnyOtherAnswering reports whether another instance may still hold an action that reached it by a time.
func (s Online) AnyOtherAnswering(instance string, by model.Instant) (bool, error) {
	ids, err := rawAll[string](s.db, "SELECT id FROM instances WHERE id <> ? AND answered_until <= ? LIMIT 1", instance, by)
	return len(ids) > 0, err
}

// ForgetInstances removes those that have been silent since before a time. It gives the time from
// which they may have lost actions, or zero if there were none.
func (s Online) ForgetInstances(before model.Instant) (lostFrom model.Instant, _ error) {
	type instance struct{ AnsweredUntil model.Instant }
	silent, err := rawAll[instance](s.db, "DELETE FROM instances WHERE beat_at < ? RETURNING answered_until", before)
	for _, gone := range silent {
		lostFrom = model.Sooner(lostFrom, gone.AnsweredUntil)
	}
	return lostFrom, err
}
