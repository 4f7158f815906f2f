-- +goose Up
CREATE TABLE chouettes (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    variant    TEXT NOT NULL,
    rules      TEXT NOT NULL,
    stake      INTEGER NOT NULL,
    starters   INTEGER NOT NULL,
    steps      TEXT,
    state      TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    created_by TEXT REFERENCES accounts (id),
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX chouettes_club ON chouettes (club_id, created_at, id);
CREATE INDEX chouettes_unfinished ON chouettes (club_id) WHERE state IN ('open', 'reported');

CREATE TABLE chouette_seats (
    chouette_id TEXT NOT NULL REFERENCES chouettes (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    player_id   TEXT NOT NULL REFERENCES players (id),
    confirmed   INTEGER NOT NULL,
    PRIMARY KEY (chouette_id, number)
) STRICT;
CREATE UNIQUE INDEX chouette_seats_player ON chouette_seats (player_id, chouette_id);

ALTER TABLE postings ADD COLUMN chouette_id TEXT REFERENCES chouettes (id);
CREATE INDEX postings_chouette ON postings (chouette_id) WHERE chouette_id IS NOT NULL;
