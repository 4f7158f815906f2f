package store

import (
	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/rating"
)

// Ratings are the pools' standings. Write them only under their pool's lock.
type Ratings Tx

func (tx Tx) Ratings() Ratings { return Ratings(tx) }

func (s Ratings) in(pool model.Pool) *gorm.DB {
	return s.db.Where("ratings.club_id = ? AND variant = ?", pool.ClubID, pool.Variant)
}

// LockPool holds a pool until the transaction ends, and sets aside n sequence
// numbers for new results. It gives the last of them.
func (s Ratings) LockPool(pool model.Pool, n int) (int64, error) {
	return rawOne[int64](s.db, `
		INSERT INTO pools (club_id, variant, last_seq) VALUES (?, ?, ?)
		ON CONFLICT (club_id, variant) DO UPDATE SET last_seq = pools.last_seq + excluded.last_seq
		RETURNING last_seq`, pool.ClubID, pool.Variant, n)
}

// Revise counts a change to a locked pool other than a new last result, for those who keep a copy of its history.
func (s Ratings) Revise(pool model.Pool) error {
	return s.db.Exec("UPDATE pools SET revision = revision + 1 WHERE club_id = ? AND variant = ?", pool.ClubID, pool.Variant).Error
}

func (s Ratings) Put(ratings []model.Rating) error {
	return upsert(s.db, []string{"player_id", "variant"}, []string{"rating", "experience", "wins", "losses", "last_change", "last_played_at"}, ratings...)
}

// Delete removes the ratings of players who have nothing left to be rated by.
func (s Ratings) Delete(variant engine.Variant, players []model.ID) error {
	return removeBy[model.Rating](s.db.Where("variant = ?", variant).Session(&gorm.Session{}), "player_id", players)
}

func (s Ratings) OfPool(pool model.Pool) (map[model.ID]model.Rating, error) {
	ratings, err := all[model.Rating](s.in(pool))
	return lo.KeyBy(ratings, func(r model.Rating) model.ID { return r.PlayerID }), err
}

// OfPlayers finds the ratings of those players who have one in the variant.
func (s Ratings) OfPlayers(variant engine.Variant, players []model.ID) (map[model.ID]model.Rating, error) {
	return mapByIDs(s.db.Where("variant = ?", variant), "player_id", players, func(r model.Rating) model.ID { return r.PlayerID })
}

// InAllVariants lists every rating of some players. Each player's come in order
// of experience, the greatest first.
func (s Ratings) InAllVariants(players ...model.ID) ([]model.Rating, error) {
	return byIDs[model.Rating](s.db.Order("experience DESC, variant"), "player_id", players)
}

func (s Ratings) ranking(pool model.Pool, f model.Ranking) *gorm.DB {
	query := s.in(pool).Table("ratings").Joins("JOIN players ON players.id = ratings.player_id")
	if !f.ActiveSince.IsZero() {
		query = query.Where("last_played_at >= ? AND NOT erased", f.ActiveSince)
	}
	if f.Established {
		query = query.Where("experience >= ?", rating.EstablishedExperience)
	}
	return query
}

// Board lists the ratings of a ranking whose name holds the text, the best first.
func (s Ratings) Board(pool model.Pool, f model.Ranking, text string, page model.Page) ([]model.Rating, error) {
	const columns, order = "ratings.*, name, account_id, erased", "rating DESC, player_id"
	if key := usertext.NameKey(text); key != "" {
		ranked := s.ranking(pool, f).Select(columns + ", name_key, rank() OVER (ORDER BY rating DESC) AS rank")
		return all[model.Rating](paged(page, containing(s.db.Table("(?) AS ranked", ranked), "name_key", key).Order(order)))
	}
	// A page is read from the index, with no need to rank those below it.
	board, err := all[model.Rating](paged(page, s.ranking(pool, f).Select(columns).Order(order)))
	var above int
	if len(board) > 0 && page.Offset > 0 && err == nil {
		above, err = s.CountAbove(pool, f, board[0].Rating)
	}
	model.RankPage(board, page.Offset, above)
	return board, err
}

// CountAbove is the number of a ranking's players with a higher rating.
func (s Ratings) CountAbove(pool model.Pool, f model.Ranking, rating float64) (int, error) {
	return count[model.Rating](s.ranking(pool, f).Where("rating > ?", rating))
}

// Variants lists the variants in which a club has ratings, the most played first.
func (s Ratings) Variants(club model.ID) ([]engine.Variant, error) {
	return rawAll[engine.Variant](s.db, `
		SELECT variant FROM pools p
		WHERE club_id = ? AND EXISTS (SELECT 1 FROM ratings r WHERE r.club_id = p.club_id AND r.variant = p.variant)
		ORDER BY last_seq DESC, variant`, club)
}

// Version is zero for a pool that has never been used.
func (s Ratings) Version(pool model.Pool) (model.PoolVersion, error) {
	return rawOne[model.PoolVersion](s.db, `SELECT coalesce(max(revision), 0) AS revision, coalesce(max(last_seq), 0) AS last_seq
		FROM pools WHERE club_id = ? AND variant = ?`, pool.ClubID, pool.Variant)
}
