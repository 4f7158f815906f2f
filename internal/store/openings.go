package store

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/rating"
)

// Opening is a standing from an earlier list, from which a player's ratings start.
type Opening struct {
	ID ID
	Pool
	PlayerID, ImportID ID
	// Seq is from the pool's sequence. Of a player's openings the last counts.
	Seq int64
	rating.Standing
	// LastPlayedAt is when the opening was stored, unless the list said.
	LastPlayedAt Instant
}

// Rating is that of a player who has not played since.
func (o Opening) Rating() Rating {
	return Rating{PlayerID: o.PlayerID, Pool: o.Pool, Standing: o.Standing, LastPlayedAt: o.LastPlayedAt}
}

// Openings are the pools' opening ratings. Write them only under their pool's lock.
type Openings Tx

// Openings leads to the opening ratings.
func (tx Tx) Openings() Openings { return Openings(tx) }

// Create stores openings.
func (s Openings) Create(openings []Opening) error {
	return bulk(s.db, "INSERT INTO openings (id, club_id, variant, player_id, import_id, seq, rating, experience, wins, losses, last_played_at) VALUES %s",
		"(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", openings, func(args []any, o *Opening) []any {
			return append(args, o.ID, o.ClubID, string(o.Variant), o.PlayerID, o.ImportID, o.Seq, o.Standing.Rating, o.Experience, o.Wins, o.Losses, o.LastPlayedAt)
		})
}

// OfPool finds the openings that count in a pool, by player.
func (s Openings) OfPool(pool Pool) (map[ID]Opening, error) {
	openings, err := s.AllOfPool(pool)
	return sift.Index(openings, func(o Opening) ID { return o.PlayerID }), err
}

// AllOfPool lists a pool's openings in the order of storing, with those that later ones have replaced.
func (s Openings) AllOfPool(pool Pool) ([]Opening, error) {
	return all[Opening](s.db.Where("club_id = ? AND variant = ?", pool.ClubID, pool.Variant).Order("seq"))
}

// OfPlayer finds the opening that counts for a player.
func (s Openings) OfPlayer(player ID, variant engine.Variant) (Opening, error) {
	return one[Opening](s.db.Where("player_id = ? AND variant = ?", player, variant).Order("seq DESC"))
}

// Delete removes all of a player's openings in a variant.
func (s Openings) Delete(player ID, variant engine.Variant) error {
	return s.db.Where("player_id = ? AND variant = ?", player, variant).Delete(&Opening{}).Error
}

// outranked is taken off the Seq of an opening that a merge moves, so that the other player's own goes on counting.
const outranked = 1 << 40

// HandedOver is the Seq of an opening after a merge has moved it or, with back, after that has been undone.
func HandedOver(seq int64, back bool) int64 {
	switch {
	case !back:
		return seq - outranked
	case seq < 0:
		return seq + outranked
	}
	return seq
}

// HandOver applies [HandedOver] to some of a player's openings.
func (s Openings) HandOver(ids []ID, player ID, back bool) error {
	openings, err := among[Opening](s.db.Where("player_id = ?", player), "id", ids)
	for i := 0; i < len(openings) && err == nil; i++ {
		err = s.db.Exec("UPDATE openings SET seq = ? WHERE id = ?", HandedOver(openings[i].Seq, back), openings[i].ID).Error
	}
	return err
}
