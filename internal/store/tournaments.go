package store

import (
	"errors"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/recur"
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
	Plan        Plan      `gorm:"serializer:json"`
	Policy      Policy    `gorm:"serializer:json"`
	Timetable   Timetable `gorm:"serializer:json"`
	Stakes      Stakes    `gorm:"serializer:json"`
	// Seed decides the draw, and is secret until that is made.
	Seed        string
	DrawsUndone int
	State       State
	// Closed says that a director wants no further round or stage.
	Closed bool
	// Disputes counts the results that are in force and disputed.
	Disputes int
	StartsAt Instant
	// DrawDueAt is set while the scheduler has the draw still to make.
	DrawDueAt Instant
	StartedAt Instant
	EndedAt   Instant
	CreatedAt Instant

	// OpenRounds is how many rounds the timetable has opened. NextRoundAt is when it opens
	// another, and zero where rounds wait for no time.
	OpenRounds  int
	NextRoundAt Instant
	RemindAt    Instant
	// Revision counts the changes that a calendar program must notice.
	Revision int

	// SeriesID is set only where the series itself made the tournament.
	EventID, SeriesID ID
	// Season and Division count from 1 within a league.
	LeagueID         ID
	Season, Division int
}

// Pool is where its matches are rated.
func (t Tournament) Pool() Pool { return Pool{ClubID: t.ClubID, Variant: t.Variant} }

// TakesEntries reports whether players may enter themselves.
func (t Tournament) TakesEntries() bool {
	return t.State == Registration || t.State == Running && t.Format == Ladder
}

