package store

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Fixtures are the stages' fixtures.
type Fixtures Tx

func (tx Tx) Fixtures() Fixtures { return Fixtures(tx) }

// Put stores new and changed fixtures, after their stage.
func (s Fixtures) Put(fixtures ...model.Fixture) error {
	return put(s.db, []string{"id"}, lo.Map(fixtures, func(f model.Fixture, _ int) fixtureRow { return rowOf(f) })...)
}

// Delete removes fixtures that no result refers to.
func (s Fixtures) Delete(ids ...model.ID) error { return remove[fixtureRow](s.db, ids) }

func (s Fixtures) Get(id model.ID) (model.Fixture, error) {
	row, err := one[fixtureRow](s.db.Where("id = ?", id))
	return row.fixture(), err
}

// ByIDs finds many fixtures, in no order.
func (s Fixtures) ByIDs(ids []model.ID) ([]model.Fixture, error) {
	return fixturesOf(byIDs[fixtureRow](s.db, "id", ids))
}

// OfTournaments lists the fixtures of some tournaments, each one's by stage and number.
func (s Fixtures) OfTournaments(ids ...model.ID) ([]model.Fixture, error) {
	return fixturesOf(byIDs[fixtureRow](s.db.Order("tournament_id, stage, number"), "tournament_id", ids))
}

func (s Fixtures) Numbered(tournament model.ID, stage int, numbers []int) ([]model.Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.Where("tournament_id = ? AND stage = ? AND number IN ?", tournament, stage, numbers).Order("number")))
}

// Undecided lists the fixtures without an outcome in which some entries stand.
func (s Fixtures) Undecided(entries []model.ID) ([]model.Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.
		Where("outcome = '' AND (first_entry_id IN ? OR second_entry_id IN ?)", entries, entries).Order("stage, number")))
}

// Open is [Fixtures.OfTournaments] for those that have both entries and no outcome.
func (s Fixtures) Open(tournaments ...model.ID) ([]model.Fixture, error) {
	open := s.db.Where("outcome = '' AND first_entry_id IS NOT NULL AND second_entry_id IS NOT NULL")
	return fixturesOf(byIDs[fixtureRow](open.Order("stage, number"), "tournament_id", tournaments))
}

// Overdue lists a club's matches in play whose deadline has passed, the longest overdue first.
func (s Fixtures) Overdue(club model.ID, now model.Instant) ([]model.Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.
		Where("outcome = '' AND deadline <= ? AND tournament_id IN (SELECT id FROM tournaments WHERE club_id = ? AND state = ?)", now, club, model.Running).
		Order("deadline, tournament_id, stage, number")))
}

// Appointed lists the matches of an account's entries in deadline windows that end from a time on. A team's has every board.
func (s Fixtures) Appointed(account model.ID, from model.Instant) ([]model.Fixture, error) {
	own := Entries(s).holding("id", Players(s).of(account))
	return fixturesOf(all[fixtureRow](s.db.Where("deadline >= ? AND (first_entry_id IN (?) OR second_entry_id IN (?))", from, own, own).Order("deadline, id")))
}

// AnyUndecided reports whether a tournament has a fixture without an outcome.
func (s Fixtures) AnyUndecided(tournament model.ID) (bool, error) {
	return rawOne[bool](s.db, "SELECT EXISTS (SELECT 1 FROM fixtures WHERE tournament_id = ? AND outcome = '')", tournament)
}

// WithFed lists a fixture and then those that its winner and loser go to.
func (s Fixtures) WithFed(id model.ID) ([]model.Fixture, error) {
	// It is a union, since a condition on three numbers at once would have PostgreSQL read the whole stage.
	const fed = " SELECT n.id FROM fixtures n JOIN fixtures f ON n.tournament_id = f.tournament_id AND n.stage = f.stage WHERE f.id = ? AND n.number = f."
	return fixturesOf(all[fixtureRow](s.db.Where("id IN (SELECT ? UNION ALL"+fed+"winner_to UNION ALL"+fed+"loser_to)", id, id, id).Order("number")))
}

// AroundBoard is [Fixtures.WithFed] for a board's tie, and then all the boards of that.
func (s Fixtures) AroundBoard(board model.Fixture) ([]model.Fixture, error) {
	tie, first, last := model.NumbersAround(board)
	numbers := []int{tie, board.WinnerTo.Fixture, board.LoserTo.Fixture}
	return s.Numbered(board.TournamentID, board.Stage, append(numbers, lo.RangeFrom(first, last-first+1)...))
}
