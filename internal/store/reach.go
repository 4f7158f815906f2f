package store

import (
	"cmp"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Reach is as much of a tournament as one fixture's first result usually changes.
type Reach struct {
	Tournament model.Tournament
	// Fixtures are that one and those that it feeds directly, by number, so itself first.
	Fixtures []model.Fixture
	// Bare says that none of them has a score sheet or an online match.
	Bare bool
}

// LockReach is [Tournaments.LockByFixture] with the fixture's reach, as it is once the lock is held.
func (s Fixtures) LockReach(id model.ID) (Reach, error) {
	lock := Tournaments(s).lockAlone(hasFixture, id)
	fed := s.withFed(id)
	t, badLock := lock()
	if errors.Is(badLock, ErrNotFound) {
		if t, badLock = Tournaments(s).lockInEvent(hasFixture, id); badLock == nil {
			fed = s.withFed(id)
		}
	}
	rows, err := fed()
	fixtures := lo.Map(rows, func(r fedRow, _ int) model.Fixture { return r.Row.fixture() })
	slices.SortFunc(fixtures, func(a, b model.Fixture) int { return a.Number - b.Number })
	bare := !slices.ContainsFunc(rows, func(r fedRow) bool { return r.Kept })
	return Reach{Tournament: t, Fixtures: slices.Compact(fixtures), Bare: bare}, cmp.Or(err, badLock)
}

type fedRow struct {
	Row  fixtureRow `gorm:"embedded"`
	Kept bool
}

// withFed is a union, since a condition on three numbers at once would have PostgreSQL read the whole stage.
func (s Fixtures) withFed(id model.ID) Coming[[]fedRow] {
	const (
		columns = "SELECT n.*, EXISTS (SELECT 1 FROM sheets WHERE id = n.id) OR EXISTS (SELECT 1 FROM online_matches WHERE id = n.id) AS kept FROM fixtures n"
		fed     = " UNION ALL " + columns + " JOIN fixtures f ON n.tournament_id = f.tournament_id AND n.stage = f.stage WHERE f.id = ? AND n.number = f."
	)
	return ask[fedRow](s.db.Raw(columns+" WHERE n.id = ?"+fed+"winner_to"+fed+"loser_to", id, id, id))
}
