// Package ledger holds the limits on club points, the reading of typed amounts, and the arithmetic of settling up.
package ledger

import "github.com/samber/lo"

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

// SettleUp has the debtors pay the creditors, both in the order given, until either side runs out.
// Balances that add up to zero are cleared by fewer transfers than there are parties.
//
// Picture the debts laid end to end along one line and the claims along another: each transfer is a
// stretch that one debt and one claim share. Paying it cuts that stretch out of both lines, so every
// other transfer stays as it was. Pairing by size would sometimes save a transfer, and would lose this.
func SettleUp[P any](balances []Balance[P]) (transfers []Transfer[P]) {
	debts := lo.Filter(balances, func(b Balance[P], _ int) bool { return b.Amount < 0 })
	claims := lo.Filter(balances, func(b Balance[P], _ int) bool { return b.Amount > 0 })
	for len(debts) > 0 && len(claims) > 0 {
		from, to := &debts[0], &claims[0]
		amount := min(-from.Amount, to.Amount)
		transfers = append(transfers, Transfer[P]{from.Party, to.Party, amount})
		if from.Amount += amount; from.Amount == 0 {
			debts = debts[1:]
		}
		if to.Amount -= amount; to.Amount == 0 {
			claims = claims[1:]
		}
	}
	return transfers
}
