package store

import "github.com/zaryclub/zary/internal/model"

// WithFed lists a fixture and those that it feeds directly, by number, so itself first.
func (s Fixtures) WithFed(id model.ID) ([]model.Fixture, error) {
	// It is a union, since a condition on three numbers at once would have PostgreSQL read the whole stage.
	const fed = " UNION SELECT n.* FROM fixtures n JOIN fixtures f ON n.tournament_id = f.tournament_id AND n.stage = f.stage WHERE f.id = ? AND n.number = f."
	return fixturesOf(rawAll[fixtureRow](s.db, "SELECT * FROM fixtures WHERE id = ?"+fed+"winner_to"+fed+"loser_to ORDER BY number", id, id, id))
}
