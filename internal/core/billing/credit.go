package billing

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// HoldToCredit holds players to their club's credit limit for the rest of the transaction. Whoever is
// charged a fee is held to it anyway. A correction or a reversal only records a debt, and is never refused.
func HoldToCredit(tx *txn.Tx, players ...model.ID) {
	p := txn.Local[pending](tx)
	p.limited = append(p.limited, players...)
}

// checkBalances refuses postings, just added, that have taken a balance out of bounds.
func checkBalances(tx *txn.Tx, club model.Club, postings []model.Posting) error {
	change, held := map[model.ID]int64{}, map[model.ID]bool{}
	for _, p := range postings {
		change[p.Debit.PlayerID] -= p.Amount
		change[p.Credit.PlayerID] += p.Amount
		held[p.Debit.PlayerID] = held[p.Debit.PlayerID] || p.Charge() || slices.Contains(txn.Local[pending](tx).limited, p.Debit.PlayerID)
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
	return fault.Conflict("error.credit_limit", "Name", name, "Limit", club.Money(*club.CreditLimit))
}

// CreditLeft says how much each of some players may still be charged. It is nil in a club with no limit.
func CreditLeft(tx *txn.Tx, club model.Club, players []model.ID) (map[model.ID]int64, error) {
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

// Affording parts players or teams into those whom the credit limit lets pay a fee, and the rest.
func Affording(tx *txn.Tx, club model.Club, fee int64, all []model.Entrant) (able, unable []model.Entrant, _ error) {
	left, err := CreditLeft(tx, club, lo.Map(all, func(e model.Entrant, _ int) model.ID { return e.PlayerID }))
	if err != nil || left == nil {
		return all, nil, err
	}
	able, unable = lo.FilterReject(all, func(e model.Entrant, _ int) bool { return left[e.PlayerID] >= fee })
	return able, unable, nil
}

// NeedCredit refuses a stake that the credit limit would not let one of the players lose.
func NeedCredit(tx *txn.Tx, club model.Club, stake int64, ids ...model.ID) error {
	if stake == 0 {
		return nil
	}
	players, err := tx.Players().ByIDs(ids)
	if err != nil {
		return err
	}
	_, unable, err := Affording(tx, club, stake, lo.Map(ids, func(id model.ID, _ int) model.Entrant { return players[id].Entrant() }))
	if len(unable) > 0 {
		return pastCredit(club, unable[0].Name)
	}
	return err
}
