-- +goose Up

-- The position that a match against the computer is played on from, if it did not begin at the start.
ALTER TABLE online_matches ADD COLUMN start TEXT;

-- Whoever has used their library. Names is a JSON list of those under which they play elsewhere.
CREATE TABLE students (
    account_id TEXT COLLATE "C" PRIMARY KEY REFERENCES accounts (id),
    names      TEXT
);

-- A match in somebody's library: one that they uploaded, or the figures of one that was played here.
CREATE TABLE library_matches (
    id           TEXT COLLATE "C" PRIMARY KEY,
    account_id   TEXT COLLATE "C" NOT NULL REFERENCES students (account_id) ON DELETE CASCADE,
    result_id    TEXT COLLATE "C" REFERENCES reviews (result_id) ON DELETE CASCADE,
    fingerprint  TEXT NOT NULL,
    file         TEXT NOT NULL,
    variant      TEXT NOT NULL,
    length       INTEGER NOT NULL,
    money        BOOLEAN NOT NULL,
    names        TEXT NOT NULL,
    score        TEXT NOT NULL,
    played_at    BIGINT NOT NULL,
    side         INTEGER,
    side_said    BOOLEAN NOT NULL,
    computer     BOOLEAN NOT NULL,
    reviewed     BOOLEAN NOT NULL,
    tallies      TEXT NOT NULL
);
CREATE INDEX library_matches_account ON library_matches (account_id, played_at);
CREATE INDEX library_matches_result ON library_matches (result_id) WHERE result_id IS NOT NULL;

CREATE TABLE library_moves (
    match_id TEXT COLLATE "C" PRIMARY KEY REFERENCES library_matches (id) ON DELETE CASCADE,
    text     TEXT NOT NULL,
    trace    TEXT NOT NULL,
    verdicts TEXT
);

-- The errors of both sides are kept, so that saying which side one was changes nothing here.
CREATE TABLE problems (
    id       TEXT COLLATE "C" PRIMARY KEY,
    match_id TEXT COLLATE "C" NOT NULL REFERENCES library_matches (id) ON DELETE CASCADE,
    side     INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    move     INTEGER NOT NULL,
    problem  TEXT NOT NULL,
    made     TEXT NOT NULL,
    loss     DOUBLE PRECISION NOT NULL,
    streak   INTEGER NOT NULL,
    due_at   BIGINT
);
CREATE INDEX problems_match ON problems (match_id, side);

CREATE TABLE club_studies (
    club_id   TEXT COLLATE "C" PRIMARY KEY REFERENCES clubs (id) ON DELETE CASCADE,
    shows_prs BOOLEAN NOT NULL,
    problem   TEXT,
    note      TEXT NOT NULL,
    set_at    BIGINT
);

CREATE TABLE club_answers (
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES club_studies (club_id) ON DELETE CASCADE,
    account_id TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    answer     TEXT NOT NULL,
    PRIMARY KEY (club_id, account_id)
);
CREATE INDEX club_answers_account ON club_answers (account_id);

-- Members who let their club show their PR. Leaving the club takes that back.
CREATE TABLE shown_prs (
    club_id    TEXT COLLATE "C" NOT NULL,
    account_id TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (club_id, account_id),
    FOREIGN KEY (club_id, account_id) REFERENCES memberships (club_id, account_id) ON DELETE CASCADE
);
