-- +goose Up

-- Busy is the part of paused, in nanoseconds, in which a player was in another match. Restart_of is
-- the fixture whose earlier play the row keeps. It has no reference, since the row outlives the fixture.
ALTER TABLE online_matches ADD COLUMN busy BIGINT NOT NULL DEFAULT 0;
ALTER TABLE online_matches ADD COLUMN restart_of TEXT COLLATE "C";
CREATE INDEX online_matches_restart ON online_matches (restart_of) WHERE restart_of IS NOT NULL;
CREATE INDEX online_matches_rematch ON online_matches (rematch_id) WHERE rematch_id IS NOT NULL;

-- The latest outage that was given back to the matches.
ALTER TABLE pulses ADD COLUMN down_from BIGINT;
ALTER TABLE pulses ADD COLUMN down_until BIGINT;

-- Each process on PostgreSQL says up to when it has answered all the actions that reached it.
CREATE TABLE instances (
    id             TEXT COLLATE "C" PRIMARY KEY,
    answered_until BIGINT NOT NULL,
    beat_at        BIGINT NOT NULL
);
