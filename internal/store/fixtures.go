package store

import (
	"slices"

	"github.com/zaryclub/zary/tournament"
)

// Fixture is a stored place for one match in a stage.
type Fixture struct {
	ID           ID
	TournamentID ID
	Stage        int
	// Kind and Group are the stage's.
	Kind  StageKind
	Group int
	// Rounds is how many rounds the fixture's flight has, or 0 if that is not known.
	Rounds int
	// Wave is the round of the timetable in which the match opens, or 0 if it waits for none.
	Wave int
	tournament.Fixture
	Call
}

// Call is what the desk knows of a match from when it has both its entries.
type Call struct {
	ReadyAt, StartedAt Instant
	// Table is 0 where the match has none.
	Table int
	// Held keeps a match whose call was taken back from being called again by itself.
	Held bool
	// Disputed marks a result that is in force and disputed, and Suspended a match that waits for one to be settled.
	Disputed, Suspended bool
	// HeadStart is the score by side that a lateness penalty has given.
	HeadStart [2]int
	Appointment
}

// Appointment is when a match is to be played.
type Appointment struct {
	// Early says that its round has not opened.
	Early bool
	// StartsAt is a fixed start, or the time agreed within a deadline window.
	StartsAt, Deadline Instant
	RemindAt           Instant
	// Overdue says that the directors have been told that the deadline has passed.
	Overdue bool
	// Accepted says that the defender has answered a challenge.
	Accepted bool
	// Revision counts the changes that a calendar program must notice.
	Revision int
	EndedAt  Instant
}

// EntryIDs are the entries in the two slots; an id is empty where there is none.
func (f Fixture) EntryIDs() [2]ID { return [2]ID{ID(f.Slots[0].Entry), ID(f.Slots[1].Entry)} }

// EntriesOf lists the entries that stand in the fixtures, some more than once.
func EntriesOf(fixtures []Fixture) []ID {
	var ids []ID
	for _, f := range fixtures {
		for _, id := range f.EntryIDs() {
			if id != "" {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Layout is the fixtures as package tournament takes them.
func Layout(fixtures []Fixture) []tournament.Fixture {
	layout := make([]tournament.Fixture, len(fixtures))
	for i, f := range fixtures {
		layout[i] = f.Fixture
	}
	return layout
}

// Fixtures are the stages' fixtures.
type Fixtures Tx

// Fixtures leads to the fixtures.
func (tx Tx) Fixtures() Fixtures { return Fixtures(tx) }

// A few fixtures are amended one by one, and more are written in batches.
const fewFixtures = 4

// Put stores new and changed fixtures, after their stage. Stored has the changed ones as they were read.
func (s Fixtures) Put(stored []Fixture, fixtures ...Fixture) error {
	var rows []fixtureRow
	for _, f := range fixtures {
		was := -1
		if len(fixtures) <= fewFixtures {
			was = slices.IndexFunc(stored, func(other Fixture) bool { return other.ID == f.ID })
		}
		if was < 0 {
			rows = append(rows, f.row())
		} else if err := amend(later(s.db), f.ID, stored[was].row(), f.row()); err != nil {
			return err
		}
	}
	return putPlain(later(s.db), rows...)
}

// Delete removes fixtures that no result refers to.
func (s Fixtures) Delete(ids ...ID) error { return remove[fixtureRow](s.db, ids) }

// Get finds a fixture.
func (s Fixtures) Get(id ID) (Fixture, error) {
	row, err := one[fixtureRow](s.db.Where("id = ?", id))
	return row.fixture(), err
}

// ByIDs finds many fixtures, in no order.
func (s Fixtures) ByIDs(ids []ID) ([]Fixture, error) {
	return fixturesOf(among[fixtureRow](s.db, "id", ids))
}

// OfTournaments lists the fixtures of some tournaments, each one's by stage and number.
func (s Fixtures) OfTournaments(ids ...ID) ([]Fixture, error) {
	return fixturesOf(among[fixtureRow](s.db.Order("tournament_id, stage, number"), "tournament_id", ids))
}

// Numbered lists some fixtures of a stage, by number.
func (s Fixtures) Numbered(tournament ID, stage int, numbers []int) ([]Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.Where("tournament_id = ? AND stage = ? AND number IN ?", tournament, stage, numbers).Order("number")))
}

// Undecided lists the fixtures without an outcome in which some entries stand.
func (s Fixtures) Undecided(entries []ID) ([]Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.
		Where("outcome = '' AND (first_entry_id IN ? OR second_entry_id IN ?)", entries, entries).Order("stage, number")))
}

// Open is [Fixtures.OfTournaments] for those that have both entries and no outcome.
func (s Fixtures) Open(tournaments ...ID) ([]Fixture, error) {
	open := s.db.Where("outcome = '' AND first_entry_id IS NOT NULL AND second_entry_id IS NOT NULL")
	return fixturesOf(among[fixtureRow](open.Order("stage, number"), "tournament_id", tournaments))
}

// Overdue lists a club's matches in play whose deadline has passed, the longest overdue first.
func (s Fixtures) Overdue(club ID, now Instant) ([]Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.
		Where("outcome = '' AND deadline <= ? AND tournament_id IN (SELECT id FROM tournaments WHERE club_id = ? AND state = ?)", now, club, Running).
		Order("deadline, tournament_id, stage, number")))
}

// Appointed lists an account's matches in deadline windows that end from a time on.
func (s Fixtures) Appointed(account ID, from Instant) ([]Fixture, error) {
	const own = "SELECT entries.id FROM entries JOIN players ON players.id = player_id WHERE account_id = ?"
	return fixturesOf(all[fixtureRow](s.db.
		Where("deadline >= ? AND (first_entry_id IN ("+own+") OR second_entry_id IN ("+own+"))", from, account, account).Order("deadline, id")))
}

// AnyUndecided reports whether a tournament has a fixture without an outcome.
func (s Fixtures) AnyUndecided(tournament ID) (bool, error) {
	return value[bool](s.db, "SELECT EXISTS (SELECT 1 FROM fixtures WHERE tournament_id = ? AND outcome = '')", tournament)
}
