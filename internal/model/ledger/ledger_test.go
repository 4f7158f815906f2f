package ledger_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/model/ledger"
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

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{"": 0, " 25 ": 25, "1,000": 1000, "1 000": 1000, "1\u00a0000": 1000, "1'000": 1000, "1.000.000": 1_000_000} {
		if got, err := ledger.ParseAmount(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{
		"1.000": ledger.ErrAmbiguous, "1,5": ledger.ErrFraction, "10,00": ledger.ErrFraction, "1,000.000": ledger.ErrFraction,
		"-5": ledger.ErrNotNumber, "5 points": ledger.ErrNotNumber, "99999999999999999999": ledger.ErrTooLarge,
	} {
		if _, err := ledger.ParseAmount(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}
