-- +goose Up

-- Busy is the part of paused, in nanoseconds, in which a player was in another match. Restart_of is
-- the fixture whose earlier play the row keeps. It has no reference, since the row outlives the fixture.
ALTER TABLE online_matches ADD COLUMN busy INTEGER NOT NULL DEFAULT 0;
ALTER TABLE online_matches ADD COLUMN restart_of TEXT;
CREATE INDEX online_matches_restart ON online_matches (restart_of) WHERE restart_of IS NOT NULL;
CREATE INDEX online_matches_rematch ON online_matches (rematch_id) WHERE rematch_id IS NOT NULL;

-- The latest outage that was given back to the matches.
ALTER TABLE pulses ADD COLUMN down_from INTEGER;
ALTER TABLE pulses ADD COLUMN down_until INTEGER;

-- Each process on PostgreSQL says up to when it has answered all the actions that reached it.
CREATE TABLE instances (
    id             TEXT PRIMARY KEY,
    answered_until INTEGER NOT NULL,
    beat_at        INTEGER NOT NULL
) STRICT;
