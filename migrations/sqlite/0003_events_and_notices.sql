-- +goose Up
-- A job is the next time at which a subject needs attention. While one runs, due_at is the
-- end of its claim; once it has been given up, due_at is null.
CREATE TABLE jobs (
    kind       TEXT NOT NULL,
    subject_id TEXT NOT NULL,
    due_at     INTEGER,
    attempts   INTEGER NOT NULL,
    claim      TEXT,
    tried_at   INTEGER,
    failure    TEXT NOT NULL,
    PRIMARY KEY (kind, subject_id)
) STRICT;
CREATE INDEX jobs_due ON jobs (kind, due_at);

INSERT INTO jobs (kind, subject_id, due_at, attempts, failure)
SELECT 'tournament', id, draw_due_at, 0, '' FROM tournaments WHERE draw_due_at IS NOT NULL;
DROP INDEX tournaments_due;

-- The schedule and the tournament are JSON. The dates are the club's, and may be empty.
CREATE TABLE series (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    name       TEXT NOT NULL,
    about      TEXT NOT NULL,
    venue      TEXT NOT NULL,
    minutes    INTEGER NOT NULL,
    tables     INTEGER NOT NULL,
    schedule   TEXT NOT NULL,
    first_date TEXT NOT NULL,
    last_date  TEXT NOT NULL,
    lead_hours INTEGER NOT NULL,
    tournament TEXT,
    ended_at   INTEGER,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX series_club ON series (club_id);

-- Occurrence is the wall-clock time that an event of a series stands for.
CREATE TABLE events (
    id           TEXT PRIMARY KEY,
    club_id      TEXT NOT NULL REFERENCES clubs (id),
    series_id    TEXT REFERENCES series (id),
    occurrence   TEXT NOT NULL,
    moved        INTEGER NOT NULL,
    name         TEXT NOT NULL,
    about        TEXT NOT NULL,
    venue        TEXT NOT NULL,
    minutes      INTEGER NOT NULL,
    tables       INTEGER NOT NULL,
    starts_at    INTEGER NOT NULL,
    opens_at     INTEGER,
    remind_at    INTEGER,
    cancelled_at INTEGER,
    revision     INTEGER NOT NULL,
    created_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX events_club ON events (club_id, starts_at);
CREATE UNIQUE INDEX events_occurrence ON events (series_id, occurrence) WHERE occurrence <> '';

CREATE TABLE rsvps (
    event_id   TEXT NOT NULL REFERENCES events (id),
    player_id  TEXT NOT NULL REFERENCES players (id),
    answer     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (event_id, player_id)
) STRICT;
CREATE INDEX rsvps_player ON rsvps (player_id);

-- The tournament is JSON: the settings of each division. Season is the latest one started.
CREATE TABLE leagues (
    id            TEXT PRIMARY KEY,
    club_id       TEXT NOT NULL REFERENCES clubs (id),
    name          TEXT NOT NULL,
    about         TEXT NOT NULL,
    division_size INTEGER NOT NULL,
    swap          INTEGER NOT NULL,
    break_days    INTEGER,
    tournament    TEXT NOT NULL,
    season        INTEGER NOT NULL,
    playing       INTEGER NOT NULL,
    starts_at     INTEGER,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX leagues_club ON leagues (club_id);

CREATE TABLE league_players (
    league_id  TEXT NOT NULL REFERENCES leagues (id),
    player_id  TEXT NOT NULL REFERENCES players (id),
    created_at INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id)
) STRICT;
CREATE INDEX league_players_player ON league_players (player_id);

-- A season of points. An empty variant, like no series, leaves out no tournament.
CREATE TABLE seasons (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    name       TEXT NOT NULL,
    first_date TEXT NOT NULL,
    last_date  TEXT NOT NULL,
    best       INTEGER NOT NULL,
    variant    TEXT NOT NULL,
    series_id  TEXT REFERENCES series (id),
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX seasons_club ON seasons (club_id);

ALTER TABLE tournaments ADD COLUMN timetable TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN open_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN next_round_at INTEGER;
ALTER TABLE tournaments ADD COLUMN remind_at INTEGER;
ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN event_id TEXT REFERENCES events (id);
ALTER TABLE tournaments ADD COLUMN series_id TEXT REFERENCES series (id);
ALTER TABLE tournaments ADD COLUMN league_id TEXT REFERENCES leagues (id);
ALTER TABLE tournaments ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN division INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournaments_event ON tournaments (event_id) WHERE event_id IS NOT NULL;
CREATE UNIQUE INDEX tournaments_division ON tournaments (league_id, season, division) WHERE league_id IS NOT NULL;

-- Wave is the round of the timetable in which a fixture opens, or 0 if it waits for none.
ALTER TABLE fixtures ADD COLUMN wave INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN early INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN starts_at INTEGER;
ALTER TABLE fixtures ADD COLUMN deadline INTEGER;
ALTER TABLE fixtures ADD COLUMN remind_at INTEGER;
ALTER TABLE fixtures ADD COLUMN overdue INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN accepted INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN ended_at INTEGER;

CREATE TABLE proposals (
    id          TEXT PRIMARY KEY,
    fixture_id  TEXT NOT NULL REFERENCES fixtures (id) ON DELETE CASCADE,
    player_id   TEXT NOT NULL REFERENCES players (id),
    starts_at   INTEGER NOT NULL,
    accepted_at INTEGER,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX proposals_fixture ON proposals (fixture_id);

CREATE TABLE announcements (
    id            TEXT PRIMARY KEY,
    club_id       TEXT NOT NULL REFERENCES clubs (id),
    event_id      TEXT REFERENCES events (id),
    tournament_id TEXT REFERENCES tournaments (id),
    account_id    TEXT REFERENCES accounts (id),
    text          TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX announcements_club ON announcements (club_id, created_at);

-- Choices is JSON. The two keys are the secret parts of links, and empty until needed.
ALTER TABLE accounts ADD COLUMN email_verified_at INTEGER;
ALTER TABLE accounts ADD COLUMN seen_language TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN telegram_chat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN choices TEXT;
ALTER TABLE accounts ADD COLUMN unsubscribe_key TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN calendar_key TEXT NOT NULL DEFAULT '';
CREATE INDEX accounts_telegram ON accounts (telegram_chat) WHERE telegram_chat <> 0;
CREATE UNIQUE INDEX accounts_unsubscribe ON accounts (unsubscribe_key) WHERE unsubscribe_key <> '';
CREATE UNIQUE INDEX accounts_calendar ON accounts (calendar_key) WHERE calendar_key <> '';

-- Topics is JSON. The secret signs, so it cannot be kept as a hash.
CREATE TABLE webhooks (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    url        TEXT NOT NULL,
    secret     TEXT NOT NULL,
    language   TEXT NOT NULL,
    topics     TEXT NOT NULL,
    active     INTEGER NOT NULL,
    tried_at   INTEGER,
    failure    TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX webhooks_club ON webhooks (club_id);

-- A notice is for an account or a webhook. Its facts are JSON, and name people by id.
CREATE TABLE notices (
    id         TEXT PRIMARY KEY,
    account_id TEXT REFERENCES accounts (id),
    webhook_id TEXT REFERENCES webhooks (id) ON DELETE CASCADE,
    club_id    TEXT NOT NULL REFERENCES clubs (id),
    kind       TEXT NOT NULL,
    facts      TEXT NOT NULL,
    stale_at   INTEGER,
    read_at    INTEGER,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX notices_account ON notices (account_id, created_at) WHERE account_id IS NOT NULL;
CREATE INDEX notices_unread ON notices (account_id) WHERE account_id IS NOT NULL AND read_at IS NULL;
CREATE INDEX notices_webhook ON notices (webhook_id) WHERE webhook_id IS NOT NULL;
CREATE INDEX notices_club ON notices (club_id);
CREATE INDEX notices_age ON notices (created_at);
