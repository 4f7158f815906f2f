-- +goose Up
ALTER TABLE clubs ADD COLUMN admission TEXT COLLATE "C" NOT NULL DEFAULT 'open';
ALTER TABLE accounts ADD COLUMN deleted_at BIGINT;

-- Import_id has no reference, since a player may outlive the import that made them. Origin_id is
-- the player's id in the export that they came from.
ALTER TABLE players ADD COLUMN import_id TEXT COLLATE "C";
ALTER TABLE players ADD COLUMN origin_id TEXT COLLATE "C";
ALTER TABLE players ADD COLUMN erased BOOLEAN NOT NULL DEFAULT FALSE;

-- Entries is a JSON list of the ids that an entry list made.
ALTER TABLE imports RENAME COLUMN results TO row_count;
ALTER TABLE imports ADD COLUMN kind TEXT COLLATE "C" NOT NULL DEFAULT 'results';
ALTER TABLE imports ADD COLUMN tournament_id TEXT COLLATE "C" REFERENCES tournaments (id);
ALTER TABLE imports ADD COLUMN entries TEXT COLLATE "C";
ALTER TABLE imports ADD COLUMN account_id TEXT COLLATE "C" REFERENCES accounts (id);
CREATE INDEX results_import ON results (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX proposals_player ON proposals (player_id);

-- Of a player's openings in one variant the latest counts, so that undoing it restores the one before.
CREATE TABLE openings (
    id             TEXT COLLATE "C" PRIMARY KEY,
    club_id        TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    variant        TEXT COLLATE "C" NOT NULL,
    player_id      TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    import_id      TEXT COLLATE "C" REFERENCES imports (id),
    seq            BIGINT NOT NULL,
    rating         DOUBLE PRECISION NOT NULL,
    experience     BIGINT NOT NULL,
    wins           BIGINT NOT NULL,
    losses         BIGINT NOT NULL,
    last_played_at BIGINT NOT NULL
);
CREATE INDEX openings_pool ON openings (club_id, variant);
CREATE INDEX openings_player ON openings (player_id);
CREATE INDEX openings_import ON openings (import_id) WHERE import_id IS NOT NULL;

-- An account asks to join a club or, with a player, to be that row of its roster.
CREATE TABLE applications (
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    player_id  TEXT COLLATE "C" REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, account_id)
);
CREATE INDEX applications_player ON applications (player_id) WHERE player_id IS NOT NULL;

-- The secret is kept as it is, so that a director can show the link again.
CREATE TABLE invitations (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    player_id  TEXT COLLATE "C" REFERENCES players (id) ON DELETE CASCADE,
    secret     TEXT COLLATE "C" NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX invitations_club ON invitations (club_id);
CREATE INDEX invitations_player ON invitations (player_id) WHERE player_id IS NOT NULL;

-- The from_* columns are the row that was merged away. Into_id has no reference, since that row
-- may be merged away in its turn. Moved is JSON.
CREATE TABLE merges (
    id              TEXT COLLATE "C" PRIMARY KEY,
    club_id         TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    into_id         TEXT COLLATE "C" NOT NULL,
    from_id         TEXT COLLATE "C" NOT NULL,
    from_account_id TEXT COLLATE "C" REFERENCES accounts (id),
    from_name       TEXT COLLATE "C" NOT NULL,
    from_import_id  TEXT COLLATE "C",
    from_origin_id  TEXT COLLATE "C",
    from_created_at BIGINT NOT NULL,
    partial         BOOLEAN NOT NULL,
    moved           TEXT COLLATE "C" NOT NULL,
    created_at      BIGINT NOT NULL
);
CREATE INDEX merges_club ON merges (club_id);
CREATE INDEX merges_from ON merges (from_id);
CREATE INDEX merges_into ON merges (into_id);
