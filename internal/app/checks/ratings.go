package checks

import (
	"cmp"
	"math"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

func (c check) ratings() error {
	for _, variant := range engine.Variants() {
		if err := c.pool(model.Pool{ClubID: c.club.ID, Variant: variant}); err != nil {
			return err
		}
	}
	return nil
}

// Processors differ in the last digits of a power.
func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// pool replays from the openings, with none of the code that keeps the stored ratings.
func (c check) pool(pool model.Pool) error {
	openings, badOpenings := c.tx.Openings().OfPool(pool)
	stored, badRatings := c.tx.Ratings().OfPool(pool)
	replay := rating.NewPool[model.ID](c.club.RatingOptions())
	for player, opening := range openings {
		replay.Set(player, opening.Standing)
	}
	var first model.ID
	wrong := 0
	err := c.tx.Results().History(pool, store.Stretch{}, func(p model.Played) {
		c.Results++
		experienced := p.WinnerExperience == replay.Standing(p.WinnerID).Experience && p.LoserExperience == replay.Standing(p.LoserID).Experience
		winner, loser := replay.Play(rating.Match[model.ID]{Winner: p.WinnerID, Loser: p.LoserID, Length: p.Length})
		if !experienced || !near(winner.Before, p.WinnerBefore) || !near(winner.After, p.WinnerAfter) || !near(loser.Before, p.LoserBefore) || !near(loser.After, p.LoserAfter) {
			first, wrong = cmp.Or(first, p.ID), wrong+1
		}
	})
	if err := cmp.Or(badOpenings, badRatings, err); err != nil {
		return err
	}
	if wrong > 0 {
		c.differs("results in %s with other ratings than a replay gives: %d, from %s on", pool.Variant, wrong, first)
	}
	for player, want := range replay.All() {
		got := stored[player].Standing
		if delete(stored, player); near(got.Rating, want.Rating) {
			got.Rating = want.Rating
		}
		if got != want {
			c.differs("player %s has %+v in %s, and a replay gives %+v", player, got, pool.Variant, want)
		}
	}
	for player := range stored {
		c.differs("player %s has a rating in %s, and nothing to be rated by", player, pool.Variant)
	}
	return nil
}
