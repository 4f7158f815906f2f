package store

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// Openings are the pools' opening ratings. Write them only under their pool's lock.
type Openings Tx

// Openings gives the queries for the opening ratings.
func (tx Tx) Openings() Openings { return Openings(tx) }

func (s Openings) Create(openings []model.Opening) error { return insert(s.db, openings...) }

// OfPool finds the openings that count in a pool, by player.
func (s Openings) OfPool(pool model.Pool) (map[model.ID]model.Opening, error) {
	openings, err := s.AllOfPool(pool)
	return lo.KeyBy(openings, func(o model.Opening) model.ID { return o.PlayerID }), err
}

// AllOfPool lists a pool's openings in the order of storing, with those that later ones have replaced.
func (s Openings) AllOfPool(pool model.Pool) ([]model.Opening, error) {
	return all[model.Opening](s.db.Where("club_id = ? AND variant = ?", pool.ClubID, pool.Variant).Order("seq"))
}

// OfPlayer finds the opening that counts for a player.
func (s Openings) OfPlayer(player model.ID, variant engine.Variant) (model.Opening, error) {
	return one[model.Opening](s.db.Where("player_id = ? AND variant = ?", player, variant).Order("seq DESC"))
}

func (s Openings) Delete(player model.ID, variant engine.Variant) error {
	return s.db.Where("player_id = ? AND variant = ?", player, variant).Delete(&model.Opening{}).Error
}

// HandOver applies [model.HandedOver] to some of a player's openings.
func (s Openings) HandOver(ids []model.ID, player model.ID, back bool) error {
	openings, err := byIDs[model.Opening](s.db.Where("player_id = ?", player), "id", ids)
	for i := 0; i < len(openings) && err == nil; i++ {
		err = s.db.Exec("UPDATE openings SET seq = ? WHERE id = ?", model.HandedOver(openings[i].Seq, back), openings[i].ID).Error
	}
	return err
}
