-- +goose Up
ALTER TABLE clubs ADD COLUMN currency TEXT NOT NULL DEFAULT '';

ALTER TABLE events ADD COLUMN break_from BIGINT;
ALTER TABLE events ADD COLUMN break_until BIGINT;
ALTER TABLE tournaments ADD COLUMN break_from BIGINT;
ALTER TABLE tournaments ADD COLUMN break_until BIGINT;

-- The tournaments that these name are of the same club, and are deleted only with it.
ALTER TABLE tournaments ADD COLUMN first_flight_id TEXT COLLATE "C";
ALTER TABLE tournaments ADD COLUMN flight_number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN feeds_id TEXT COLLATE "C";
CREATE UNIQUE INDEX tournaments_flight ON tournaments (first_flight_id, flight_number) WHERE first_flight_id IS NOT NULL;
ALTER TABLE entries ADD COLUMN fed_by_id TEXT COLLATE "C";
ALTER TABLE entries ADD COLUMN apart TEXT NOT NULL DEFAULT '';

-- These let a result find its event's tables and the head of its queue, without reading its other tournaments.
ALTER TABLE fixtures ADD COLUMN hall_id TEXT COLLATE "C";
ALTER TABLE fixtures ADD COLUMN queue_rank INTEGER NOT NULL DEFAULT 0;
UPDATE fixtures SET queue_rank = 100, hall_id = (SELECT event_id FROM tournaments WHERE id = tournament_id)
WHERE outcome = '' AND first_entry_id IS NOT NULL AND second_entry_id IS NOT NULL
    AND tournament_id IN (SELECT id FROM tournaments WHERE event_id IS NOT NULL AND state = 'running');
CREATE INDEX fixtures_tables ON fixtures (hall_id, table_number) WHERE hall_id IS NOT NULL AND outcome = '' AND started_at IS NOT NULL;
CREATE INDEX fixtures_queue ON fixtures (hall_id, queue_rank, round, ready_at, stage, number, id)
    WHERE hall_id IS NOT NULL AND outcome = '' AND started_at IS NULL AND queue_rank > 0;

-- Peers is what postings between two players have added to a balance, and mutual as much of that as the balance still holds.
-- Only that part is settled between players, so the blocks now sum it.
ALTER TABLE balances ADD COLUMN peers BIGINT NOT NULL DEFAULT 0;
ALTER TABLE balances ADD COLUMN mutual BIGINT NOT NULL DEFAULT 0;
UPDATE balances SET peers =
    (SELECT coalesce(sum(amount), 0) FROM postings WHERE credit_player_id = player_id AND debit_kind = 'player') -
    (SELECT coalesce(sum(amount), 0) FROM postings WHERE debit_player_id = player_id AND credit_kind = 'player');
UPDATE balances SET mutual = CASE WHEN sign(peers) <> sign(amount) THEN 0 WHEN abs(peers) < abs(amount) THEN peers ELSE amount END;
DROP INDEX balances_sides;
CREATE INDEX balances_sides ON balances (club_id, sign(mutual), number) WHERE amount <> 0;
DELETE FROM balance_blocks;
INSERT INTO balance_blocks (club_id, block, debts, claims)
SELECT club_id, number / 64, sum(CASE WHEN mutual < 0 THEN -mutual ELSE 0 END), sum(CASE WHEN mutual > 0 THEN mutual ELSE 0 END)
FROM balances GROUP BY club_id, number / 64;
