package view

import (
	"strconv"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Points are an amount of club points, as an [i18n.Phrase].
type Points int64

// In writes the amount with its thousands set apart.
func (n Points) In(l i18n.Language) string {
	digits := strconv.FormatInt(int64(max(n, -n)), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + l.T("number.thousands") + digits[i:]
	}
	if n < 0 {
		return "−" + digits
	}
	return digits
}
