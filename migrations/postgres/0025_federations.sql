-- +goose Up
-- A federation is a club, whose directors are its officers, with a register and a rating besides.
CREATE TABLE federations (
    id         TEXT COLLATE "C" PRIMARY KEY REFERENCES clubs (id) ON DELETE CASCADE,
    formula    TEXT NOT NULL,
    categories TEXT,
    revision   BIGINT NOT NULL,
    run_id     TEXT COLLATE "C",
    held_until BIGINT
);

ALTER TABLE clubs ADD COLUMN federation_id TEXT COLLATE "C";
ALTER TABLE clubs ADD COLUMN federated BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE affiliations (
    federation_id     TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id           TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    club_agreed       BOOLEAN NOT NULL,
    federation_agreed BOOLEAN NOT NULL,
    PRIMARY KEY (federation_id, club_id)
);
CREATE INDEX affiliations_club ON affiliations (club_id);

-- A duplicate that has been merged keeps its row and its links, and has another as its head.
CREATE TABLE people (
    id            TEXT COLLATE "C" PRIMARY KEY,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    head_id       TEXT COLLATE "C" NOT NULL,
    number        INTEGER NOT NULL,
    name          TEXT NOT NULL,
    club_id       TEXT COLLATE "C",
    account_id    TEXT COLLATE "C" REFERENCES accounts (id),
    import_id     TEXT COLLATE "C",
    city          TEXT NOT NULL,
    country       TEXT NOT NULL,
    birth_year    INTEGER NOT NULL,
    sex           TEXT NOT NULL,
    dues_until    TEXT NOT NULL,
    titles        TEXT,
    erased        BOOLEAN NOT NULL,
    removed       BOOLEAN NOT NULL,
    revision      BIGINT NOT NULL
);
CREATE UNIQUE INDEX people_number ON people (federation_id, number) WHERE NOT removed;
CREATE INDEX people_revision ON people (federation_id, revision);
CREATE INDEX people_head ON people (head_id);
CREATE UNIQUE INDEX people_account ON people (account_id, federation_id) WHERE account_id IS NOT NULL;
CREATE INDEX people_import ON people (import_id) WHERE import_id IS NOT NULL;

-- A link outlives a player who is merged away, so that undoing the merge finds it again.
CREATE TABLE person_links (
    player_id     TEXT COLLATE "C" NOT NULL,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    person_id     TEXT COLLATE "C" NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    merge_id      TEXT COLLATE "C",
    PRIMARY KEY (player_id, federation_id)
);
CREATE INDEX person_links_person ON person_links (person_id);
CREATE INDEX person_links_club ON person_links (club_id, federation_id);

-- Of a person's openings in one variant the latest counts, so that undoing it restores the one before.
CREATE TABLE person_openings (
    person_id     TEXT COLLATE "C" NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    variant       TEXT NOT NULL,
    revision      BIGINT NOT NULL,
    federation_id TEXT COLLATE "C" NOT NULL,
    import_id     TEXT COLLATE "C",
    rating        DOUBLE PRECISION NOT NULL,
    experience    INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    created_at    BIGINT NOT NULL,
    PRIMARY KEY (person_id, variant, revision)
);
CREATE INDEX person_openings_federation ON person_openings (federation_id);

-- What imports changed in people who were there already, for undoing it. The values are JSON.
CREATE TABLE person_edits (
    import_id TEXT COLLATE "C" NOT NULL,
    person_id TEXT COLLATE "C" NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    field     TEXT NOT NULL,
    revision  BIGINT NOT NULL,
    was       TEXT NOT NULL,
    became    TEXT NOT NULL,
    PRIMARY KEY (import_id, person_id, field)
);
CREATE INDEX person_edits_person ON person_edits (person_id);

CREATE TABLE sanctions (
    tournament_id TEXT COLLATE "C" PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT COLLATE "C" NOT NULL,
    rule_id       TEXT COLLATE "C",
    weight        DOUBLE PRECISION NOT NULL,
    approved      BOOLEAN NOT NULL,
    consented     BOOLEAN NOT NULL
);
CREATE INDEX sanctions_federation ON sanctions (federation_id, club_id);

CREATE TABLE sanction_rules (
    id            TEXT COLLATE "C" PRIMARY KEY,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    series_id     TEXT COLLATE "C" REFERENCES series (id) ON DELETE CASCADE,
    weight        DOUBLE PRECISION NOT NULL
);
CREATE INDEX sanction_rules_club ON sanction_rules (club_id);

-- Events that were run elsewhere. Their matches and their places come by separate imports.
CREATE TABLE outside_events (
    id            TEXT COLLATE "C" PRIMARY KEY,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    name          TEXT NOT NULL,
    variant       TEXT NOT NULL,
    weight        DOUBLE PRECISION NOT NULL,
    held_at       BIGINT NOT NULL,
    matches_id    TEXT COLLATE "C",
    places_id     TEXT COLLATE "C"
);
CREATE INDEX outside_events_federation ON outside_events (federation_id, held_at);

CREATE TABLE outside_matches (
    event_id  TEXT COLLATE "C" NOT NULL REFERENCES outside_events (id) ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    winner_id TEXT COLLATE "C" NOT NULL,
    loser_id  TEXT COLLATE "C" NOT NULL,
    length    INTEGER NOT NULL,
    rated     BOOLEAN NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (event_id, seq)
);
CREATE INDEX outside_matches_winner ON outside_matches (winner_id);
CREATE INDEX outside_matches_loser ON outside_matches (loser_id);
CREATE INDEX outside_matches_time ON outside_matches (played_at);

CREATE TABLE outside_places (
    event_id  TEXT COLLATE "C" NOT NULL REFERENCES outside_events (id) ON DELETE CASCADE,
    person_id TEXT COLLATE "C" NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (event_id, person_id)
);
CREATE INDEX outside_places_person ON outside_places (person_id);

-- What the rating has yet to follow. With no time, it is worked out again from the start.
CREATE TABLE federation_changes (
    id            TEXT COLLATE "C" PRIMARY KEY,
    federation_id TEXT COLLATE "C" NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    variant       TEXT NOT NULL,
    since         BIGINT
);

-- A rating that has lost its last match stays, unlisted, for those who keep a copy of the list.
CREATE TABLE federation_ratings (
    person_id      TEXT COLLATE "C" NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    variant        TEXT NOT NULL,
    federation_id  TEXT COLLATE "C" NOT NULL,
    listed         BOOLEAN NOT NULL,
    rating         DOUBLE PRECISION NOT NULL,
    experience     INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    last_change    DOUBLE PRECISION NOT NULL,
    last_played_at BIGINT,
    revision       BIGINT NOT NULL,
    trail          TEXT NOT NULL,
    PRIMARY KEY (person_id, variant)
);
CREATE INDEX federation_ratings_revision ON federation_ratings (federation_id, revision);
CREATE INDEX federation_ratings_time ON federation_ratings (federation_id, variant, last_played_at);

ALTER TABLE seasons ADD COLUMN scheme TEXT NOT NULL DEFAULT 'field';
ALTER TABLE seasons ADD COLUMN points_table TEXT;
ALTER TABLE seasons ADD COLUMN weights TEXT;
ALTER TABLE seasons ADD COLUMN by_hand BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seasons ADD COLUMN category TEXT NOT NULL DEFAULT '';
