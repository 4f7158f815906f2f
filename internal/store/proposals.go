package store

import "github.com/zaryclub/zary/internal/model"

// Proposals are the times offered for matches. Change them under their tournament's lock.
type Proposals Tx

func (tx Tx) Proposals() Proposals { return Proposals(tx) }

func (s Proposals) Put(p model.Proposal) error { return put(s.db, []string{"id"}, p) }

func (s Proposals) Delete(id model.ID) error { return remove[model.Proposal](s.db, []model.ID{id}) }

// OfFixtures lists the proposals for some fixtures, each one's in the order made.
func (s Proposals) OfFixtures(fixtures ...model.ID) ([]model.Proposal, error) {
	return byIDs[model.Proposal](s.db.Order("created_at, id"), "fixture_id", fixtures)
}

func (s Proposals) Clear(fixtures ...model.ID) error {
	return removeBy[model.Proposal](s.db, "fixture_id", fixtures)
}
