-- +goose Up
-- Subject_id is what a notice is chiefly about, so that it can be found when its cause ends.
ALTER TABLE notices ADD COLUMN subject_id TEXT COLLATE "C";
UPDATE notices SET subject_id = coalesce(facts::json ->> 'match', facts::json ->> 'announcement', facts::json ->> 'event', facts::json ->> 'league', facts::json ->> 'tournament');
CREATE INDEX notices_subject ON notices (subject_id, kind) WHERE subject_id IS NOT NULL;

-- An objection copies the kind and the facts of its notice, since it outlasts that.
CREATE TABLE objections (
    id          TEXT COLLATE "C" PRIMARY KEY,
    club_id     TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    account_id  TEXT COLLATE "C" NOT NULL REFERENCES accounts (id),
    notice_id   TEXT COLLATE "C" NOT NULL UNIQUE,
    kind        TEXT COLLATE "C" NOT NULL,
    facts       TEXT NOT NULL,
    text        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    answered_at BIGINT,
    created_at  BIGINT NOT NULL
);
CREATE INDEX objections_club ON objections (club_id, (answered_at IS NULL), created_at, id);
CREATE INDEX objections_account ON objections (account_id);
