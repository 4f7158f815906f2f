package store

import (
	"database/sql"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
)

type onlineAction struct {
	MatchID      model.ID
	Seq, Version int
	Action       match.Action `gorm:"serializer:json"`
	CreatedAt    model.Instant
}

// Online are the online matches and their actions.
type Online Tx

// Online gives the queries for the online matches.
func (tx Tx) Online() Online { return Online(tx) }

func (s Online) seated() *gorm.DB {
	return s.db.Table(`online_matches m JOIN clubs c ON c.id = m.club_id JOIN players a ON a.id = m.first_id LEFT JOIN players b ON b.id = m.second_id
			CROSS JOIN pulses`).
		Select(`m.*, c.slug AS club_slug, c.name AS club_name, c.currency AS club_currency, c.admission, beat_at, down_from, down_until,
			a.name AS first_name, a.account_id AS first_account_id, a.guest AS first_guest,
			b.name AS second_name, b.account_id AS second_account_id, b.guest AS second_guest`)
}

// Get finds a match.
func (s Online) Get(id model.ID) (model.Seated, error) {
	return one[model.Seated](s.seated().Where("m.id = ?", id))
}

// Lock finds a match and holds it.
func (s Online) Lock(id model.ID) (model.Seated, error) {
	return one[model.Seated](s.seated().Clauses(clause.Locking{Strength: "NO KEY UPDATE", Table: clause.Table{Name: "m"}}).Where("m.id = ?", id))
}

func (s Online) LockMany(ids []model.ID) (map[model.ID]model.OnlineMatch, error) {
	return mapByIDs(locked(s.db), "id", ids, func(m model.OnlineMatch) model.ID { return m.ID })
}

func (s Online) Put(m model.OnlineMatch) error { return put(s.db, []string{"id"}, m) }

// Advance stores only what an action in mid-match changes.
func (s Online) Advance(m model.OnlineMatch) error {
	return s.db.Select("seq", "rolls", "play", "since", "paused", "due_at").Updates(&m).Error
}

// Delete removes matches, with their actions.
func (s Online) Delete(ids ...model.ID) error { return remove[model.OnlineMatch](s.db, ids) }

// MoveActions gives the actions of one match to another.
func (s Online) MoveActions(from, to model.ID) error {
	return s.db.Exec("UPDATE online_actions SET match_id = ? WHERE match_id = ?", to, from).Error
}

// Earlier lists a fixture's matches that were abandoned for a restart, the oldest first.
func (s Online) Earlier(fixture model.ID) ([]model.Seated, error) {
	return all[model.Seated](s.seated().Where("m.restart_of = ?", fixture).Order("m.since, m.id"))
}

// Append adds an action to a match.
func (s Online) Append(id model.ID, a match.Action, now model.Instant) error {
	return insert(s.db, onlineAction{id, a.Seq, match.Version, a, now})
}

// Actions are all those of a match, in order.
func (s Online) Actions(id model.ID) ([]match.Action, error) {
	rows, err := all[onlineAction](s.db.Where("match_id = ?", id).Order("seq"))
	return lo.Map(rows, func(row onlineAction, _ int) match.Action { return row.Action }), err
}

// Public lists the listed matches in a state that an account may see, the newest first. A seek for a stake is for members.
func (s Online) Public(state model.OnlineState, account model.ID, page model.Page) ([]model.Seated, error) {
	return all[model.Seated](paged(page, s.seated().Where("m.state = ? AND m.listed", state).
		Where(`(c.admission <> 'private' AND (m.stake = 0 OR m.state <> 'sought') OR c.id IN (SELECT club_id FROM memberships WHERE account_id = ?))`, account).
		Order("m.created_at DESC, m.id")))
}

