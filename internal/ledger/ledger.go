// Package ledger holds the limits on club points, and the arithmetic of settling up.
package ledger

import (
	"cmp"
	"slices"
)

// The limits keep every sum exact in an int64, and every balance exact in JavaScript.
const (
	// MaxStake is the most that a stake, a fee or a pot's added points may be.
	MaxStake = 100_000_000
	// MaxAmount is the most that one posting moves.
	MaxAmount = 1_000_000_000_000
	// MaxBalance bounds a balance, either side of zero.
	MaxBalance = 1_000_000_000_000_000
)

// Balance is what a party has, or owes if it is negative.
type Balance[P any] struct {
	Party  P
	Amount int64
}

// Transfer is a payment from one who owes to one who is owed.
type Transfer[P any] struct {
	From, To P
	Amount   int64
}

// SettleUp lists transfers that clear balances which add up to zero. There are fewer of them than
// parties. The very fewest is a hard problem, so it pairs equal and opposite balances, and then has
// the largest debts pay the largest claims.
func SettleUp[P any](balances []Balance[P]) (transfers []Transfer[P]) {
	open := slices.SortedStableFunc(slices.Values(balances), func(a, b Balance[P]) int { return cmp.Compare(a.Amount, b.Amount) })
	pay := func(debtor, creditor int) {
		from, to := &open[debtor], &open[creditor]
		amount := min(-from.Amount, to.Amount)
		transfers = append(transfers, Transfer[P]{from.Party, to.Party, amount})
		from.Amount, to.Amount = from.Amount+amount, to.Amount-amount
	}
	for low, high := 0, len(open)-1; low < high && open[low].Amount < 0; {
		switch sum := open[low].Amount + open[high].Amount; {
		case sum < 0:
			low++
		case sum > 0:
			high--
		default:
			pay(low, high)
			low, high = low+1, high-1
		}
	}
	for low, high := 0, len(open)-1; low < high; {
		switch {
		case open[low].Amount >= 0:
			low++
		case open[high].Amount <= 0:
			high--
		default:
			pay(low, high)
		}
	}
	return transfers
}
