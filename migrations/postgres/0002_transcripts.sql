-- +goose Up
-- The side that is the left column of the result's transcript, if it has one.
ALTER TABLE results ADD COLUMN transcript_left INTEGER;

-- The text is as zary writes it, and names nobody.
CREATE TABLE transcripts (
    result_id TEXT COLLATE "C" PRIMARY KEY REFERENCES results (id) ON DELETE CASCADE,
    text      TEXT NOT NULL
);
