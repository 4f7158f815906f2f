-- +goose Up
-- A federation is a club, whose directors are its officers, with a register and a rating besides.
CREATE TABLE federations (
    id         TEXT PRIMARY KEY REFERENCES clubs (id) ON DELETE CASCADE,
    formula    TEXT NOT NULL,
    categories TEXT,
    revision   INTEGER NOT NULL,
    run_id     TEXT,
    held_until INTEGER
) STRICT;

ALTER TABLE clubs ADD COLUMN federation_id TEXT;
ALTER TABLE clubs ADD COLUMN federated INTEGER NOT NULL DEFAULT 0;

CREATE TABLE affiliations (
    federation_id     TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id           TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    club_agreed       INTEGER NOT NULL,
    federation_agreed INTEGER NOT NULL,
    PRIMARY KEY (federation_id, club_id)
) STRICT;
CREATE INDEX affiliations_club ON affiliations (club_id);

-- A duplicate that has been merged keeps its row and its links, and has another as its head.
CREATE TABLE people (
    id            TEXT PRIMARY KEY,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    head_id       TEXT NOT NULL,
    number        INTEGER NOT NULL,
    name          TEXT NOT NULL,
    club_id       TEXT,
    account_id    TEXT REFERENCES accounts (id),
    import_id     TEXT,
    city          TEXT NOT NULL,
    country       TEXT NOT NULL,
    birth_year    INTEGER NOT NULL,
    sex           TEXT NOT NULL,
    dues_until    TEXT NOT NULL,
    titles        TEXT,
    erased        INTEGER NOT NULL,
    removed       INTEGER NOT NULL,
    revision      INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX people_number ON people (federation_id, number) WHERE NOT removed;
CREATE INDEX people_revision ON people (federation_id, revision);
CREATE INDEX people_head ON people (head_id);
CREATE UNIQUE INDEX people_account ON people (account_id, federation_id) WHERE account_id IS NOT NULL;
CREATE INDEX people_import ON people (import_id) WHERE import_id IS NOT NULL;

-- A link outlives a player who is merged away, so that undoing the merge finds it again.
CREATE TABLE person_links (
    player_id     TEXT NOT NULL,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    person_id     TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    merge_id      TEXT,
    PRIMARY KEY (player_id, federation_id)
) STRICT;
CREATE INDEX person_links_person ON person_links (person_id);
CREATE INDEX person_links_club ON person_links (club_id, federation_id);

-- Of a person's openings in one variant the latest counts, so that undoing it restores the one before.
CREATE TABLE person_openings (
    person_id     TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    variant       TEXT NOT NULL,
    revision      INTEGER NOT NULL,
    federation_id TEXT NOT NULL,
    import_id     TEXT,
    rating        REAL NOT NULL,
    experience    INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    losses        INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    PRIMARY KEY (person_id, variant, revision)
) STRICT;
CREATE INDEX person_openings_federation ON person_openings (federation_id);

-- What imports changed in people who were there already, for undoing it. The values are JSON.
CREATE TABLE person_edits (
    import_id TEXT NOT NULL,
    person_id TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    field     TEXT NOT NULL,
    revision  INTEGER NOT NULL,
    was       TEXT NOT NULL,
    became    TEXT NOT NULL,
    PRIMARY KEY (import_id, person_id, field)
) STRICT;
CREATE INDEX person_edits_person ON person_edits (person_id);

CREATE TABLE sanctions (
    tournament_id TEXT PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT NOT NULL,
    rule_id       TEXT,
    weight        REAL NOT NULL,
    approved      INTEGER NOT NULL,
    consented     INTEGER NOT NULL
) STRICT;
CREATE INDEX sanctions_federation ON sanctions (federation_id, club_id);

CREATE TABLE sanction_rules (
    id            TEXT PRIMARY KEY,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    club_id       TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    series_id     TEXT REFERENCES series (id) ON DELETE CASCADE,
    weight        REAL NOT NULL
) STRICT;
CREATE INDEX sanction_rules_club ON sanction_rules (club_id);

-- Events that were run elsewhere. Their matches and their places come by separate imports.
CREATE TABLE outside_events (
    id            TEXT PRIMARY KEY,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    name          TEXT NOT NULL,
    variant       TEXT NOT NULL,
    weight        REAL NOT NULL,
    held_at       INTEGER NOT NULL,
    matches_id    TEXT,
    places_id     TEXT
) STRICT;
CREATE INDEX outside_events_federation ON outside_events (federation_id, held_at);

CREATE TABLE outside_matches (
    event_id  TEXT NOT NULL REFERENCES outside_events (id) ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    winner_id TEXT NOT NULL,
    loser_id  TEXT NOT NULL,
    length    INTEGER NOT NULL,
    rated     INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (event_id, seq)
) STRICT;
CREATE INDEX outside_matches_winner ON outside_matches (winner_id);
CREATE INDEX outside_matches_loser ON outside_matches (loser_id);
CREATE INDEX outside_matches_time ON outside_matches (played_at);

CREATE TABLE outside_places (
    event_id  TEXT NOT NULL REFERENCES outside_events (id) ON DELETE CASCADE,
    person_id TEXT NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (event_id, person_id)
) STRICT;
CREATE INDEX outside_places_person ON outside_places (person_id);

-- What the rating has yet to follow. With no time, it is worked out again from the start.
CREATE TABLE federation_changes (
    id            TEXT PRIMARY KEY,
    federation_id TEXT NOT NULL REFERENCES federations (id) ON DELETE CASCADE,
    variant       TEXT NOT NULL,
    since         INTEGER
) STRICT;

-- A rating that has lost its last match stays, unlisted, for those who keep a copy of the list.
CREATE TABLE federation_ratings (
    person_id      TEXT NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    variant        TEXT NOT NULL,
    federation_id  TEXT NOT NULL,
    listed         INTEGER NOT NULL,
    rating         REAL NOT NULL,
    experience     INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    last_change    REAL NOT NULL,
    last_played_at INTEGER,
    revision       INTEGER NOT NULL,
    trail          TEXT NOT NULL,
    PRIMARY KEY (person_id, variant)
) STRICT;
CREATE INDEX federation_ratings_revision ON federation_ratings (federation_id, revision);
CREATE INDEX federation_ratings_time ON federation_ratings (federation_id, variant, last_played_at);

ALTER TABLE seasons ADD COLUMN scheme TEXT NOT NULL DEFAULT 'field';
ALTER TABLE seasons ADD COLUMN points_table TEXT;
ALTER TABLE seasons ADD COLUMN weights TEXT;
ALTER TABLE seasons ADD COLUMN by_hand INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN category TEXT NOT NULL DEFAULT '';
