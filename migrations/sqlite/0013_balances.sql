-- +goose Up
-- All that follows is derived from the postings, and is written with them under the ledger's lock.
ALTER TABLE ledgers ADD COLUMN club_balance INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ledgers ADD COLUMN pots_balance INTEGER NOT NULL DEFAULT 0;

-- Number orders a club's players by when the ledger first named them.
CREATE TABLE balances (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    club_id   TEXT NOT NULL REFERENCES ledgers (club_id) ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    amount    INTEGER NOT NULL,
    UNIQUE (club_id, number)
) STRICT;
CREATE INDEX balances_largest ON balances (club_id, amount DESC, number);
CREATE INDEX balances_sides ON balances (club_id, sign(amount), number);

-- A block sums up the negative and the positive balances of 64 consecutive numbers.
CREATE TABLE balance_blocks (
    club_id TEXT NOT NULL REFERENCES ledgers (club_id) ON DELETE CASCADE,
    block   INTEGER NOT NULL,
    debts   INTEGER NOT NULL,
    claims  INTEGER NOT NULL,
    PRIMARY KEY (club_id, block)
) STRICT;

DROP INDEX postings_debit;
DROP INDEX postings_credit;
CREATE INDEX postings_debit ON postings (debit_player_id, seq) WHERE debit_player_id IS NOT NULL;
CREATE INDEX postings_credit ON postings (credit_player_id, seq) WHERE credit_player_id IS NOT NULL;

UPDATE ledgers SET
    club_balance = (SELECT coalesce(sum(CASE WHEN credit_kind = 'club' THEN amount ELSE 0 END - CASE WHEN debit_kind = 'club' THEN amount ELSE 0 END), 0)
        FROM postings WHERE postings.club_id = ledgers.club_id),
    pots_balance = (SELECT coalesce(sum(CASE WHEN credit_kind = 'pot' THEN amount ELSE 0 END - CASE WHEN debit_kind = 'pot' THEN amount ELSE 0 END), 0)
        FROM postings WHERE postings.club_id = ledgers.club_id);

INSERT INTO balances (player_id, club_id, number, amount)
SELECT player_id, club_id, row_number() OVER (PARTITION BY club_id ORDER BY min(seq), player_id), sum(amount)
FROM (
    SELECT club_id, seq, credit_player_id AS player_id, amount FROM postings WHERE credit_player_id IS NOT NULL
    UNION ALL SELECT club_id, seq, debit_player_id, -amount FROM postings WHERE debit_player_id IS NOT NULL
) AS sides GROUP BY club_id, player_id;

INSERT INTO balance_blocks (club_id, block, debts, claims)
SELECT club_id, number / 64, sum(CASE WHEN amount < 0 THEN -amount ELSE 0 END), sum(CASE WHEN amount > 0 THEN amount ELSE 0 END)
FROM balances GROUP BY club_id, number / 64;
