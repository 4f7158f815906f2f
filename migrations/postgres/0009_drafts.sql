-- +goose Up

-- A draft is a long change to a club, which is stored in batches and not shown until this row is deleted.
-- Without held_until it has been given up, and what it stored waits to be swept away.
CREATE TABLE drafts (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL UNIQUE REFERENCES clubs (id),
    held_until BIGINT
);

-- It counts the changes to a pool other than a new last result.
ALTER TABLE pools ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- These are hidden while an import is being stored, and again once it has been undone.
ALTER TABLE imports ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX imports_hidden ON imports (id) WHERE hidden;

-- The former_* columns hold a result's rates from before its draft. They count only while that draft exists.
ALTER TABLE results ADD COLUMN draft_id TEXT COLLATE "C";
ALTER TABLE results ADD COLUMN former_winner_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN former_winner_after DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN former_winner_experience INTEGER;
ALTER TABLE results ADD COLUMN former_loser_before DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN former_loser_after DOUBLE PRECISION;
ALTER TABLE results ADD COLUMN former_loser_experience INTEGER;

-- Results are read through this view. A migration that adds a column to results must create it again.
CREATE VIEW shown_results AS
SELECT id, club_id, variant, rules, length, tournament_id, fixture_id, import_id, request_key, winner_id, loser_id, winner_side,
    loser_score, walkover, games, head_start, rateable, rated, played_at, seq, reported_by, transcript_left,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_before ELSE winner_before END AS winner_before,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_after ELSE winner_after END AS winner_after,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_experience ELSE winner_experience END AS winner_experience,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_before ELSE loser_before END AS loser_before,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_after ELSE loser_after END AS loser_after,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_experience ELSE loser_experience END AS loser_experience
FROM results
WHERE import_id IS NULL OR import_id NOT IN (SELECT id FROM imports WHERE hidden);
