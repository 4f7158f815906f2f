package step

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// HoldToCredit holds players to their club's credit limit for the rest of the transaction. Whoever is
// charged a fee is held to it anyway. A correction or a reversal only records a debt, and is never refused.
func (tx *Tx) HoldToCredit(players ...model.ID) { tx.limited = append(tx.limited, players...) }

// checkBalances refuses postings, just added, that have taken a balance out of bounds.
func (tx *Tx) checkBalances(club model.Club, postings []model.Posting) error {
	change, held := map[model.ID]int64{}, map[model.ID]bool{}
	for _, p := range postings {
		change[p.Debit.PlayerID] -= p.Amount
		change[p.Credit.PlayerID] += p.Amount
		held[p.Debit.PlayerID] = held[p.Debit.PlayerID] || p.Charge() || slices.Contains(tx.limited, p.Debit.PlayerID)
	}
	players := slices.Sorted(maps.Keys(change))
	balances, err := tx.Balances().Of(players...)
	if err != nil {
		return err
	}
	for _, id := range players {
		switch b := balances[id]; {
		case max(b.Amount, -b.Amount) > ledger.MaxBalance:
			return fault.Conflict("error.balance_too_large", "Name", b.Name, "Max", ledger.MaxBalance)
		case held[id] && change[id] < 0 && club.CreditLimit != nil && b.Amount < -*club.CreditLimit:
			return pastCredit(club, b.Name)
		}
	}
	return nil
}

func pastCredit(club model.Club, name string) error {
	return fault.Conflict("error.credit_limit", "Name", name, "Limit", *club.CreditLimit)
}

// creditLeft says how much each of some players may still be charged. It is nil in a club with no limit.
func (tx *Tx) creditLeft(club model.Club, players []model.ID) (map[model.ID]int64, error) {
	if club.CreditLimit == nil || club.StakesOff {
		return nil, nil
	}
	balances, err := tx.Balances().Of(players...)
	left := make(map[model.ID]int64, len(players))
	for _, id := range players {
		left[id] = max(balances[id].Amount+*club.CreditLimit, 0)
	}
	return left, err
}

// Affording parts players into those whom the credit limit lets pay a fee, and the rest.
func (tx *Tx) Affording(club model.Club, fee int64, players []model.Player) (able, unable []model.Player, _ error) {
	left, err := tx.creditLeft(club, lo.Map(players, func(p model.Player, _ int) model.ID { return p.ID }))
	if err != nil || left == nil {
		return players, nil, err
	}
	return lo.Filter(players, func(p model.Player, _ int) bool { return left[p.ID] >= fee }),
		lo.Filter(players, func(p model.Player, _ int) bool { return left[p.ID] < fee }), nil
}

// CheckCredit refuses, before play that both have agreed to, a stake that either could not lose even once.
func (m *Match) CheckCredit() error { return m.checkCredit(m.Players[:]...) }

// CheckKnownCredit is [Match.CheckCredit] for the balances that the caller may see. A refusal about any
// other would let a member find that balance out by trying stakes.
func (m *Match) CheckKnownCredit() error {
	if side := m.Side(); side >= 0 && !m.Club.SeesLedger() {
		return m.checkCredit(m.Players[side])
	}
	return m.CheckCredit()
}

func (m *Match) checkCredit(ids ...model.ID) error {
	if m.Sheet.Stake == 0 {
		return nil
	}
	players, err := m.tx.Players().ByIDs(ids)
	if err != nil {
		return err
	}
	_, unable, err := m.tx.Affording(m.Club.Club, m.Sheet.Stake, lo.Map(ids, func(id model.ID, _ int) model.Player { return players[id] }))
	if len(unable) > 0 {
		return pastCredit(m.Club.Club, unable[0].Name)
	}
	return err
}

// readCredit lets a tournament tell who on its waiting list could pay for a place.
func (c *Contest) readCredit() error {
	waiting := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Waitlisted })
	if c.State != model.Registration || len(waiting) == 0 {
		return nil
	}
	club, err := c.tx.Clubs().Get(c.ClubID)
	if err != nil {
		return err
	}
	c.Credit, err = c.tx.creditLeft(club, lo.Map(waiting, func(e model.Entry, _ int) model.ID { return e.PlayerID }))
	return err
}
