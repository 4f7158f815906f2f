package store

import (
	"gorm.io/gorm"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/rating"
)

// Pool is the players of one club in one variant, who are rated together.
type Pool struct {
	ClubID  ID
	Variant engine.Variant
}

// Rating is the present standing of a player who has a rated match.
type Rating struct {
	PlayerID ID `gorm:"primaryKey"`
	Pool
	rating.Standing
	LastChange   float64
	LastPlayedAt Instant

	// Name and AccountID are the player's, filled in by [Ratings.Board] alone.
	Name      string `gorm:"->"`
	AccountID ID     `gorm:"->"`
}

// Ratings are the pools' standings. Write them only under their pool's lock.
type Ratings Tx

// Ratings leads to the ratings.
func (tx Tx) Ratings() Ratings { return Ratings(tx) }

func (s Ratings) in(pool Pool) *gorm.DB {
	return s.db.Where("ratings.club_id = ? AND variant = ?", pool.ClubID, pool.Variant)
}

// LockPool holds a pool until the transaction ends, and sets aside n sequence
// numbers for new results. It returns the first of them.
func (s Ratings) LockPool(pool Pool, n int) (int64, error) {
	var last int64
	err := s.db.Raw(`
		INSERT INTO pools (club_id, variant, last_seq) VALUES (?, ?, ?)
		ON CONFLICT (club_id, variant) DO UPDATE SET last_seq = pools.last_seq + excluded.last_seq
		RETURNING last_seq`, pool.ClubID, pool.Variant, n).Scan(&last).Error
	return last - int64(n) + 1, err
}

// Put stores ratings.
func (s Ratings) Put(ratings []Rating) error {
	return upsert(s.db, []string{"player_id", "variant"},
		[]string{"rating", "experience", "wins", "losses", "last_change", "last_played_at"}, ratings...)
}

// Delete removes the rating of a player who has no rated match left.
func (s Ratings) Delete(player ID, variant engine.Variant) error {
	return s.db.Where("player_id = ? AND variant = ?", player, variant).Delete(&Rating{}).Error
}

// OfPlayers finds the ratings of those players who have one in the variant.
func (s Ratings) OfPlayers(variant engine.Variant, players []ID) (map[ID]Rating, error) {
	return keyed(s.db.Where("variant = ?", variant), "player_id", players, func(r Rating) ID { return r.PlayerID })
}

// InAllVariants lists every rating of some players. Each player's come in order
// of experience, the greatest first.
func (s Ratings) InAllVariants(players ...ID) ([]Rating, error) {
	return among[Rating](s.db.Order("experience DESC, variant"), "player_id", players)
}

// Board lists a pool's ratings, the best first.
func (s Ratings) Board(pool Pool, page Page) ([]Rating, error) {
	return all[Rating](page.of(s.in(pool).
		Select("ratings.*, players.name, players.account_id").
		Joins("JOIN players ON players.id = ratings.player_id").
		Order("rating DESC, player_id")))
}

// CountAbove is the number of a pool's players with a higher rating.
func (s Ratings) CountAbove(pool Pool, rating float64) (int, error) {
	return count[Rating](s.in(pool).Where("rating > ?", rating))
}

// Variants lists the variants in which a club has ratings, the most played first.
func (s Ratings) Variants(club ID) ([]engine.Variant, error) {
	var variants []engine.Variant
	err := s.db.Raw(`
		SELECT variant FROM pools p
		WHERE club_id = ? AND EXISTS (SELECT 1 FROM ratings r WHERE r.club_id = p.club_id AND r.variant = p.variant)
		ORDER BY last_seq DESC, variant`, club).Scan(&variants).Error
	return variants, err
}
