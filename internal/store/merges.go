package store

import (
	"errors"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/sift"
)

// Merge is the record that one row of a roster was merged into another, with all that undoing it needs.
type Merge struct {
	ID, ClubID, IntoID                                ID
	FromID, FromAccountID, FromImportID, FromOriginID ID
	FromName                                          string
	FromCreatedAt                                     Instant
	// Partial says that the row is still there, with what could not be moved.
	Partial bool
	// Forgotten says that one of the two has been erased. The merge then names nobody, and cannot be undone.
	Forgotten bool
	Moved     Belongings `gorm:"serializer:json"`
	CreatedAt Instant
}

// From is the row as it was.
func (m Merge) From() Player {
	return Player{
		ID: m.FromID, ClubID: m.ClubID, AccountID: m.FromAccountID, Name: m.FromName,
		ImportID: m.FromImportID, OriginID: m.FromOriginID, CreatedAt: m.FromCreatedAt,
	}
}

// Merges are the clubs' merges. Write them under their club's lock.
type Merges Tx

// Merges leads to the merges.
func (tx Tx) Merges() Merges { return Merges(tx) }

// Create stores a merge.
func (s Merges) Create(m Merge) error { return insert(s.db, m) }

// Get finds a merge.
func (s Merges) Get(id ID) (Merge, error) {
	return one[Merge](s.db.Where("id = ? AND NOT forgotten", id))
}

// Delete removes a merge.
func (s Merges) Delete(id ID) error { return remove[Merge](s.db, []ID{id}) }

// Forget leaves of the merges that a player was in, on either side, only which id went into which.
func (s Merges) Forget(player ID) error {
	return s.db.Exec(`UPDATE merges SET forgotten = TRUE, from_name = '', from_account_id = NULL, from_origin_id = NULL, moved = '{}'
		WHERE into_id = ? OR from_id = ?`, player, player).Error
}

// Lineage lists all of a club's merges without what they moved, the oldest first.
func (s Merges) Lineage(club ID) ([]Merge, error) {
	return all[Merge](s.db.Omit("moved").Where("club_id = ?", club).Order("created_at, id"))
}

// AddMoved has some results go back as well when a merge is undone.
func (s Merges) AddMoved(id ID, results []ID) error {
	m, err := s.Get(id)
	if errors.Is(err, ErrNotFound) { // It has been forgotten.
		return nil
	} else if err != nil {
		return err
	}
	m.Moved.Matches = append(m.Moved.Matches, results...)
	return update(s.db, m)
}

// Into lists the merges into a player, the newest first.
func (s Merges) Into(player ID) ([]Merge, error) {
	return all[Merge](s.db.Where("into_id = ? AND NOT forgotten", player).Order("created_at DESC, id DESC"))
}

// OfClub lists a club's merges without what they moved, the newest first.
func (s Merges) OfClub(club ID, page Page) ([]Merge, error) {
	return all[Merge](page.of(s.db.Omit("moved").Where("club_id = ? AND NOT forgotten", club).Order("created_at DESC, id DESC")))
}

// Mentioned is [Players.ByIDs] for ids that may since have been merged away. Those give the player
// that they are now part of.
func (s Players) Mentioned(ids []ID) (map[ID]Player, error) {
	found, err := s.ByIDs(ids)
	if err != nil {
		return nil, err
	}
	gone := sift.Where(ids, func(id ID) bool { return id != "" && found[id].ID == "" })
	merges, err := keyed(s.db.Select("from_id, into_id").Where("NOT partial"), "from_id", gone, func(m Merge) ID { return m.FromID })
	if err != nil || len(merges) == 0 {
		return found, err
	}
	heirs, err := s.Mentioned(sift.Each(slices.Collect(maps.Values(merges)), func(m Merge) ID { return m.IntoID }))
	for id, m := range merges {
		found[id] = heirs[m.IntoID]
	}
	return found, err
}
