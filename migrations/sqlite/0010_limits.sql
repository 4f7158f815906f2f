-- +goose Up

-- A row replaces the usual limit of one account or club.
CREATE TABLE limits (
    holder_id TEXT NOT NULL,
    quota     TEXT NOT NULL,
    most      INTEGER NOT NULL,
    PRIMARY KEY (holder_id, quota)
) STRICT;

-- The founder is the account that created the club, whoever owns it now.
ALTER TABLE clubs ADD COLUMN founder_id TEXT REFERENCES accounts (id);
UPDATE clubs SET founder_id = (SELECT max(account_id) FROM audit_entries WHERE club_id = clubs.id AND action = 'club-created');
CREATE INDEX clubs_founder ON clubs (founder_id) WHERE founder_id IS NOT NULL;

CREATE TABLE rosters (
    club_id TEXT PRIMARY KEY REFERENCES clubs (id) ON DELETE CASCADE,
    size    INTEGER NOT NULL
) STRICT;
INSERT INTO rosters (club_id, size) SELECT club_id, count(*) FROM players GROUP BY club_id;
