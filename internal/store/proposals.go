package store

// Proposal is a time that a player has offered for a match.
type Proposal struct {
	ID, FixtureID, PlayerID         ID
	StartsAt, AcceptedAt, CreatedAt Instant
}

// Proposals are the times offered for matches. Change them under their tournament's lock.
type Proposals Tx

// Proposals leads to the proposals.
func (tx Tx) Proposals() Proposals { return Proposals(tx) }

// Put stores a new or changed proposal.
func (s Proposals) Put(p Proposal) error { return put(s.db, []string{"id"}, p) }

// Delete removes a proposal.
func (s Proposals) Delete(id ID) error { return remove[Proposal](s.db, []ID{id}) }

// OfFixtures lists the proposals for some fixtures, each one's in the order made.
func (s Proposals) OfFixtures(fixtures ...ID) ([]Proposal, error) {
	return among[Proposal](s.db.Order("created_at, id"), "fixture_id", fixtures)
}

// Clear removes the proposals for some fixtures.
func (s Proposals) Clear(fixtures ...ID) error {
	return removeBy[Proposal](s.db, "fixture_id", fixtures)
}
