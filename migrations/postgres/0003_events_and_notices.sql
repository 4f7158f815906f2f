-- +goose Up
-- A job is the next time at which a subject needs attention. While one runs, due_at is the
-- end of its claim; once it has been given up, due_at is null.
CREATE TABLE jobs (
    kind       TEXT COLLATE "C" NOT NULL,
    subject_id TEXT COLLATE "C" NOT NULL,
    due_at     BIGINT,
    attempts   INTEGER NOT NULL,
    claim      TEXT COLLATE "C",
    tried_at   BIGINT,
    failure    TEXT NOT NULL,
    PRIMARY KEY (kind, subject_id)
);
CREATE INDEX jobs_due ON jobs (kind, due_at);

INSERT INTO jobs (kind, subject_id, due_at, attempts, failure)
SELECT 'tournament', id, draw_due_at, 0, '' FROM tournaments WHERE draw_due_at IS NOT NULL;
DROP INDEX tournaments_due;

-- The schedule and the tournament are JSON. The dates are the club's, and may be empty.
CREATE TABLE series (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name       TEXT NOT NULL,
    about      TEXT NOT NULL,
    venue      TEXT NOT NULL,
    minutes    INTEGER NOT NULL,
    tables     INTEGER NOT NULL,
    schedule   TEXT NOT NULL,
    first_date TEXT COLLATE "C" NOT NULL,
    last_date  TEXT COLLATE "C" NOT NULL,
    lead_hours INTEGER NOT NULL,
    tournament TEXT,
    ended_at   BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX series_club ON series (club_id);

-- Occurrence is the wall-clock time that an event of a series stands for.
CREATE TABLE events (
    id           TEXT COLLATE "C" PRIMARY KEY,
    club_id      TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    series_id    TEXT COLLATE "C" REFERENCES series (id),
    occurrence   TEXT COLLATE "C" NOT NULL,
    moved        BOOLEAN NOT NULL,
    name         TEXT NOT NULL,
    about        TEXT NOT NULL,
    venue        TEXT NOT NULL,
    minutes      INTEGER NOT NULL,
    tables       INTEGER NOT NULL,
    starts_at    BIGINT NOT NULL,
    opens_at     BIGINT,
    remind_at    BIGINT,
    cancelled_at BIGINT,
    revision     INTEGER NOT NULL,
    created_at   BIGINT NOT NULL
);
CREATE INDEX events_club ON events (club_id, starts_at);
CREATE UNIQUE INDEX events_occurrence ON events (series_id, occurrence) WHERE occurrence <> '';

CREATE TABLE rsvps (
    event_id   TEXT COLLATE "C" NOT NULL REFERENCES events (id),
    player_id  TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    answer     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (event_id, player_id)
);
CREATE INDEX rsvps_player ON rsvps (player_id);

-- The tournament is JSON: the settings of each division. Season is the latest one started.
CREATE TABLE leagues (
    id            TEXT COLLATE "C" PRIMARY KEY,
    club_id       TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name          TEXT NOT NULL,
    about         TEXT NOT NULL,
    division_size INTEGER NOT NULL,
    swap          INTEGER NOT NULL,
    break_days    INTEGER,
    tournament    TEXT NOT NULL,
    season        INTEGER NOT NULL,
    playing       BOOLEAN NOT NULL,
    starts_at     BIGINT,
    created_at    BIGINT NOT NULL
);
CREATE INDEX leagues_club ON leagues (club_id);

CREATE TABLE league_players (
    league_id  TEXT COLLATE "C" NOT NULL REFERENCES leagues (id),
    player_id  TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (league_id, player_id)
);
CREATE INDEX league_players_player ON league_players (player_id);

-- A season of points. An empty variant, like no series, leaves out no tournament.
CREATE TABLE seasons (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name       TEXT NOT NULL,
    first_date TEXT COLLATE "C" NOT NULL,
    last_date  TEXT COLLATE "C" NOT NULL,
    best       INTEGER NOT NULL,
    variant    TEXT NOT NULL,
    series_id  TEXT COLLATE "C" REFERENCES series (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX seasons_club ON seasons (club_id);

ALTER TABLE tournaments ADD COLUMN timetable TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN open_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN next_round_at BIGINT;
ALTER TABLE tournaments ADD COLUMN remind_at BIGINT;
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN event_id TEXT COLLATE "C" REFERENCES events (id);
ALTER TABLE tournaments ADD COLUMN series_id TEXT COLLATE "C" REFERENCES series (id);
ALTER TABLE tournaments ADD COLUMN league_id TEXT COLLATE "C" REFERENCES leagues (id);
ALTER TABLE tournaments ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN division INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournaments_event ON tournaments (event_id) WHERE event_id IS NOT NULL;
CREATE UNIQUE INDEX tournaments_division ON tournaments (league_id, season, division) WHERE league_id IS NOT NULL;

-- Wave is the round of the timetable in which a fixture opens, or 0 if it waits for none.
ALTER TABLE fixtures ADD COLUMN wave INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN early BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN starts_at BIGINT;
ALTER TABLE fixtures ADD COLUMN deadline BIGINT;
ALTER TABLE fixtures ADD COLUMN remind_at BIGINT;
ALTER TABLE fixtures ADD COLUMN overdue BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN accepted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN ended_at BIGINT;

CREATE TABLE proposals (
    id          TEXT COLLATE "C" PRIMARY KEY,
    fixture_id  TEXT COLLATE "C" NOT NULL REFERENCES fixtures (id) ON DELETE CASCADE,
    player_id   TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    starts_at   BIGINT NOT NULL,
    accepted_at BIGINT,
    created_at  BIGINT NOT NULL
);
CREATE INDEX proposals_fixture ON proposals (fixture_id);

CREATE TABLE announcements (
    id            TEXT COLLATE "C" PRIMARY KEY,
    club_id       TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    event_id      TEXT COLLATE "C" REFERENCES events (id),
    tournament_id TEXT COLLATE "C" REFERENCES tournaments (id),
    account_id    TEXT COLLATE "C" REFERENCES accounts (id),
    text          TEXT NOT NULL,
    created_at    BIGINT NOT NULL
);
CREATE INDEX announcements_club ON announcements (club_id, created_at);

-- Choices is JSON. The two keys are the secret parts of links, and empty until needed.
ALTER TABLE accounts ADD COLUMN email_verified_at BIGINT;
ALTER TABLE accounts ADD COLUMN seen_language TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN telegram_chat BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN choices TEXT;
ALTER TABLE accounts ADD COLUMN unsubscribe_key TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN calendar_key TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX accounts_telegram ON accounts (telegram_chat) WHERE telegram_chat <> 0;
CREATE UNIQUE INDEX accounts_unsubscribe ON accounts (unsubscribe_key) WHERE unsubscribe_key <> '';
CREATE UNIQUE INDEX accounts_calendar ON accounts (calendar_key) WHERE calendar_key <> '';

-- Topics is JSON. The secret signs, so it cannot be kept as a hash.
CREATE TABLE webhooks (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    url        TEXT NOT NULL,
    secret     TEXT NOT NULL,
    language   TEXT NOT NULL,
    topics     TEXT NOT NULL,
    active     BOOLEAN NOT NULL,
    tried_at   BIGINT,
    failure    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX webhooks_club ON webhooks (club_id);

-- A notice is for an account or a webhook. Its facts are JSON, and name people by id.
CREATE TABLE notices (
    id         TEXT COLLATE "C" PRIMARY KEY,
    account_id TEXT COLLATE "C" REFERENCES accounts (id),
    webhook_id TEXT COLLATE "C" REFERENCES webhooks (id) ON DELETE CASCADE,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    kind       TEXT COLLATE "C" NOT NULL,
    facts      TEXT NOT NULL,
    stale_at   BIGINT,
    read_at    BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX notices_account ON notices (account_id, created_at) WHERE account_id IS NOT NULL;
CREATE INDEX notices_unread ON notices (account_id) WHERE account_id IS NOT NULL AND read_at IS NULL;
CREATE INDEX notices_webhook ON notices (webhook_id) WHERE webhook_id IS NOT NULL;
CREATE INDEX notices_club ON notices (club_id);
CREATE INDEX notices_age ON notices (created_at);
