package store

import (
	"time"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Listings are what is on in the clubs that anybody may see.
type Listings Tx

func (tx Tx) Listings() Listings { return Listings(tx) }

const playedOnline = `policy LIKE '%"online":true%'`

func (s Listings) in(place model.Place) *gorm.DB {
	clubs := Clubs(s).visible("", false).Select("id")
	if place.City != "" {
		clubs = clubs.Where("city_key = ? AND city_key <> ''", usertext.SearchKey(place.City))
	}
	return s.db.Where("club_id || '' IN (?)", clubs) // The || keeps the planner on the index of times.
}

// Events lists the first n that end after one time and start before another.
func (s Listings) Events(place model.Place, from, to model.Instant, n int) ([]model.Event, error) {
	query := s.in(place).Where("starts_at >= ? AND starts_at < ? AND cancelled_at IS NULL", model.At(from.Add(-model.MaxMinutes*time.Minute)), to).
		Where("starts_at + CAST(minutes AS BIGINT) * 60000000 > ?", from)
	if place.Online {
		query = query.Where("EXISTS (SELECT 1 FROM tournaments WHERE event_id = events.id AND " + playedOnline + ")")
	}
	return all[model.Event](query.Order("starts_at, id").Limit(n))
}

// Tournaments lists the first n outside any event that have not ended, and start in a span or, having no start, were made in it.
func (s Listings) Tournaments(place model.Place, from, to model.Instant, n int) ([]model.Tournament, error) {
	const when = "coalesce(starts_at, created_at)"
	query := s.in(place).Where("event_id IS NULL AND ended_at IS NULL AND "+when+" >= ? AND "+when+" < ?", from, to).
		Where("state <> 'cancelled' AND format <> 'ladder' AND league_id IS NULL")
	if place.Online {
		query = query.Where(playedOnline)
	}
	return all[model.Tournament](query.Order(when).Limit(n))
}
