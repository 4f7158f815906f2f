-- +goose Up
-- Instants are UTC microseconds. A *_key column is folded text, for comparing.

CREATE TABLE settings (
    name  TEXT COLLATE "C" PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE accounts (
    id                TEXT COLLATE "C" PRIMARY KEY,
    nick              TEXT NOT NULL,
    nick_key          TEXT COLLATE "C" NOT NULL UNIQUE,
    email             TEXT NOT NULL,
    email_key         TEXT COLLATE "C" NOT NULL,
    password_hash     TEXT NOT NULL,
    admin             BOOLEAN NOT NULL,
    language          TEXT NOT NULL,
    terms_accepted_at BIGINT,
    created_at        BIGINT NOT NULL
);
CREATE UNIQUE INDEX accounts_email ON accounts (email_key) WHERE email_key <> '';

CREATE TABLE credentials (
    id         TEXT COLLATE "C" PRIMARY KEY,
    hash       TEXT COLLATE "C" NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    account_id TEXT COLLATE "C" REFERENCES accounts (id) ON DELETE CASCADE,
    label      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX credentials_account ON credentials (account_id);

CREATE TABLE throttles (
    name      TEXT COLLATE "C" PRIMARY KEY,
    hits      INTEGER NOT NULL,
    resets_at BIGINT NOT NULL
);

CREATE TABLE clubs (
    id                     TEXT COLLATE "C" PRIMARY KEY,
    slug                   TEXT COLLATE "C" NOT NULL UNIQUE,
    name                   TEXT NOT NULL,
    name_key               TEXT COLLATE "C" NOT NULL,
    about                  TEXT NOT NULL,
    time_zone              TEXT NOT NULL,
    rating_start           DOUBLE PRECISION NOT NULL,
    rating_ramp            BOOLEAN NOT NULL,
    rating_exclude_current BOOLEAN NOT NULL,
    created_at             BIGINT NOT NULL
);
CREATE INDEX clubs_name ON clubs (name_key);

CREATE TABLE memberships (
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    role       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (club_id, account_id)
);
CREATE INDEX memberships_account ON memberships (account_id);

CREATE TABLE players (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    account_id TEXT COLLATE "C" REFERENCES accounts (id),
    name       TEXT NOT NULL,
    name_key   TEXT COLLATE "C" NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX players_name ON players (club_id, name_key);
CREATE UNIQUE INDEX players_account ON players (account_id, club_id) WHERE account_id IS NOT NULL;

-- The plan is fixed at the draw and the policy is not; both are JSON.
CREATE TABLE tournaments (
    id           TEXT COLLATE "C" PRIMARY KEY,
    club_id      TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name         TEXT NOT NULL,
    about        TEXT NOT NULL,
    variant      TEXT NOT NULL,
    rules        TEXT NOT NULL,
    rated        BOOLEAN NOT NULL,
    format       TEXT NOT NULL,
    match_length INTEGER NOT NULL,
    plan         TEXT NOT NULL,
    policy       TEXT NOT NULL,
    seed         TEXT NOT NULL,
    draws_undone INTEGER NOT NULL,
    state        TEXT NOT NULL,
    closed       BOOLEAN NOT NULL,
    starts_at    BIGINT,
    draw_due_at  BIGINT,
    started_at   BIGINT,
    ended_at     BIGINT,
    created_at   BIGINT NOT NULL
);
CREATE INDEX tournaments_club ON tournaments (club_id, state);
CREATE INDEX tournaments_due ON tournaments (draw_due_at) WHERE draw_due_at IS NOT NULL;

CREATE TABLE entries (
    id            TEXT COLLATE "C" PRIMARY KEY,
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    player_id     TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    number        INTEGER NOT NULL,
    status        TEXT NOT NULL,
    checked_in    BOOLEAN NOT NULL,
    seeding       INTEGER NOT NULL,
    lot           INTEGER NOT NULL,
    draw_number   INTEGER NOT NULL,
    draw_rating   DOUBLE PRECISION NOT NULL,
    sits_out      TEXT,
    last_chance   BOOLEAN NOT NULL,
    place         INTEGER NOT NULL,
    withdrawn_at  BIGINT,
    created_at    BIGINT NOT NULL,
    UNIQUE (tournament_id, number)
);
CREATE INDEX entries_player ON entries (player_id);
CREATE UNIQUE INDEX entries_live ON entries (player_id, tournament_id) WHERE status <> 'replaced';

-- Entries is a JSON list of ids, in the order by which the stage was laid out.
CREATE TABLE stages (
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    group_number  INTEGER NOT NULL,
    entries       TEXT NOT NULL,
    rounds        INTEGER NOT NULL,
    created_at    BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);

-- A slot with no entry is pending unless it is marked empty. The *_to columns
-- hold the number of a later fixture of the stage, or 0. Rounds is how many the
-- flight has, where that is known. Kind and group_number repeat the stage's.
CREATE TABLE fixtures (
    id                TEXT COLLATE "C" PRIMARY KEY,
    tournament_id     TEXT COLLATE "C" NOT NULL,
    stage             INTEGER NOT NULL,
    number            INTEGER NOT NULL,
    kind              TEXT NOT NULL,
    group_number      INTEGER NOT NULL,
    flight            TEXT NOT NULL,
    round             INTEGER NOT NULL,
    rounds            INTEGER NOT NULL,
    position          INTEGER NOT NULL,
    length            INTEGER NOT NULL,
    first_entry_id    TEXT COLLATE "C" REFERENCES entries (id),
    first_empty       BOOLEAN NOT NULL,
    second_entry_id   TEXT COLLATE "C" REFERENCES entries (id),
    second_empty      BOOLEAN NOT NULL,
    outcome           TEXT NOT NULL,
    winner_side       INTEGER NOT NULL,
    record_only       BOOLEAN NOT NULL,
    forfeited         BOOLEAN NOT NULL,
    rebought          BOOLEAN NOT NULL,
    rematch           BOOLEAN NOT NULL,
    winner_to         INTEGER NOT NULL,
    winner_to_side    INTEGER NOT NULL,
    loser_to          INTEGER NOT NULL,
    loser_to_side     INTEGER NOT NULL,
    last_life         BOOLEAN NOT NULL,
    ready_at          BIGINT,
    started_at        BIGINT,
    table_number      INTEGER NOT NULL,
    held              BOOLEAN NOT NULL,
    first_head_start  INTEGER NOT NULL,
    second_head_start INTEGER NOT NULL,
    UNIQUE (tournament_id, stage, number),
    FOREIGN KEY (tournament_id, stage) REFERENCES stages (tournament_id, number)
);
CREATE INDEX fixtures_first_entry ON fixtures (first_entry_id) WHERE first_entry_id IS NOT NULL;
CREATE INDEX fixtures_second_entry ON fixtures (second_entry_id) WHERE second_entry_id IS NOT NULL;
CREATE INDEX fixtures_undecided ON fixtures (tournament_id) WHERE outcome = '';

-- A pool's row is the lock under which its results and ratings change.
CREATE TABLE pools (
    club_id  TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    variant  TEXT NOT NULL,
    last_seq BIGINT NOT NULL,
    PRIMARY KEY (club_id, variant)
);

CREATE TABLE imports (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    variant    TEXT NOT NULL,
    digest     TEXT NOT NULL,
    results    INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (club_id, variant, digest)
);

-- The *_before, *_after and *_experience columns mean something only when rated.
-- A correction rewrites them in every later result. With room for that in each page, it leaves the indexes alone.
CREATE TABLE results (
    id                TEXT COLLATE "C" PRIMARY KEY,
    club_id           TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    variant           TEXT NOT NULL,
    rules             TEXT,
    length            INTEGER NOT NULL,
    tournament_id     TEXT COLLATE "C" REFERENCES tournaments (id),
    fixture_id        TEXT COLLATE "C" REFERENCES fixtures (id),
    import_id         TEXT COLLATE "C" REFERENCES imports (id),
    request_key       TEXT NOT NULL,
    winner_id         TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    loser_id          TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    winner_side       INTEGER NOT NULL,
    loser_score       INTEGER,
    walkover          BOOLEAN NOT NULL,
    games             TEXT,
    head_start        TEXT,
    rateable          BOOLEAN NOT NULL,
    rated             BOOLEAN NOT NULL,
    played_at         BIGINT NOT NULL,
    seq               BIGINT NOT NULL,
    winner_before     DOUBLE PRECISION NOT NULL,
    winner_after      DOUBLE PRECISION NOT NULL,
    winner_experience INTEGER NOT NULL,
    loser_before      DOUBLE PRECISION NOT NULL,
    loser_after       DOUBLE PRECISION NOT NULL,
    loser_experience  INTEGER NOT NULL,
    reported_by       TEXT COLLATE "C" REFERENCES accounts (id),
    CHECK (winner_id <> loser_id)
) WITH (fillfactor = 50);
CREATE INDEX results_pool ON results (club_id, variant, played_at, seq);
CREATE INDEX results_tournament ON results (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX results_winner ON results (winner_id);
CREATE INDEX results_loser ON results (loser_id);
CREATE UNIQUE INDEX results_fixture ON results (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE UNIQUE INDEX results_request ON results (club_id, request_key) WHERE request_key <> '';

CREATE TABLE ratings (
    player_id      TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    variant        TEXT NOT NULL,
    club_id        TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    rating         DOUBLE PRECISION NOT NULL,
    experience     INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    losses         INTEGER NOT NULL,
    last_change    DOUBLE PRECISION NOT NULL,
    last_played_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, variant)
);
CREATE INDEX ratings_board ON ratings (club_id, variant, rating DESC, player_id);

-- Details name people by id, so that a name is stored in one place only.
CREATE TABLE audit_entries (
    id            TEXT COLLATE "C" PRIMARY KEY,
    club_id       TEXT COLLATE "C" REFERENCES clubs (id),
    tournament_id TEXT COLLATE "C" REFERENCES tournaments (id),
    account_id    TEXT COLLATE "C" REFERENCES accounts (id),
    action        TEXT NOT NULL,
    subject_id    TEXT COLLATE "C",
    details       TEXT,
    created_at    BIGINT NOT NULL
);
CREATE INDEX audit_entries_club ON audit_entries (club_id, created_at);
CREATE INDEX audit_entries_tournament ON audit_entries (tournament_id, created_at) WHERE tournament_id IS NOT NULL;
