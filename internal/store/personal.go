package store

import (
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// These queries find one person's part of a club's records, without reading the rest.

// By lists what an account has announced in a club, the newest first.
func (s Announcements) By(club, account model.ID) ([]model.Announcement, error) {
	return all[model.Announcement](s.db.Where("club_id = ? AND account_id = ?", club, account).Order("created_at DESC, id DESC"))
}

// AnsweredBy lists the events that a player has answered, in order.
func (s Events) AnsweredBy(player model.ID) ([]model.Event, error) {
	return all[model.Event](s.db.Where("id IN (SELECT event_id FROM rsvps WHERE player_id = ?)", player).Order("starts_at, id"))
}

// newestOfPlayer has the newest n of a player's results that pass a filter, and up to n more. Wins and losses
// are asked for apart, since each has an index in this order and both together would be sorted whole.
func (s Results) newestOfPlayer(filter ResultFilter, n int) *gorm.DB {
	player, club := filter.PlayerID, filter.ClubID
	filter.PlayerID, filter.ClubID = "", ""
	side := func(column string) *gorm.DB {
		return filter.of(s.shown()).Select("id").Where(column+" = ?", player).Order(newestFirst).Limit(n)
	}
	query := s.shown().Where("id IN (SELECT id FROM (?) AS won UNION ALL SELECT id FROM (?) AS lost)", side("winner_id"), side("loser_id"))
	if club != "" {
		query = query.Where("club_id || '' = ?", club) // Written so, it keeps a planner from reading the whole club.
	}
	return query
}
