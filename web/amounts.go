package web

import (
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

var amountFaults = map[error]string{
	ledger.ErrNotNumber: "refusal.amount_not_number", ledger.ErrFraction: "refusal.amount_fraction",
	ledger.ErrAmbiguous: "refusal.amount_ambiguous", ledger.ErrTooLarge: "refusal.amount_too_large",
}

// amountIn reads the club points that were typed into a field. An empty field is 0.
func amountIn(field, text string) (int64, error) {
	n, err := ledger.ParseAmount(text)
	if key, refused := fault.For(err, amountFaults); refused {
		return 0, fault.Invalid(field, key, "Text", usertext.Excerpt(text))
	}
	return n, err
}
