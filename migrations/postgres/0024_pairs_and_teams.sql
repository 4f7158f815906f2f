-- +goose Up
CREATE TABLE teams (
    id         TEXT COLLATE "C" PRIMARY KEY,
    club_id    TEXT COLLATE "C" NOT NULL REFERENCES clubs (id),
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX teams_club ON teams (club_id);

-- The lowest seat is the captain's.
CREATE TABLE team_members (
    team_id   TEXT COLLATE "C" NOT NULL REFERENCES teams (id) ON DELETE CASCADE,
    player_id TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    seat      INTEGER NOT NULL,
    PRIMARY KEY (team_id, player_id)
);
CREATE INDEX team_members_player ON team_members (player_id);

CREATE TABLE league_teams (
    league_id  TEXT COLLATE "C" NOT NULL REFERENCES leagues (id),
    team_id    TEXT COLLATE "C" NOT NULL REFERENCES teams (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (league_id, team_id)
);
CREATE INDEX league_teams_team ON league_teams (team_id);

-- Size is how many make up a pair or a squad, and 0 for one player.
ALTER TABLE entries ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE entries ADD COLUMN team_id TEXT COLLATE "C" REFERENCES teams (id);
CREATE INDEX entries_team ON entries (team_id) WHERE team_id IS NOT NULL;

-- Seats count from 2, since the entry itself names the first of its people.
CREATE TABLE entry_members (
    entry_id      TEXT COLLATE "C" NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    tournament_id TEXT COLLATE "C" NOT NULL,
    player_id     TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    PRIMARY KEY (entry_id, seat)
);
CREATE INDEX entry_members_player ON entry_members (player_id);

CREATE TABLE partner_requests (
    tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player_id     TEXT COLLATE "C" NOT NULL REFERENCES players (id),
    partner_id    TEXT COLLATE "C" REFERENCES players (id),
    title         TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX partner_requests_player ON partner_requests (player_id);
CREATE INDEX partner_requests_partner ON partner_requests (partner_id) WHERE partner_id IS NOT NULL;

-- A tie has boards and line-ups. Each of its boards has the tie's id, and a seat of each squad.
ALTER TABLE fixtures ADD COLUMN boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN first_boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN second_boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN first_line_up TEXT NOT NULL DEFAULT '';
ALTER TABLE fixtures ADD COLUMN second_line_up TEXT NOT NULL DEFAULT '';
ALTER TABLE fixtures ADD COLUMN tie_id TEXT COLLATE "C";
ALTER TABLE fixtures ADD COLUMN board INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN deciding BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN sealed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE fixtures ADD COLUMN first_seat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN second_seat INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seasons ADD COLUMN pairs BOOLEAN NOT NULL DEFAULT FALSE;

-- A result's players refer to its club already, and checking each key for each row takes about a tenth of an import's time.
ALTER TABLE results DROP CONSTRAINT results_club_id_fkey;
ALTER TABLE results ADD COLUMN winner_partner_id TEXT COLLATE "C" REFERENCES players (id);
ALTER TABLE results ADD COLUMN loser_partner_id TEXT COLLATE "C" REFERENCES players (id);
CREATE INDEX results_pairs ON results (club_id, variant, played_at, seq) WHERE winner_partner_id IS NOT NULL;
CREATE INDEX results_winner_partner ON results (winner_partner_id) WHERE winner_partner_id IS NOT NULL;
CREATE INDEX results_loser_partner ON results (loser_partner_id) WHERE loser_partner_id IS NOT NULL;

DROP VIEW shown_results;
CREATE VIEW shown_results AS
SELECT id, club_id, variant, rules, length, tournament_id, fixture_id, import_id, request_key, winner_id, loser_id, winner_side,
    winner_partner_id, loser_partner_id,
    loser_score, walkover, games, head_start, rateable, rated, played_at, seq, reported_by, transcript_left,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_before ELSE winner_before END AS winner_before,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_after ELSE winner_after END AS winner_after,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_winner_experience ELSE winner_experience END AS winner_experience,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_before ELSE loser_before END AS loser_before,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_after ELSE loser_after END AS loser_after,
    CASE WHEN draft_id IS NOT NULL AND draft_id IN (SELECT id FROM drafts) THEN former_loser_experience ELSE loser_experience END AS loser_experience
FROM results
WHERE import_id IS NULL OR import_id NOT IN (SELECT id FROM imports WHERE hidden);
