package store

import (
	"database/sql"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/sift"
)

// OnlineState is how far an online match has got.
type OnlineState string

// The states. One that is sought lacks its second player, and one that waits needs both to be ready.
const (
	OnlineSought   OnlineState = "sought"
	OnlineWaiting  OnlineState = "waiting"
	OnlinePlaying  OnlineState = "playing"
	OnlineFinished OnlineState = "finished"
	OnlineVoid     OnlineState = "void"
)

// Live reports whether the match may still be played.
func (s OnlineState) Live() bool { return s != OnlineFinished && s != OnlineVoid }

// OnlineEnding is how a finished online match was won.
type OnlineEnding string

// The endings.
const (
	OnPoints  OnlineEnding = "points"
	OnTime    OnlineEnding = "time"
	Conceded  OnlineEnding = "conceded"
	Abandoned OnlineEnding = "abandoned"
)

// OnlineMatch is a match that is played on the site. It has its fixture's id, or gives its own to its result.
type OnlineMatch struct {
	ID, ClubID              ID
	TournamentID, FixtureID ID
	FirstID, SecondID       ID
	// InvitedID is the only account that may take the second seat, if there is such a one.
	InvitedID, RematchID ID
	// RestartOf is the fixture whose earlier play this is, set aside under an id of its own.
	RestartOf ID

	Variant engine.Variant
	Rules   cube.Rules `gorm:"serializer:json"`
	Length  int
	Rated   bool
	Stake   int64
	Pace    match.Pace
	// Listed puts a seek in the lobby. On OneDevice, whoever holds the first seat acts for both.
	Listed, OneDevice bool
	// Level is that of the computer in the second seat, or 0 for a person.
	Level int
	// Excused leaves lateness to the director.
	Excused bool

	State  OnlineState
	Ending OnlineEnding
	// Seq counts the changes that a player's action must have seen.
	Seq    int
	Secret string
	Seeds  [2]string `gorm:"serializer:json"`
	Rolls  int

	FirstReadyAt, SecondReadyAt Instant
	// Play is nil until both are ready.
	Play *match.State `gorm:"serializer:json"`

	// Since is when the present wait began, or zero while nothing is counted.
	Since Instant
	// Paused is how long the match's time has stood during the waiting, or else during play. Busy is
	// the part of it in which a player was in another match.
	Paused, Busy time.Duration
	// DueAt is when its job is to run.
	DueAt     Instant
	CreatedAt Instant
}

// Players are the two players by side.
func (m OnlineMatch) Players() [2]ID { return [2]ID{m.FirstID, m.SecondID} }

// ReadyAt is when each side said that it was ready, as a [OnlineMatch.PlayTime].
func (m OnlineMatch) ReadyAt() [2]Instant { return [2]Instant{m.FirstReadyAt, m.SecondReadyAt} }

// Cup is what the match's dice come from.
func (m OnlineMatch) Cup() dice.Cup { return dice.Cup{Secret: m.Secret, Seeds: m.Seeds} }

// PlayTime is a moment on the match's own clock, which stands while the site is down
// and while an action waits to be stored.
func (m OnlineMatch) PlayTime(now Instant) time.Time { return now.Add(-m.Paused) }

// Seated is an online match with all else that an action needs, so that one query finds it.
type Seated struct {
	OnlineMatch
	First  Sitter `gorm:"embedded;embeddedPrefix:first_"`
	Second Sitter `gorm:"embedded;embeddedPrefix:second_"`

	ClubSlug, ClubName string
	Admission          Admission
	Pulse
}

// Sitter is who holds a seat.
type Sitter struct {
	Name      string
	AccountID ID
	Guest     string
}

// Sitters are by side.
func (s Seated) Sitters() [2]Sitter { return [2]Sitter{s.First, s.Second} }

type onlineAction struct {
	MatchID      ID
	Seq, Version int
	Action       match.Action `gorm:"serializer:json"`
	CreatedAt    Instant
}

// Online are the online matches and their actions.
type Online Tx

// Online leads to the online matches.
func (tx Tx) Online() Online { return Online(tx) }

func (s Online) seated() *gorm.DB {
	return s.db.Table(`online_matches m JOIN clubs c ON c.id = m.club_id JOIN players a ON a.id = m.first_id LEFT JOIN players b ON b.id = m.second_id
			CROSS JOIN pulses`).
		Select(`m.*, c.slug AS club_slug, c.name AS club_name, c.admission, beat_at, down_from, down_until,
			a.name AS first_name, a.account_id AS first_account_id, a.guest AS first_guest,
			b.name AS second_name, b.account_id AS second_account_id, b.guest AS second_guest`)
}

// Get finds a match.
func (s Online) Get(id ID) (Seated, error) {
	return one[Seated](s.seated().Where("m.id = ?", id))
}

// Lock finds a match and holds it.
func (s Online) Lock(id ID) (Seated, error) {
	return one[Seated](s.seated().Clauses(clause.Locking{Strength: "NO KEY UPDATE", Table: clause.Table{Name: "m"}}).Where("m.id = ?", id))
}

// LockMany holds those of some matches that are online.
func (s Online) LockMany(ids []ID) (map[ID]OnlineMatch, error) {
	return keyed(locked(s.db), "id", ids, func(m OnlineMatch) ID { return m.ID })
}

