package store

import "github.com/zaryclub/zary/engine"

// Season adds up points from a club's tournaments between two dates.
type Season struct {
	ID, ClubID          ID
	Name                string
	FirstDate, LastDate string
	// Best is how many of each person's tournaments count, or 0 for all.
	Best int
	// Variant and SeriesID narrow the tournaments, unless they are empty.
	Variant   engine.Variant
	SeriesID  ID
	CreatedAt Instant
}

// Seasons are the clubs' seasons of points.
type Seasons Tx

// Seasons leads to the seasons.
func (tx Tx) Seasons() Seasons { return Seasons(tx) }

// Put stores a new or changed season.
func (s Seasons) Put(season Season) error { return put(s.db, []string{"id"}, season) }

// Delete removes a season.
func (s Seasons) Delete(id ID) error { return remove[Season](s.db, []ID{id}) }

// Get finds a season.
func (s Seasons) Get(id ID) (Season, error) { return one[Season](s.db.Where("id = ?", id)) }

// OfClub lists a club's seasons, the latest first.
func (s Seasons) OfClub(club ID, page Page) ([]Season, error) {
	return all[Season](page.of(s.db.Where("club_id = ?", club).Order("last_date DESC, created_at, id")))
}

// Tournaments lists the finished tournaments that count in a season, given its span, in the
// order of their starts. Ladders and divisions of leagues never count.
func (s Seasons) Tournaments(season Season, from, to Instant) ([]Tournament, error) {
	query := s.db.Where("club_id = ? AND state = ? AND format <> ? AND league_id IS NULL AND started_at >= ? AND started_at < ?",
		season.ClubID, Finished, Ladder, from, to)
	if season.Variant != "" {
		query = query.Where("variant = ?", season.Variant)
	}
	if season.SeriesID != "" {
		query = query.Where("series_id = ?", season.SeriesID)
	}
	return all[Tournament](query.Order("started_at, id"))
}
