-- +goose Up
-- Tournaments that have finished already keep their places and prizes.
ALTER TABLE entries ADD COLUMN unplayed BOOLEAN NOT NULL DEFAULT FALSE;
