-- +goose Up

-- The level of the computer in the second seat, or 0 for a person.
ALTER TABLE online_matches ADD COLUMN level INTEGER NOT NULL DEFAULT 0;

-- Verdicts is a JSON list of those on the first turns of the transcript.
CREATE TABLE reviews (
    result_id TEXT COLLATE "C" PRIMARY KEY REFERENCES transcripts (result_id) ON DELETE CASCADE,
    verdicts  TEXT NOT NULL
);
