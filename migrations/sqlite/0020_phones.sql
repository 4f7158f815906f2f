-- +goose Up
ALTER TABLE clubs ADD COLUMN city TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN city_key TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN colour TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN logo_id TEXT;
ALTER TABLE accounts ADD COLUMN picture_id TEXT;

-- A picture is a club's or an account's. Its data is text, as a backup's values are.
CREATE TABLE pictures (
    id         TEXT PRIMARY KEY,
    club_id    TEXT UNIQUE REFERENCES clubs (id) ON DELETE CASCADE,
    account_id TEXT UNIQUE REFERENCES accounts (id),
    media_type TEXT NOT NULL,
    data       TEXT NOT NULL
) STRICT;

-- A browser gets pushes for as long as the session that asked for them lasts.
CREATE TABLE subscriptions (
    id            TEXT PRIMARY KEY,
    account_id    TEXT NOT NULL REFERENCES accounts (id),
    credential_id TEXT NOT NULL REFERENCES credentials (id) ON DELETE CASCADE,
    endpoint      TEXT NOT NULL UNIQUE,
    public_key    TEXT NOT NULL,
    secret        TEXT NOT NULL,
    site          TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX subscriptions_account ON subscriptions (account_id);
CREATE INDEX subscriptions_credential ON subscriptions (credential_id);

-- A match may be a fixture or an online match, so there is no reference to it.
CREATE TABLE messages (
    id         TEXT PRIMARY KEY,
    club_id    TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    match_id   TEXT NOT NULL,
    from_id    TEXT NOT NULL REFERENCES accounts (id),
    to_id      TEXT NOT NULL REFERENCES accounts (id),
    text       TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_match ON messages (match_id);
CREATE INDEX messages_club ON messages (club_id);
CREATE INDEX messages_from ON messages (from_id);
CREATE INDEX messages_to ON messages (to_id);
CREATE INDEX messages_age ON messages (created_at);

CREATE TABLE mutes (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    match_id   TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, match_id)
) STRICT;

CREATE TABLE blocks (
    account_id TEXT NOT NULL REFERENCES accounts (id),
    blocked_id TEXT NOT NULL REFERENCES accounts (id),
    created_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, blocked_id)
) STRICT;

-- The next migration fills it in.
ALTER TABLE tournaments ADD COLUMN search_key TEXT NOT NULL DEFAULT '';
CREATE INDEX tournaments_search ON tournaments (created_at, search_key, club_id, id);

-- These find what is on across all clubs.
CREATE INDEX events_soon ON events (starts_at);
CREATE INDEX tournaments_soon ON tournaments ((coalesce(starts_at, created_at))) WHERE event_id IS NULL AND ended_at IS NULL;

DROP INDEX notices_unread;
CREATE INDEX notices_unread ON notices (account_id, created_at) WHERE account_id IS NOT NULL AND read_at IS NULL;
