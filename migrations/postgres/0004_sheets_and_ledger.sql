-- +goose Up
ALTER TABLE clubs ADD COLUMN stakes_off BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE clubs ADD COLUMN credit_limit BIGINT;

-- Stakes is JSON, and side_pools a JSON list of names.
ALTER TABLE tournaments ADD COLUMN stakes TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN disputes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN side_pools TEXT;
ALTER TABLE fixtures ADD COLUMN disputed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;

-- A sheet has its match's id. Length is 0 for a money session. Rules, head_start, taps, clock,
-- score and transcript are JSON.
CREATE TABLE sheets (
    id            TEXT COLLATE "C" PRIMARY KEY,
    club_id       TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    tournament_id TEXT COLLATE "C" REFERENCES tournaments (id),
    fixture_id    TEXT COLLATE "C" REFERENCES fixtures (id) ON DELETE CASCADE,
    first_id      TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    second_id     TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    variant       TEXT NOT NULL,
    rules         TEXT NOT NULL,
    length        INTEGER NOT NULL,
    rated         BOOLEAN NOT NULL,
    head_start    TEXT NOT NULL,
    stake         BIGINT NOT NULL,
    taps          TEXT,
    clock         TEXT,
    state         TEXT NOT NULL,
    counts        BOOLEAN NOT NULL,
    score         TEXT,
    transcript    TEXT,
    reported_side INTEGER NOT NULL,
    reports       INTEGER NOT NULL,
    objection     TEXT NOT NULL,
    request_key   TEXT NOT NULL,
    played_at     BIGINT,
    reported_at   BIGINT,
    created_by    TEXT COLLATE "C" REFERENCES accounts (id),
    created_at    BIGINT NOT NULL,
    CHECK (first_id <> second_id)
);
CREATE INDEX sheets_club ON sheets (club_id, state);
CREATE INDEX sheets_tournament ON sheets (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX sheets_fixture ON sheets (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE INDEX sheets_first ON sheets (first_id);
CREATE INDEX sheets_second ON sheets (second_id);
CREATE UNIQUE INDEX sheets_request ON sheets (club_id, request_key) WHERE request_key <> '';

-- A ledger's row is the lock under which a club's postings are made.
CREATE TABLE ledgers (
    club_id  TEXT COLLATE "C" PRIMARY KEY REFERENCES clubs (id),
    last_seq BIGINT NOT NULL
);

-- One amount leaves the debit holder and reaches the credit holder, so a posting cannot fail to
-- balance. Entry_id has no reference, since an entry that withdraws before the draw is deleted.
CREATE TABLE postings (
    id               TEXT COLLATE "C" PRIMARY KEY,
    club_id          TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    seq              BIGINT NOT NULL,
    kind             TEXT NOT NULL,
    debit_kind       TEXT NOT NULL,
    debit_player_id  TEXT COLLATE "C" REFERENCES players (id),
    credit_kind      TEXT NOT NULL,
    credit_player_id TEXT COLLATE "C" REFERENCES players (id),
    amount           BIGINT NOT NULL CHECK (amount > 0),
    tournament_id    TEXT COLLATE "C" REFERENCES tournaments (id),
    side_pool        TEXT NOT NULL,
    entry_id         TEXT COLLATE "C",
    sheet_id         TEXT COLLATE "C" REFERENCES sheets (id),
    reverses_id      TEXT COLLATE "C" REFERENCES postings (id),
    note             TEXT NOT NULL,
    request_key      TEXT NOT NULL,
    account_id       TEXT COLLATE "C" REFERENCES accounts (id),
    created_at       BIGINT NOT NULL,
    UNIQUE (club_id, seq)
);
CREATE INDEX postings_debit ON postings (debit_player_id) WHERE debit_player_id IS NOT NULL;
CREATE INDEX postings_credit ON postings (credit_player_id) WHERE credit_player_id IS NOT NULL;
CREATE INDEX postings_tournament ON postings (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX postings_sheet ON postings (sheet_id) WHERE sheet_id IS NOT NULL;
CREATE UNIQUE INDEX postings_reversal ON postings (reverses_id) WHERE reverses_id IS NOT NULL;
CREATE UNIQUE INDEX postings_request ON postings (club_id, request_key) WHERE request_key <> '';