// Own lists the live matches in which an account or a guest has a seat, or is invited to one.
func (s Online) Own(account model.ID, guest string, page model.Page) ([]model.Seated, error) {
	return all[model.Seated](paged(page, s.seated().Where(`m.state IN ('playing', 'sought', 'waiting') AND (@account IN (a.account_id, b.account_id, m.invited_id)
		OR @guest <> '' AND @guest IN (a.guest, b.guest))
		AND (c.admission <> 'private' OR c.id IN (SELECT club_id FROM memberships WHERE account_id = @account))`,
		sql.Named("account", account), sql.Named("guest", guest)).Order("m.state, m.created_at, m.id")))
}

// AgainstPeople lists the matches that an account or a guest is playing against a person, in any club.
func (s Online) AgainstPeople(account model.ID, guest string) ([]model.OnlineMatch, error) {
	return all[model.OnlineMatch](s.db.Table("online_matches m JOIN players p ON p.id IN (m.first_id, m.second_id)").Select("m.*").
		Where("m.state = 'playing' AND m.level = 0 AND (p.account_id = ? OR p.guest <> '' AND p.guest = ?)", account, guest))
}

// LockOffers holds the seeks that the holders of two seats have in the lobby, in any club.
func (s Online) LockOffers(of [2]model.SeatHolder) ([]model.OnlineMatch, error) {
	return all[model.OnlineMatch](locked(s.db).Where(`state = 'sought' AND listed
		AND EXISTS (SELECT 1 FROM players p WHERE p.id = first_id AND (p.account_id IN (?, ?) OR p.guest <> '' AND p.guest IN (?, ?)))`,
		of[0].AccountID, of[1].AccountID, of[0].Guest, of[1].Guest).Order("id"))
}

// NextOf is a player's oldest live match in a tournament, or empty.
func (s Online) NextOf(tournament, player model.ID) (model.ID, error) {
	ids, err := rawAll[model.ID](s.db, `SELECT id FROM online_matches WHERE tournament_id = ? AND state IN ('waiting', 'playing')
		AND (first_id = ? OR second_id = ?) ORDER BY created_at, id LIMIT 1`, tournament, player, player)
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}

// seated is a condition on a fixture f of an entry e: that it is no tie, nor the board of another seat than e's.
const seated = "f.boards = 0 AND (f.board = 0 OR e.seat = CASE e.id WHEN f.first_entry_id THEN f.first_seat ELSE f.second_seat END)"

// OtherMatches lists when the players of a match have been in others of its tournament or of an
// event, since its wait began.
func (s Online) OtherMatches(m model.OnlineMatch, event model.ID) ([]model.PlayingTime, error) {
	return rawAll[model.PlayingTime](s.db, `SELECT f.started_at, f.ended_at
		FROM (SELECT id, tournament_id, 1 AS seat FROM entries WHERE player_id IN (@first, @second)
			UNION ALL SELECT entry_id, tournament_id, seat FROM entry_members WHERE player_id IN (@first, @second)) e
		JOIN tournaments t ON t.id = e.tournament_id
		JOIN fixtures f ON f.tournament_id = t.id AND e.id IN (f.first_entry_id, f.second_entry_id)
		WHERE (t.id = @tournament OR t.event_id = @event) AND `+seated+`
			AND f.id <> @match AND f.started_at IS NOT NULL AND (f.ended_at > @since OR f.ended_at IS NULL AND t.state = 'running')`,
		sql.Named("first", m.FirstID), sql.Named("second", m.SecondID), sql.Named("tournament", m.TournamentID),
		sql.Named("event", event), sql.Named("match", m.ID), sql.Named("since", m.Since))
}

// AnyAtStake reports whether a live match of a club is for points.
func (s Online) AnyAtStake(club model.ID) (bool, error) {
	n, err := count[model.OnlineMatch](s.db.Where("club_id = ? AND stake > 0 AND state IN ('playing', 'sought', 'waiting')", club))
	return n > 0, err
}

// Rematched lists the match, if any, of which one is the rematch.
func (s Online) Rematched(id model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM online_matches WHERE rematch_id = ?", id)
}
