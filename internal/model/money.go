package model

import (
	"strconv"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Money is a whole amount of a currency, or of points if it has none, as an [i18n.Phrase].
type Money struct {
	Amount   int64
	Currency string
}

// Money is an amount in the club's unit.
func (c Club) Money(amount int64) Money { return Money{amount, c.Currency} }

// In writes the amount with its thousands set apart, and the currency's sign where the language puts it.
func (m Money) In(l i18n.Language) string {
	text := strconv.FormatInt(max(m.Amount, -m.Amount), 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + l.T("number.thousands") + text[i:]
	}
	if unit, err := currency.ParseISO(m.Currency); err == nil {
		sign := message.NewPrinter(language.Make(string(l))).Sprint(currency.Symbol(unit))
		key := "number.with_sign"
		if sign == m.Currency {
			key = "number.with_code"
		}
		text = l.T(key, "Amount", text, "Sign", sign)
	}
	if m.Amount < 0 {
		return "−" + text
	}
	return text
}

// ValidCurrency reports whether a club may keep its amounts in that, which is an ISO 4217 code or empty.
func ValidCurrency(code string) bool {
	unit, err := currency.ParseISO(code)
	return code == "" || err == nil && unit != currency.XXX
}
