package store

import (
	"slices"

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

// Tournaments lists the finished tournaments that count in a season, given its span, in the
// order of their starts. Ladders, divisions of leagues and tournaments of teams never count.
func (s Seasons) Tournaments(season model.Season, from, to model.Instant) ([]model.Tournament, error) {
	query := s.db.Where("club_id = ? AND state = ? AND format <> ? AND league_id IS NULL AND started_at >= ? AND started_at < ?",
		season.ClubID, model.Finished, model.Ladder, from, to)
	if season.Variant != "" {
		query = query.Where("variant = ?", season.Variant)
	}
	if season.SeriesID != "" {
		query = query.Where("series_id = ?", season.SeriesID)
	}
	found, err := all[model.Tournament](query.Order("started_at, id"))
	return slices.DeleteFunc(found, func(t model.Tournament) bool {
		return t.Plan.Side == model.Teams || t.Plan.Side == model.Pairs && !season.Pairs
	}), err
}
