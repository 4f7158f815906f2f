package checks

import (
	"cmp"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/model"
)

// federation holds a federation's list to a replay from the start. It passes over a variant that has yet to follow a change.
func (c check) federation() error {
	if !c.club.IsFederation() {
		return nil
	}
	f, badFederation := c.tx.Federations().Get(c.club.ID)
	changes, err := c.tx.FederationRatings().Changes(c.club.ID)
	if err := cmp.Or(badFederation, err); err != nil {
		return err
	}
	behind := federated.Earliest(changes)
	for _, variant := range engine.Variants() {
		if _, passed := behind[variant]; passed {
			continue
		}
		wrong, err := federated.Replay(c.tx.Tx, f, variant, model.Instant{})
		if err != nil {
			return err
		}
		for _, r := range wrong {
			c.differs("the federation's %s rating of person %s should be %.2f, with experience %d", variant, r.PersonID, r.Rating, r.Experience)
		}
	}
	return nil
}
