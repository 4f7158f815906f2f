package store

import "database/sql"

type pulse struct {
	ID     int
	BeatAt Instant
}

const counting = "state IN ('waiting', 'playing') AND since < @now"

// AnyCounting reports whether time is running against anybody.
func (s Online) AnyCounting(now Instant) (bool, error) {
	ids, err := pluck[ID](s.db, "SELECT id FROM online_matches WHERE "+counting+" LIMIT 1", sql.Named("now", now))
	return len(ids) > 0, err
}

// Beat records that the site is up, and gives when that was last recorded.
func (s Online) Beat(now Instant) (last Instant, err error) {
	p, err := one[pulse](locked(s.db))
	if err != nil {
		return last, err
	}
	return p.BeatAt, update(s.db, pulse{p.ID, Later(p.BeatAt, now)})
}

// Pause gives every match back the part of an outage during which its time was running.
func (s Online) Pause(from, now Instant) error {
	return s.db.Exec("UPDATE online_matches SET paused = paused + 1000 * (@now - CASE WHEN since > @from THEN since ELSE @from END) WHERE "+counting,
		sql.Named("from", from), sql.Named("now", now)).Error
}
