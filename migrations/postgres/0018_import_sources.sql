-- +goose Up

-- The key of the hashes by which a club remembers the names in its tables.
ALTER TABLE clubs ADD COLUMN name_salt TEXT NOT NULL DEFAULT '';
UPDATE clubs SET name_salt = replace(CAST(gen_random_uuid() AS TEXT), '-', '');

-- The fingerprints of an import's rows, many to a part. They outlive their results, and a later part overrides an earlier one.
CREATE TABLE source_parts (
    id        TEXT COLLATE "C" PRIMARY KEY,
    import_id TEXT COLLATE "C" NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    packed    TEXT NOT NULL,
    UNIQUE (import_id, number)
);
-- Hashes do not compress, so trying only slows an import.
ALTER TABLE source_parts ALTER packed SET STORAGE EXTERNAL;

-- Whom a name in a table has meant. The player may since have been merged away, so there is no reference.
CREATE TABLE source_names (
    id        TEXT COLLATE "C" PRIMARY KEY,
    club_id   TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    import_id TEXT COLLATE "C" REFERENCES imports (id) ON DELETE CASCADE,
    hash      BIGINT NOT NULL,
    player_id TEXT COLLATE "C" NOT NULL
);
CREATE INDEX source_names_club ON source_names (club_id, player_id);
CREATE INDEX source_names_import ON source_names (import_id) WHERE import_id IS NOT NULL;

-- How a club has said that tables with one header are to be read.
CREATE TABLE import_habits (
    club_id   TEXT COLLATE "C" NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    signature TEXT NOT NULL,
    habits    TEXT NOT NULL,
    PRIMARY KEY (club_id, kind, signature)
);

-- A forgotten merge is of an erased player. It names nobody and cannot be undone, and still leads an import from one id to the other.
ALTER TABLE merges ADD COLUMN forgotten BOOLEAN NOT NULL DEFAULT FALSE;

-- An invitation asks whether its holder has been removed since it was made.
CREATE INDEX audit_entries_left ON audit_entries (club_id, subject_id, created_at) WHERE action = 'member-left';
