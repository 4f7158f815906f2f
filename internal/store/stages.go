package store

import "github.com/zaryclub/zary/internal/model"

// Stages are the tournaments' stages.
type Stages Tx

func (tx Tx) Stages() Stages { return Stages(tx) }

func (s Stages) Put(stages ...model.Stage) error {
	return put(s.db, []string{"tournament_id", "number"}, stages...)
}

// Delete removes stages of a tournament that have no fixtures left.
func (s Stages) Delete(tournament model.ID, numbers ...int) error {
	if len(numbers) == 0 {
		return nil
	}
	return s.db.Where("tournament_id = ? AND number IN ?", tournament, numbers).Delete(&model.Stage{}).Error
}

// OfTournaments lists the stages of some tournaments, each one's by number.
func (s Stages) OfTournaments(ids ...model.ID) ([]model.Stage, error) {
	return byIDs[model.Stage](s.db.Order("tournament_id, number"), "tournament_id", ids)
}
