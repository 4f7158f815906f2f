-- +goose Up
-- Tournaments that have finished already keep their places and prizes.
ALTER TABLE entries ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;