// Turns are the timetable's next n times, from NextRoundAt on. Those past its end are zero.
func (t Tournament) Turns(n int) []Instant {
	turns := make([]Instant, n)
	if turns[0] = t.NextRoundAt; !t.NextRoundAt.IsZero() {
		for i, o := range recur.First(t.Timetable.Schedule.After(t.NextRoundAt.Time, t.Timetable.Zone()), n-1) {
			turns[i+1] = At(o.At)
		}
	}
	return turns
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
// transaction ends. It holds its event first, if it has one.
func (s Tournaments) Lock(id ID) (Tournament, error) { return s.lock("id = ?", id) }

// LockByFixture is [Tournaments.Lock] for the tournament that has the fixture.
func (s Tournaments) LockByFixture(fixture ID) (Tournament, error) {
	return s.lock(hasFixture, fixture)
}

const hasFixture = "id = (SELECT tournament_id FROM fixtures WHERE id = ?)"

// lock asks for a tournament outside any event first, which then costs a single query.
func (s Tournaments) lock(where string, id ID) (Tournament, error) {
	if t, err := s.lockAlone(where, id)(); !errors.Is(err, ErrNotFound) {
		return t, err
	}
	return s.lockInEvent(where, id)
}

func (s Tournaments) lockAlone(where string, id ID) Coming[Tournament] {
	return askOne[Tournament](locked(s.db).Where(where+" AND event_id IS NULL", id))
}

func (s Tournaments) lockInEvent(where string, id ID) (t Tournament, _ error) {
	if _, err := one[Event](locked(s.db).Where("id = (SELECT event_id FROM tournaments WHERE "+where+")", id)); err != nil {
		return t, err
	}
	return one[Tournament](locked(s.db).Where(where, id))
}

// ByIDs finds many tournaments.
func (s Tournaments) ByIDs(ids []ID) (map[ID]Tournament, error) {
	return keyed(s.db, "id", ids, func(t Tournament) ID { return t.ID })
}

// Running ones come first, then those to come by date, then the past, newest first. The indexes
// on tournaments repeat these expressions, and are used only while both are written alike.
const (
	stateOrder  = "CASE state WHEN 'running' THEN 1 WHEN 'registration' THEN 2 ELSE 3 END"
	dateOrder   = "coalesce(-ended_at, starts_at, created_at)"
	byDate      = dateOrder + ", id"
	byRelevance = stateOrder + ", " + byDate
)

// List is a club's tournaments in a state, or in any if that is empty, with those
// that matter now first. It leaves out ladders.
func (s Tournaments) List(club ID, state State, page Page) ([]Tournament, error) {
	query := s.db.Where("club_id = ? AND format <> 'ladder'", club)
	if state == "" {
		return all[Tournament](page.of(query.Order(byRelevance)))
	}
	return all[Tournament](page.of(query.Where("state = ?", state).Order(byDate)))
}

// Unfinished lists a club's tournaments that are open or running.
func (s Tournaments) Unfinished(club ID) ([]Tournament, error) {
	return all[Tournament](s.db.Where("club_id = ? AND "+stateOrder+" < 3", club).Order(byRelevance))
}

// Agenda lists the tournaments of some clubs that are open, are running, or finished after since. Own are those
// that an account has entered. Others leaves out ladders and divisions of leagues. Of each state and kind it has
// only the first n, but it has all that the account is playing in.
func (s Tournaments) Agenda(account ID, clubs []ID, since Instant, n int) (own, others []Tournament, _ error) {
	const entered = "id IN (" + enteredBy + ")"
	// The account's entries are few, so the club is written in a way that keeps a planner from starting with it.
	own, err := all[Tournament](s.db.Where(entered+" AND club_id || '' IN ? AND (state = ? OR state = ? AND ended_at > ?)", account, clubs, Running, Finished, since).Order(byRelevance))
	if err != nil {
		return nil, nil, err
	}
	coming, err := all[Tournament](s.db.Where(entered+" AND club_id || '' IN ? AND state = ?", account, clubs, Registration).Order(byDate).Limit(n))
	if err != nil {
		return nil, nil, err
	}
	for _, state := range []State{Running, Registration, Finished} {
		query := s.db.Where("club_id IN ? AND state = ? AND format <> 'ladder' AND league_id IS NULL AND NOT "+entered, clubs, state, account)
		if state == Finished {
			query = query.Where(dateOrder+" < ?", -since.UnixMicro())
		}
		some, err := all[Tournament](query.Order(byDate).Limit(n))
		if err != nil {
			return nil, nil, err
		}
		others = append(others, some...)
	}
	return append(own, coming...), others, nil
}

// Ladders lists a club's ladders, those in play first.
func (s Tournaments) Ladders(club ID, page Page) ([]Tournament, error) {
	return all[Tournament](page.of(s.db.Where("club_id = ? AND format = 'ladder'", club).Order(byRelevance)))
}

// OfEvents lists the tournaments of some events, each one's by age.
func (s Tournaments) OfEvents(events ...ID) ([]Tournament, error) {
	return among[Tournament](s.db.Order("created_at, id"), "event_id", events)
}

// Divisions lists the tournaments of a league's season, the highest first.
func (s Tournaments) Divisions(league ID, season int) ([]Tournament, error) {
	return all[Tournament](s.db.Where("league_id = ? AND season = ?", league, season).Order("division"))
}

func (s Tournaments) alone(from Instant) *gorm.DB {
	return s.db.Where("event_id IS NULL AND starts_at >= ?", from).Order("starts_at, id")
}

// FirstAlone is the first n of [Tournaments.Alone].
func (s Tournaments) FirstAlone(club ID, from, to Instant, n int) ([]Tournament, error) {
	return all[Tournament](s.alone(from).Where("club_id = ? AND starts_at < ?", club, to).Limit(n))
}

// Alone lists a club's tournaments outside any event that start in a span, in order.
func (s Tournaments) Alone(club ID, from, to Instant) ([]Tournament, error) {
	return all[Tournament](s.alone(from).Where("club_id = ? AND starts_at < ?", club, to))
}

const enteredBy = "SELECT tournament_id FROM entries JOIN players ON players.id = player_id WHERE account_id = ?"

// OfClub lists all of a club's tournaments and ladders by age.
func (s Tournaments) OfClub(club ID) ([]Tournament, error) {
	return all[Tournament](s.db.Where("club_id = ?", club).Order("created_at, id"))
}

// EnteredBy lists the tournaments in which a player has an entry, in an order in which to lock them.
func (s Tournaments) EnteredBy(player ID) ([]Tournament, error) {
	return all[Tournament](s.db.Where("id IN (SELECT tournament_id FROM entries WHERE player_id = ?)", player).Order("event_id, id"))
}
