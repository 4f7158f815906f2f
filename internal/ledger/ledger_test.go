package ledger_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/ledger"
)

func TestSettlingUpClearsEveryBalance(t *testing.T) {
	dice := rand.New(rand.NewPCG(6, 5))
	for range 500 {
		balances := []ledger.Balance[int]{{}}
		for party := range dice.IntN(12) {
			amount := dice.Int64N(21) - 10
			balances = append(balances, ledger.Balance[int]{Party: party + 1, Amount: amount})
			balances[0].Amount -= amount
		}
		transfers, left := ledger.SettleUp(balances), slices.Clone(balances)
		for _, pay := range transfers {
			if pay.Amount <= 0 || balances[pay.From].Amount >= 0 || balances[pay.To].Amount <= 0 {
				t.Fatalf("%v: %v is not a debt being paid", balances, pay)
			}
			left[pay.From].Amount += pay.Amount
			left[pay.To].Amount -= pay.Amount
		}
		if len(transfers) >= len(balances) || slices.ContainsFunc(left, func(b ledger.Balance[int]) bool { return b.Amount != 0 }) {
			t.Fatalf("%v: %v leaves %v", balances, transfers, left)
		}
	}
}

func TestEqualAndOppositeBalancesSettleWithEachOther(t *testing.T) {
	got := ledger.SettleUp([]ledger.Balance[string]{{"a", -6}, {"b", -5}, {"c", 5}, {"d", 3}, {"e", 3}})
	if len(got) != 3 || got[0] != (ledger.Transfer[string]{From: "b", To: "c", Amount: 5}) {
		t.Errorf("got %v", got)
	}
}
