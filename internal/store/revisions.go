package store

import (
	"github.com/zaryclub/zary/internal/model"
)

// nextRevision takes the club's lock, so revisions are committed in their order.
func (s Players) nextRevision(club model.ID) (int64, error) {
	revisions, err := rawAll[int64](s.db, "UPDATE clubs SET roster_revision = roster_revision + 1 WHERE id = ? RETURNING roster_revision", club)
	if err != nil {
		return 0, err
	}
	if len(revisions) == 0 {
		return 0, ErrReference
	}
	return revisions[0], nil
}

// NamedFrom lists the names that a club's players have been given from a revision of its roster on.
// It has hidden and erased players too, but no guests.
func (s Players) NamedFrom(club model.ID, revision int64) ([]model.PlayerName, error) {
	return rawAll[model.PlayerName](s.db, "SELECT id, name, name_key, revision FROM players WHERE club_id = ? AND guest = '' AND revision >= ?", club, revision)
}

// Erased lists a club's erased players.
func (s Players) Erased(club model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM players WHERE club_id = ? AND erased", club)
}

// Version is zero for a pool that has never been used.
func (s Ratings) Version(pool model.Pool) (model.PoolVersion, error) {
	return rawOne[model.PoolVersion](s.db, `SELECT coalesce(max(revision), 0) AS revision, coalesce(max(last_seq), 0) AS last_seq
		FROM pools WHERE club_id = ? AND variant = ?`, pool.ClubID, pool.Variant)
}
