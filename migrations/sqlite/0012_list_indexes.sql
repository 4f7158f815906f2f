-- +goose Up

-- Each of these has the order of a list, so that reading a page stops at its end.
DROP INDEX results_winner;
DROP INDEX results_loser;
CREATE INDEX results_winner ON results (winner_id, played_at, seq);
CREATE INDEX results_loser ON results (loser_id, played_at, seq);

DROP INDEX tournaments_club;
CREATE INDEX tournaments_state ON tournaments (club_id, state, (coalesce(-ended_at, starts_at, created_at)), id);
CREATE INDEX tournaments_relevance ON tournaments
    (club_id, (CASE state WHEN 'running' THEN 1 WHEN 'registration' THEN 2 ELSE 3 END), (coalesce(-ended_at, starts_at, created_at)), id);
CREATE INDEX tournaments_ladders ON tournaments
    (club_id, (CASE state WHEN 'running' THEN 1 WHEN 'registration' THEN 2 ELSE 3 END), (coalesce(-ended_at, starts_at, created_at)), id)
    WHERE format = 'ladder';
CREATE INDEX tournaments_alone ON tournaments (club_id, starts_at, id) WHERE event_id IS NULL;
CREATE INDEX tournaments_started ON tournaments (club_id, state, started_at, id);

CREATE INDEX sheets_sessions ON sheets (club_id, state, created_at, id) WHERE length = 0;

CREATE INDEX announcements_author ON announcements (club_id, account_id, created_at, id);
CREATE INDEX announcements_event ON announcements (club_id, event_id, created_at, id) WHERE event_id IS NOT NULL;
CREATE INDEX announcements_tournament ON announcements (club_id, tournament_id, created_at, id) WHERE tournament_id IS NOT NULL;

-- Nick_key repeats the account's, since an index cannot span two tables.
ALTER TABLE memberships ADD COLUMN nick_key TEXT NOT NULL DEFAULT '';
UPDATE memberships SET nick_key = (SELECT nick_key FROM accounts WHERE id = account_id);
CREATE INDEX memberships_order ON memberships
    (club_id, (CASE role WHEN 'owner' THEN 1 WHEN 'director' THEN 2 WHEN 'scorekeeper' THEN 3 ELSE 4 END), nick_key);

-- A player who is added or renamed takes the club's next roster_revision, by which a search index catches up.
ALTER TABLE clubs ADD COLUMN roster_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_revision ON players (club_id, revision) WHERE guest = '';
CREATE INDEX players_erased ON players (club_id) WHERE erased;
