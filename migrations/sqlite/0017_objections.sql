-- +goose Up
-- Subject_id is what a notice is chiefly about, so that it can be found when its cause ends.
ALTER TABLE notices ADD COLUMN subject_id TEXT;
UPDATE notices SET subject_id = coalesce(facts ->> 'match', facts ->> 'announcement', facts ->> 'event', facts ->> 'league', facts ->> 'tournament');
CREATE INDEX notices_subject ON notices (subject_id, kind) WHERE subject_id IS NOT NULL;

-- An objection copies the kind and the facts of its notice, since it outlasts that.
CREATE TABLE objections (
    id          TEXT PRIMARY KEY,
    club_id     TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    account_id  TEXT NOT NULL REFERENCES accounts (id),
    notice_id   TEXT NOT NULL UNIQUE,
    kind        TEXT NOT NULL,
    facts       TEXT NOT NULL,
    text        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    answered_at INTEGER,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX objections_club ON objections (club_id, (answered_at IS NULL), created_at, id);
CREATE INDEX objections_account ON objections (account_id);
