-- +goose Up

-- The key of the hashes by which a club remembers the names in its tables.
ALTER TABLE clubs ADD COLUMN name_salt TEXT NOT NULL DEFAULT '';
UPDATE clubs SET name_salt = lower(hex(randomblob(16)));

-- The fingerprints of an import's rows, many to a part. They outlive their results, and a later part overrides an earlier one.
CREATE TABLE source_parts (
    id        TEXT PRIMARY KEY,
    import_id TEXT NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    packed    TEXT NOT NULL,
    UNIQUE (import_id, number)
) STRICT;

-- Whom a name in a table has meant. The player may since have been merged away, so there is no reference.
CREATE TABLE source_names (
    id        TEXT PRIMARY KEY,
    club_id   TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    import_id TEXT REFERENCES imports (id) ON DELETE CASCADE,
    hash      INTEGER NOT NULL,
    player_id TEXT NOT NULL
) STRICT;
CREATE INDEX source_names_club ON source_names (club_id, player_id);
CREATE INDEX source_names_import ON source_names (import_id) WHERE import_id IS NOT NULL;

-- How a club has said that tables with one header are to be read.
CREATE TABLE import_habits (
    club_id   TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    signature TEXT NOT NULL,
    habits    TEXT NOT NULL,
    PRIMARY KEY (club_id, kind, signature)
) STRICT;

-- A forgotten merge is of an erased player. It names nobody and cannot be undone, and still leads an import from one id to the other.
ALTER TABLE merges ADD COLUMN forgotten INTEGER NOT NULL DEFAULT FALSE;

-- An invitation asks whether its holder has been removed since it was made.
CREATE INDEX audit_entries_left ON audit_entries (club_id, subject_id, created_at) WHERE action = 'member-left';
