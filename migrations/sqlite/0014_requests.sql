-- +goose Up

-- A request that came with a key, and its encrypted answer, so that a repeat is answered without being carried out.
CREATE TABLE requests (
    id          TEXT PRIMARY KEY,
    attempt     TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    answer      TEXT NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX requests_created ON requests (created_at);
