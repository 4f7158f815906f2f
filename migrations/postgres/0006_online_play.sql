-- +goose Up

-- Guest is the hash of the key by which somebody without an account holds the row.
ALTER TABLE players ADD COLUMN guest TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX players_guest ON players (guest, club_id) WHERE guest <> '';

-- A tournament's match has its fixture's id. Rules, seeds and play are JSON, and paused is in
-- nanoseconds. Rematch_id has no reference, since one that is never played is removed.
CREATE TABLE online_matches (
    id              TEXT COLLATE "C" PRIMARY KEY,
    club_id         TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    tournament_id   TEXT COLLATE "C" REFERENCES tournaments (id),
    fixture_id      TEXT COLLATE "C" REFERENCES fixtures (id) ON DELETE CASCADE,
    first_id        TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    second_id       TEXT COLLATE "C" REFERENCES players (id),
    invited_id      TEXT COLLATE "C" REFERENCES accounts (id),
    rematch_id      TEXT COLLATE "C",
    variant         TEXT NOT NULL,
    rules           TEXT NOT NULL,
    length          BIGINT NOT NULL,
    rated           BOOLEAN NOT NULL,
    stake           BIGINT NOT NULL,
    pace            TEXT NOT NULL,
    listed          BOOLEAN NOT NULL,
    one_device      BOOLEAN NOT NULL,
    excused         BOOLEAN NOT NULL,
    state           TEXT NOT NULL,
    ending          TEXT NOT NULL,
    seq             BIGINT NOT NULL,
    secret          TEXT NOT NULL,
    seeds           TEXT NOT NULL,
    rolls           BIGINT NOT NULL,
    first_ready_at  BIGINT,
    second_ready_at BIGINT,
    play            TEXT,
    since           BIGINT,
    paused          BIGINT NOT NULL,
    due_at          BIGINT,
    created_at      BIGINT NOT NULL
);

CREATE INDEX online_matches_live ON online_matches (state, created_at);
CREATE INDEX online_matches_club ON online_matches (club_id);
CREATE INDEX online_matches_tournament ON online_matches (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX online_matches_fixture ON online_matches (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE INDEX online_matches_first ON online_matches (first_id);
CREATE INDEX online_matches_second ON online_matches (second_id);

-- Rows are only added. Action is JSON, and version is that of the rules which judged it.
CREATE TABLE online_actions (
    match_id   TEXT COLLATE "C" NOT NULL REFERENCES online_matches (id) ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    action     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seq)
);

-- Its one row says when any instance was last known to be up.
CREATE TABLE pulses (
    id      BIGINT NOT NULL PRIMARY KEY,
    beat_at BIGINT
);

INSERT INTO pulses (id) VALUES (1);
