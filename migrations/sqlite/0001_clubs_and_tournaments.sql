-- +goose Up
-- Instants are UTC microseconds. A *_key column is folded text, for comparing.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id                TEXT PRIMARY KEY,
    nick              TEXT NOT NULL,
    nick_key          TEXT NOT NULL UNIQUE,
    email             TEXT NOT NULL,
    email_key         TEXT NOT NULL,
    password_hash     TEXT NOT NULL,
    admin             INTEGER NOT NULL,
    language          TEXT NOT NULL,
    terms_accepted_at INTEGER,
    created_at        INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX accounts_email ON accounts (email_key) WHERE email_key <> '';

CREATE TABLE credentials (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    label      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE INDEX credentials_account ON credentials (account_id);

CREATE TABLE throttles (
    name      TEXT PRIMARY KEY,
    hits      INTEGER NOT NULL,
    resets_at INTEGER NOT NULL
) STRICT;

CREATE TABLE clubs (
    id                     TEXT PRIMARY KEY,
    slug                   TEXT NOT NULL UNIQUE,
    name                   TEXT NOT NULL,
    name_key               TEXT NOT NULL,
    about                  TEXT NOT NULL,
    time_zone              TEXT NOT NULL,
    rating_start           REAL NOT NULL,
    rating_ramp            INTEGER NOT NULL,
    rating_exclude_current INTEGER NOT NULL,
    created_at             INTEGER NOT NULL
) STRICT;
CREATE INDEX clubs_name ON clubs (name_key);

CREATE TABLE memberships (
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    account_id TEXT NOT NULL REFERENCES accounts (id),
    role       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (club_id, account_id)
) STRICT;
CREATE INDEX memberships_account ON memberships (account_id);

CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    account_id TEXT REFERENCES accounts (id),
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX players_name ON players (club_id, name_key);
CREATE UNIQUE INDEX players_account ON players (account_id, club_id) WHERE account_id IS NOT NULL;

-- The plan is fixed at the draw and the policy is not; both are JSON.
CREATE TABLE tournaments (
    id           TEXT PRIMARY KEY,
    club_id      TEXT NOT NULL REFERENCES clubs (id),
    name         TEXT NOT NULL,
    about        TEXT NOT NULL,
    variant      TEXT NOT NULL,
    rules        TEXT NOT NULL,
    rated        INTEGER NOT NULL,
    format       TEXT NOT NULL,
    match_length INTEGER NOT NULL,
    plan         TEXT NOT NULL,
    policy       TEXT NOT NULL,
    seed         TEXT NOT NULL,
    draws_undone INTEGER NOT NULL,
    state        TEXT NOT NULL,
    closed       INTEGER NOT NULL,
    starts_at    INTEGER,
    draw_due_at  INTEGER,
    started_at   INTEGER,
    ended_at     INTEGER,
    created_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_club ON tournaments (club_id, state);
CREATE INDEX tournaments_due ON tournaments (draw_due_at) WHERE draw_due_at IS NOT NULL;

CREATE TABLE entries (
    id            TEXT PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    player_id     TEXT NOT NULL REFERENCES players (id),
    number        INTEGER NOT NULL,
    status        TEXT NOT NULL,
    checked_in    INTEGER NOT NULL,
    seeding       INTEGER NOT NULL,
    lot           INTEGER NOT NULL,
    draw_number   INTEGER NOT NULL,
    draw_rating   REAL NOT NULL,
    sits_out      TEXT,
    last_chance   INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    withdrawn_at  INTEGER,
    created_at    INTEGER NOT NULL,
    UNIQUE (tournament_id, number)
) STRICT;
CREATE INDEX entries_player ON entries (player_id);
CREATE UNIQUE INDEX entries_live ON entries (player_id, tournament_id) WHERE status <> 'replaced';

-- Entries is a JSON list of ids, in the order by which the stage was laid out.
CREATE TABLE stages (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    group_number  INTEGER NOT NULL,
    entries       TEXT NOT NULL,
    rounds        INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT;

-- A slot with no entry is pending unless it is marked empty. The *_to columns
-- hold the number of a later fixture of the stage, or 0. Rounds is how many the
-- flight has, where that is known. Kind and group_number repeat the stage's.
CREATE TABLE fixtures (
    id                TEXT PRIMARY KEY,
    tournament_id     TEXT NOT NULL,
    stage             INTEGER NOT NULL,
    number            INTEGER NOT NULL,
    kind              TEXT NOT NULL,
    group_number      INTEGER NOT NULL,
    flight            TEXT NOT NULL,
    round             INTEGER NOT NULL,
    rounds            INTEGER NOT NULL,
    position          INTEGER NOT NULL,
    length            INTEGER NOT NULL,
    first_entry_id    TEXT REFERENCES entries (id),
    first_empty       INTEGER NOT NULL,
    second_entry_id   TEXT REFERENCES entries (id),
    second_empty      INTEGER NOT NULL,
    outcome           TEXT NOT NULL,
    winner_side       INTEGER NOT NULL,
    record_only       INTEGER NOT NULL,
    forfeited         INTEGER NOT NULL,
    rebought          INTEGER NOT NULL,
    rematch           INTEGER NOT NULL,
    winner_to         INTEGER NOT NULL,
    winner_to_side    INTEGER NOT NULL,
    loser_to          INTEGER NOT NULL,
    loser_to_side     INTEGER NOT NULL,
    last_life         INTEGER NOT NULL,
    ready_at          INTEGER,
    started_at        INTEGER,
    table_number      INTEGER NOT NULL,
    held              INTEGER NOT NULL,
    first_head_start  INTEGER NOT NULL,
    second_head_start INTEGER NOT NULL,
    UNIQUE (tournament_id, stage, number),
    FOREIGN KEY (tournament_id, stage) REFERENCES stages (tournament_id, number)
) STRICT;
CREATE INDEX fixtures_first_entry ON fixtures (first_entry_id) WHERE first_entry_id IS NOT NULL;
CREATE INDEX fixtures_second_entry ON fixtures (second_entry_id) WHERE second_entry_id IS NOT NULL;
CREATE INDEX fixtures_undecided ON fixtures (tournament_id) WHERE outcome = '';

-- A pool's row is the lock under which its results and ratings change.
CREATE TABLE pools (
    club_id  TEXT NOT NULL REFERENCES clubs (id),
    variant  TEXT NOT NULL,
    last_seq INTEGER NOT NULL,
    PRIMARY KEY (club_id, variant)
) STRICT;

CREATE TABLE imports (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    variant    TEXT NOT NULL,
    digest     TEXT NOT NULL,
    results    INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (club_id, variant, digest)
) STRICT;

-- The *_before, *_after and *_experience columns mean something only when rated.
CREATE TABLE results (
    id                TEXT PRIMARY KEY,
    club_id           TEXT NOT NULL REFERENCES clubs (id),
    variant           TEXT NOT NULL,
    rules             TEXT,
    length            INTEGER NOT NULL,
    tournament_id     TEXT REFERENCES tournaments (id),
    fixture_id        TEXT REFERENCES fixtures (id),
    import_id         TEXT REFERENCES imports (id),
    request_key       TEXT NOT NULL,
    winner_id         TEXT NOT NULL REFERENCES players (id),
    loser_id          TEXT NOT NULL REFERENCES players (id),
    winner_side       INTEGER NOT NULL,
    loser_score       INTEGER,
    walkover          INTEGER NOT NULL,
    games             TEXT,
    head_start        TEXT,
    rateable          INTEGER NOT NULL,
    rated             INTEGER NOT NULL,
    played_at         INTEGER NOT NULL,
    seq               INTEGER NOT NULL,
    winner_before     REAL NOT NULL,
    winner_after      REAL NOT NULL,
    winner_experience INTEGER NOT NULL,
    loser_before      REAL NOT NULL,
    loser_after       REAL NOT NULL,
    loser_experience  INTEGER NOT NULL,
    reported_by       TEXT REFERENCES accounts (id),
    CHECK (winner_id <> loser_id)
) STRICT;
CREATE INDEX results_pool ON results (club_id, variant, played_at, seq);
CREATE INDEX results_tournament ON results (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX results_winner ON results (winner_id);
CREATE INDEX results_loser ON results (loser_id);
CREATE UNIQUE INDEX results_fixture ON results (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE UNIQUE INDEX results_request ON results (club_id, request_key) WHERE request_key <> '';

CREATE TABLE ratings (
    player_id      TEXT NOT NULL REFERENCES players (id),
    variant        TEXT NOT NULL,
    club_id        TEXT NOT NULL REFERENCES clubs (id),
    rating         REAL NOT NULL,
    experience     INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    last_change    REAL NOT NULL,
    last_played_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant)
) STRICT;
CREATE INDEX ratings_board ON ratings (club_id, variant, rating DESC, player_id);

-- Details name people by id, so that a name is stored in one place only.
CREATE TABLE audit_entries (
    id            TEXT PRIMARY KEY,
    club_id       TEXT REFERENCES clubs (id),
    tournament_id TEXT REFERENCES tournaments (id),
    account_id    TEXT REFERENCES accounts (id),
    action        TEXT NOT NULL,
    subject_id    TEXT,
    details       TEXT,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_entries_club ON audit_entries (club_id, created_at);
CREATE INDEX audit_entries_tournament ON audit_entries (tournament_id, created_at) WHERE tournament_id IS NOT NULL;
