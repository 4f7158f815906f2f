-- +goose Up

-- Anchor is the wall-clock time by which an event finds its place in a changed series. Skipped
-- tells an event that a director has cancelled from one that its series has no date for.
ALTER TABLE events ADD COLUMN anchor TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0;
UPDATE events SET anchor = occurrence, skipped = (cancelled_at IS NOT NULL AND (occurrence <> '' OR series_id IS NULL));
UPDATE events SET moved = TRUE WHERE series_id IS NOT NULL AND occurrence = '' AND cancelled_at IS NULL;
CREATE INDEX events_series ON events (series_id, starts_at) WHERE series_id IS NOT NULL;

-- Every account has the key of its calendar feed from the start, so that showing the link writes nothing.
UPDATE accounts SET calendar_key = lower(hex(randomblob(16))) WHERE calendar_key = '' AND deleted_at IS NULL;
