package store

import (
	"errors"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Tournaments are the clubs' tournaments.
type Tournaments Tx

func (tx Tx) Tournaments() Tournaments { return Tournaments(tx) }

func (s Tournaments) Create(t model.Tournament) error { return insert(s.db, t.WithKeys()) }

// Update stores a tournament that [Tournaments.Lock] returned.
func (s Tournaments) Update(t model.Tournament) error { return update(s.db, t.WithKeys()) }

func (s Tournaments) Get(id model.ID) (model.Tournament, error) {
	return one[model.Tournament](s.db.Where("id = ?", id))
}

// Lock finds a tournament and holds it, with its entries and fixtures, until the
// transaction ends. It holds its event first, if it has one.
func (s Tournaments) Lock(id model.ID) (model.Tournament, error) { return s.lock("id = ?", id) }

func (s Tournaments) LockByFixture(fixture model.ID) (model.Tournament, error) {
	return s.lock(hasFixture, fixture)
}

const hasFixture = "id = (SELECT tournament_id FROM fixtures WHERE id = ?)"

// lock also holds the tournament that it feeds, and so on.
func (s Tournaments) lock(where string, id model.ID) (model.Tournament, error) {
	t, err := s.lockOne(where, id)
	// The count ends a circle, which two directors could close at the same moment.
	for fed, n := t, 0; err == nil && fed.FeedsID != "" && n < model.MaxFeeds; n++ {
		fed, err = s.lockOne("id = ?", fed.FeedsID)
	}
	return t, err
}

// lockOne asks for a tournament outside any event first, which then costs a single query. It begins again if the
// tournament has changed events during the wait.
func (s Tournaments) lockOne(where string, id model.ID) (model.Tournament, error) {
	t, err := one[model.Tournament](locked(s.db).Where(where+" AND event_id IS NULL", id))
	if !errors.Is(err, ErrNotFound) {
		return t, err
	}
	e, err := one[model.Event](locked(s.db).Where("id = (SELECT event_id FROM tournaments WHERE "+where+")", id))
	if _, err := Found(err); err != nil {
		return t, err
	}
	if t, err = one[model.Tournament](locked(s.db).Where(where, id)); err != nil || t.EventID == e.ID {
		return t, err
	}
	return s.lockOne(where, id)
}

// LatestFlight finds the last of the flights that began with one.
func (s Tournaments) LatestFlight(first model.ID) (model.Tournament, error) {
	return one[model.Tournament](s.db.Where("first_flight_id = ?", first).Order("flight_number DESC"))
}

// OpenFlight finds the last of them that takes entries.
func (s Tournaments) OpenFlight(first model.ID) (model.Tournament, error) {
	return one[model.Tournament](s.db.Where("first_flight_id = ? AND state || '' = 'registration'", first).Order("flight_number DESC"))
}

// RunningFlights lists those of them that are running and have an entry of one of some players.
func (s Tournaments) RunningFlights(first model.ID, players []model.ID) ([]model.Tournament, error) {
	return all[model.Tournament](s.db.Where("first_flight_id = ? AND state || '' = 'running' AND id IN (?)", first, Entries(s).holding("tournament_id", players)))
}

func (s Tournaments) ByIDs(ids []model.ID) (map[model.ID]model.Tournament, error) {
	return mapByIDs(s.db, "id", ids, func(t model.Tournament) model.ID { return t.ID })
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
func (s Tournaments) List(club model.ID, state model.State, page model.Page) ([]model.Tournament, error) {
	query := s.db.Where("club_id = ? AND format <> 'ladder'", club)
	if state == "" {
		return all[model.Tournament](paged(page, query.Order(byRelevance)))
	}
	return all[model.Tournament](paged(page, query.Where("state = ?", state).Order(byDate)))
}

// Unfinished lists a club's tournaments that are open or running.
func (s Tournaments) Unfinished(club model.ID) ([]model.Tournament, error) {
	return all[model.Tournament](s.unfinished(club).Order(byRelevance))
}

func (s Tournaments) unfinished(club model.ID) *gorm.DB {
	return s.db.Where("club_id = ? AND "+stateOrder+" < 3", club)
}

// Agenda lists the tournaments of some clubs that are open, are running, or finished after since. Own are those
// that an account has entered. Others leaves out ladders and divisions of leagues. Of each state and kind it has
// only the first n, but it has all that the account is playing in.
func (s Tournaments) Agenda(account model.ID, clubs []model.ID, since model.Instant, n int) (own, others []model.Tournament, _ error) {
	const entered = "id IN (?)"
	enteredBy := Entries(s).holding("tournament_id", Players(s).of(account))
	// The account's entries are few, so the || keeps the planner from starting with the club's index.
	own, err := all[model.Tournament](s.db.Where(entered+" AND club_id || '' IN ? AND (state = ? OR state = ? AND ended_at > ?)", enteredBy, clubs, model.Running, model.Finished, since).Order(byRelevance))
	if err != nil {
		return nil, nil, err
	}
	coming, err := all[model.Tournament](s.db.Where(entered+" AND club_id || '' IN ? AND state = ?", enteredBy, clubs, model.Registration).Order(byDate).Limit(n))
	if err != nil {
		return nil, nil, err
	}
	for _, state := range []model.State{model.Running, model.Registration, model.Finished} {
		query := s.db.Where("club_id IN ? AND state = ? AND format <> 'ladder' AND league_id IS NULL AND NOT "+entered, clubs, state, enteredBy)
		if state == model.Finished {
			query = query.Where(dateOrder+" < ?", -since.UnixMicro())
		}
		some, err := all[model.Tournament](query.Order(byDate).Limit(n))
		if err != nil {
			return nil, nil, err
		}
		others = append(others, some...)
	}
	return append(own, coming...), others, nil
}

// Ladders lists a club's ladders, those in play first.
func (s Tournaments) Ladders(club model.ID, page model.Page) ([]model.Tournament, error) {
	return all[model.Tournament](paged(page, s.db.Where("club_id = ? AND format = 'ladder'", club).Order(byRelevance)))
}

// OfEvents lists the tournaments of some events, each one's by age.
func (s Tournaments) OfEvents(events ...model.ID) ([]model.Tournament, error) {
	return byIDs[model.Tournament](s.db.Order("created_at, id"), "event_id", events)
}

// Divisions lists the tournaments of a league's season, the highest first.
func (s Tournaments) Divisions(league model.ID, season int) ([]model.Tournament, error) {
	return all[model.Tournament](s.db.Where("league_id = ? AND season = ?", league, season).Order("division"))
}

// Alone lists a club's tournaments outside any event that start in a span, in order.
func (s Tournaments) Alone(club model.ID, from, to model.Instant) ([]model.Tournament, error) {
	return all[model.Tournament](s.db.Where("club_id = ? AND event_id IS NULL AND starts_at >= ? AND starts_at < ?", club, from, to).Order("starts_at, id"))
}

// OfClub lists all of a club's tournaments and ladders by age.
func (s Tournaments) OfClub(club model.ID) ([]model.Tournament, error) {
	return all[model.Tournament](s.db.Where("club_id = ?", club).Order("created_at, id"))
}

// EnteredBy lists the tournaments in which a player has an entry, in an order in which to lock them.
func (s Tournaments) EnteredBy(player model.ID) ([]model.Tournament, error) {
	return all[model.Tournament](s.db.Where("id IN (?)", Entries(s).holding("tournament_id", player)).Order("event_id, id"))
}

// Search lists the n newest tournaments whose key holds every word, in the clubs that [Clubs.Search] may find.
func (s Tournaments) Search(words []string, account model.ID, private bool, n int) ([]model.Tournament, error) {
	// The inner query reads nothing but its index, and the || keeps the planner from going club by club.
	fitting := s.db.Table("tournaments").Select("id").Where("club_id || '' IN (?)", Clubs(s).visible(account, private).Select("id"))
	for _, word := range words {
		fitting = containing(fitting, "search_key", word)
	}
	return all[model.Tournament](s.db.Where("id IN (?)", fitting.Order("created_at DESC").Limit(n)).Order("created_at DESC, id"))
}
