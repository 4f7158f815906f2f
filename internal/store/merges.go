package store

import (
	"errors"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Merges are the clubs' merges. Write them under their club's lock.
type Merges Tx

func (tx Tx) Merges() Merges { return Merges(tx) }

func (s Merges) Create(m model.Merge) error { return insert(s.db, m) }

func (s Merges) Get(id model.ID) (model.Merge, error) {
	return one[model.Merge](s.db.Where("id = ? AND NOT forgotten", id))
}

func (s Merges) Delete(id model.ID) error { return remove[model.Merge](s.db, []model.ID{id}) }

// Forget clears the merges that a player was in of everything but the two ids.
func (s Merges) Forget(player model.ID) error {
	return s.db.Exec(`UPDATE merges SET forgotten = TRUE, from_name = '', from_account_id = NULL, from_origin_id = NULL, moved = '{}'
		WHERE into_id = ? OR from_id = ?`, player, player).Error
}

// Lineage lists all of a club's merges without what they moved, the oldest first.
func (s Merges) Lineage(club model.ID) ([]model.Merge, error) {
	return all[model.Merge](s.db.Omit("moved").Where("club_id = ?", club).Order("created_at, id"))
}

// AddMoved adds results to those that go back when a merge is undone.
func (s Merges) AddMoved(id model.ID, results []model.ID) error {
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
func (s Merges) Into(player model.ID) ([]model.Merge, error) {
	return all[model.Merge](s.db.Where("into_id = ? AND NOT forgotten", player).Order("created_at DESC, id DESC"))
}

// OfClub lists a club's merges without what they moved, the newest first.
func (s Merges) OfClub(club model.ID, page model.Page) ([]model.Merge, error) {
	return all[model.Merge](paged(page, s.db.Omit("moved").Where("club_id = ? AND NOT forgotten", club).Order("created_at DESC, id DESC")))
}

// Mentioned is [Players.ByIDs] for ids that may since have been merged away. Those give the player
// that they are now part of.
func (s Players) Mentioned(ids []model.ID) (map[model.ID]model.Player, error) {
	found, err := s.ByIDs(ids)
	if err != nil {
		return nil, err
	}
	gone := lo.Filter(ids, func(id model.ID, _ int) bool { return id != "" && found[id].ID == "" })
	merges, err := mapByIDs(s.db.Select("from_id, into_id").Where("NOT partial"), "from_id", gone, func(m model.Merge) model.ID { return m.FromID })
	if err != nil || len(merges) == 0 {
		return found, err
	}
	heirs, err := s.Mentioned(lo.Map(slices.Collect(maps.Values(merges)), func(m model.Merge, _ int) model.ID { return m.IntoID }))
	for id, m := range merges {
		found[id] = heirs[m.IntoID]
	}
	return found, err
}
