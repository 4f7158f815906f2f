package store

import (
	"github.com/zaryclub/zary/internal/model"
)

// Seasons are the clubs' seasons of points.
type Seasons Tx

func (tx Tx) Seasons() Seasons { return Seasons(tx) }

func (s Seasons) Put(season model.Season) error { return put(s.db, []string{"id"}, season) }

func (s Seasons) Delete(id model.ID) error { return remove[model.Season](s.db, []model.ID{id}) }

func (s Seasons) Get(id model.ID) (model.Season, error) {
	return one[model.Season](s.db.Where("id = ?", id))
}

// OfClub lists a club's seasons, the latest first.
func (s Seasons) OfClub(club model.ID, page model.Page) ([]model.Season, error) {
	return all[model.Season](paged(page, s.db.Where("club_id = ?", club).Order("last_date DESC, created_at, id")))
}
