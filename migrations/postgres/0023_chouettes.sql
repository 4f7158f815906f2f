-- +goose Up
CREATE TABLE chouettes (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    variant    TEXT NOT NULL,
    rules      TEXT NOT NULL,
    stake      BIGINT NOT NULL,
    starters   INTEGER NOT NULL,
    steps      TEXT,
    state      TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    created_by TEXT COLLATE "C" REFERENCES accounts (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX chouettes_club ON chouettes (club_id, created_at, id);
CREATE INDEX chouettes_unfinished ON chouettes (club_id) WHERE state IN ('open', 'reported');

CREATE TABLE chouette_seats (
    chouette_id TEXT COLLATE "C" NOT NULL REFERENCES chouettes (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    player_id   TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    confirmed   BOOLEAN NOT NULL,
    PRIMARY KEY (chouette_id, number)
);
CREATE UNIQUE INDEX chouette_seats_player ON chouette_seats (player_id, chouette_id);

ALTER TABLE postings ADD COLUMN chouette_id TEXT COLLATE "C" REFERENCES chouettes (id);
CREATE INDEX postings_chouette ON postings (chouette_id) WHERE chouette_id IS NOT NULL;