// Put stores a new or changed match.
func (s Online) Put(m OnlineMatch) error { return put(s.db, []string{"id"}, m) }

// Advance stores only what an action in mid-match changes.
func (s Online) Advance(m OnlineMatch) error {
	return later(s.db).Select("seq", "rolls", "play", "since", "paused", "due_at").Updates(&m).Error
}

// Delete removes matches, with their actions.
func (s Online) Delete(ids ...ID) error { return remove[OnlineMatch](s.db, ids) }

// MoveActions gives the actions of one match to another.
func (s Online) MoveActions(from, to ID) error {
	return s.db.Exec("UPDATE online_actions SET match_id = ? WHERE match_id = ?", to, from).Error
}

// Earlier lists the plays of a fixture that restarts have set aside, the oldest first.
func (s Online) Earlier(fixture ID) ([]Seated, error) {
	return all[Seated](s.seated().Where("m.restart_of = ?", fixture).Order("m.since, m.id"))
}

// Append adds an action to a match.
func (s Online) Append(id ID, a match.Action, now Instant) error {
	return insertPlain(later(s.db), onlineAction{id, a.Seq, match.Version, a, now})
}

// Actions are all those of a match, in order.
func (s Online) Actions(id ID) ([]match.Action, error) {
	rows, err := all[onlineAction](s.db.Where("match_id = ?", id).Order("seq"))
	return sift.Each(rows, func(row onlineAction) match.Action { return row.Action }), err
}

// Public lists the listed matches in a state that an account may see, the newest first. A seek for a stake is for members.
func (s Online) Public(state OnlineState, account ID, page Page) ([]Seated, error) {
	return all[Seated](page.of(s.seated().Where("m.state = ? AND m.listed", state).
		Where(`(c.admission <> 'private' AND (m.stake = 0 OR m.state <> 'sought') OR c.id IN (SELECT club_id FROM memberships WHERE account_id = ?))`, account).
		Order("m.created_at DESC, m.id")))
}

// Own lists the live matches in which an account or a guest has a seat, or is invited to one.
func (s Online) Own(account ID, guest string, page Page) ([]Seated, error) {
	return all[Seated](page.of(s.seated().Where(`m.state IN ('playing', 'sought', 'waiting') AND (@account IN (a.account_id, b.account_id, m.invited_id)
		OR @guest <> '' AND @guest IN (a.guest, b.guest))
		AND (c.admission <> 'private' OR c.id IN (SELECT club_id FROM memberships WHERE account_id = @account))`,
		sql.Named("account", account), sql.Named("guest", guest)).Order("m.state, m.created_at, m.id")))
}

// LockOffers holds the seeks that the holders of two seats have in the lobby, in any club.
func (s Online) LockOffers(of [2]Sitter) ([]OnlineMatch, error) {
	return all[OnlineMatch](locked(s.db).Where(`state = 'sought' AND listed
		AND EXISTS (SELECT 1 FROM players p WHERE p.id = first_id AND (p.account_id IN (?, ?) OR p.guest <> '' AND p.guest IN (?, ?)))`,
		of[0].AccountID, of[1].AccountID, of[0].Guest, of[1].Guest).Order("id"))
}

// NextOf is a player's oldest live match in a tournament, or empty.
func (s Online) NextOf(tournament, player ID) (ID, error) {
	ids, err := pluck[ID](s.db, `SELECT id FROM online_matches WHERE tournament_id = ? AND state IN ('waiting', 'playing')
		AND (first_id = ? OR second_id = ?) ORDER BY created_at, id LIMIT 1`, tournament, player, player)
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}

// Spell is the time that a match took. It has no end while the match is being played.
type Spell struct{ StartedAt, EndedAt Instant }

// OtherMatches lists when the players of a match have been in others of its tournament or of an
// event, since its wait began.
func (s Online) OtherMatches(m OnlineMatch, event ID) ([]Spell, error) {
	return pluck[Spell](s.db, `SELECT f.started_at, f.ended_at
		FROM entries e JOIN tournaments t ON t.id = e.tournament_id
		JOIN fixtures f ON f.tournament_id = t.id AND e.id IN (f.first_entry_id, f.second_entry_id)
		WHERE e.player_id IN (@first, @second) AND (t.id = @tournament OR t.event_id = @event)
			AND f.id <> @match AND f.started_at IS NOT NULL AND (f.ended_at > @since OR f.ended_at IS NULL AND t.state = 'running')`,
		sql.Named("first", m.FirstID), sql.Named("second", m.SecondID), sql.Named("tournament", m.TournamentID),
		sql.Named("event", event), sql.Named("match", m.ID), sql.Named("since", m.Since))
}

// AnyAtStake reports whether a live match of a club is for points.
func (s Online) AnyAtStake(club ID) (bool, error) {
	n, err := count[OnlineMatch](s.db.Where("club_id = ? AND stake > 0 AND state IN ('playing', 'sought', 'waiting')", club))
	return n > 0, err
}

// Rematched lists the match, if any, of which one is the rematch.
func (s Online) Rematched(id ID) ([]ID, error) {
	return pluck[ID](s.db, "SELECT id FROM online_matches WHERE rematch_id = ?", id)
}
