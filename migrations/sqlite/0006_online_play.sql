-- +goose Up

-- Guest is the hash of the key by which somebody without an account holds the row.
ALTER TABLE players ADD COLUMN guest TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX players_guest ON players (guest, club_id) WHERE guest <> '';

-- A tournament's match has its fixture's id. Rules, seeds and play are JSON, and paused is in
-- nanoseconds. Rematch_id has no reference, since one that is never played is removed.
CREATE TABLE online_matches (
    id              TEXT PRIMARY KEY,
    club_id         TEXT NOT NULL REFERENCES clubs (id),
    tournament_id   TEXT REFERENCES tournaments (id),
    fixture_id      TEXT REFERENCES fixtures (id) ON DELETE CASCADE,
    first_id        TEXT NOT NULL REFERENCES players (id),
    second_id       TEXT REFERENCES players (id),
    invited_id      TEXT REFERENCES accounts (id),
    rematch_id      TEXT,
    variant         TEXT NOT NULL,
    rules           TEXT NOT NULL,
    length          INTEGER NOT NULL,
    rated           INTEGER NOT NULL,
    stake           INTEGER NOT NULL,
    pace            TEXT NOT NULL,
    listed          INTEGER NOT NULL,
    one_device      INTEGER NOT NULL,
    excused         INTEGER NOT NULL,
    state           TEXT NOT NULL,
    ending          TEXT NOT NULL,
    seq             INTEGER NOT NULL,
    secret          TEXT NOT NULL,
    seeds           TEXT NOT NULL,
    rolls           INTEGER NOT NULL,
    first_ready_at  INTEGER,
    second_ready_at INTEGER,
    play            TEXT,
    since           INTEGER,
    paused          INTEGER NOT NULL,
    due_at          INTEGER,
    created_at      INTEGER NOT NULL
) STRICT;

CREATE INDEX online_matches_live ON online_matches (state, created_at);
CREATE INDEX online_matches_club ON online_matches (club_id);
CREATE INDEX online_matches_tournament ON online_matches (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX online_matches_fixture ON online_matches (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE INDEX online_matches_first ON online_matches (first_id);
CREATE INDEX online_matches_second ON online_matches (second_id);

-- Rows are only added. Action is JSON, and version is that of the rules which judged it.
CREATE TABLE online_actions (
    match_id   TEXT NOT NULL REFERENCES online_matches (id) ON DELETE CASCADE,
    seq        INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    action     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, seq)
) STRICT, WITHOUT ROWID;

-- Its one row says when any instance was last known to be up.
CREATE TABLE pulses (
    id      INTEGER NOT NULL PRIMARY KEY,
    beat_at INTEGER
) STRICT;

INSERT INTO pulses (id) VALUES (1);
