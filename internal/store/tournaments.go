package store

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// State is how far a tournament has got.
type State string

// The states of a tournament.
const (
	Registration State = "registration"
	Running      State = "running"
	Finished     State = "finished"
	Cancelled    State = "cancelled"
)

// Tournament is a tournament with its settings.
type Tournament struct {
	ID          ID
	ClubID      ID
	Name        string
	About       string
	Variant     engine.Variant
	Rules       cube.Rules `gorm:"serializer:json"`
	Rated       bool
	Format      Format
	MatchLength int
	Plan        Plan   `gorm:"serializer:json"`
	Policy      Policy `gorm:"serializer:json"`
	// Seed decides the draw, and is secret until that is made.
	Seed        string
	DrawsUndone int
	State       State
	// Closed says that a director wants no further round or stage.
	Closed   bool
	StartsAt Instant
	// DrawDueAt is set while the scheduler has the draw still to make.
	DrawDueAt Instant
	StartedAt Instant
	EndedAt   Instant
	CreatedAt Instant
}

// Tournaments are the clubs' tournaments.
type Tournaments Tx

// Tournaments leads to the tournaments.
func (tx Tx) Tournaments() Tournaments { return Tournaments(tx) }

// Create stores a tournament.
func (s Tournaments) Create(t Tournament) error { return insert(s.db, t) }

// Update stores a tournament that [Tournaments.Lock] returned.
func (s Tournaments) Update(t Tournament) error { return update(s.db, t) }

// Get finds a tournament.
func (s Tournaments) Get(id ID) (Tournament, error) {
	return one[Tournament](s.db.Where("id = ?", id))
}

// Lock finds a tournament and holds it, with its entries and fixtures, until the
// transaction ends.
func (s Tournaments) Lock(id ID) (Tournament, error) {
	return one[Tournament](locked(s.db).Where("id = ?", id))
}

// LockByFixture is [Tournaments.Lock] for the tournament that has the fixture.
func (s Tournaments) LockByFixture(fixture ID) (Tournament, error) {
	return one[Tournament](locked(s.db).Where("id = (SELECT tournament_id FROM fixtures WHERE id = ?)", fixture))
}

// ByIDs finds many tournaments.
func (s Tournaments) ByIDs(ids []ID) (map[ID]Tournament, error) {
	return keyed(s.db, "id", ids, func(t Tournament) ID { return t.ID })
}

// Running ones come first, then those to come by date, then the past, newest first.
const byRelevance = `CASE state WHEN 'running' THEN 1 WHEN 'registration' THEN 2 ELSE 3 END,
	coalesce(-ended_at, starts_at, created_at), id`

// List is a club's tournaments in a state, or in any if that is empty, with those
// that matter now first.
func (s Tournaments) List(club ID, state State, page Page) ([]Tournament, error) {
	query := s.db.Where("club_id = ?", club)
	if state != "" {
		query = query.Where("state = ?", state)
	}
	return all[Tournament](page.of(query.Order(byRelevance)))
}

// Current lists the tournaments of some clubs that are open, are running, or
// finished after since.
func (s Tournaments) Current(clubs []ID, since Instant) ([]Tournament, error) {
	return all[Tournament](s.db.
		Where("club_id IN ? AND (ended_at IS NULL OR state = ? AND ended_at > ?)", clubs, Finished, since).Order(byRelevance))
}

// DrawsDue lists the tournaments whose draw the scheduler should have made by now.
func (s Tournaments) DrawsDue(now Instant) ([]ID, error) {
	var ids []ID
	err := s.db.Model(&Tournament{}).Where("draw_due_at <= ?", now).Order("draw_due_at").Pluck("id", &ids).Error
	return ids, err
}
