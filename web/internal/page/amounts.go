package page

import (
	"context"
	"strconv"
)

// amount writes club points, with their thousands set apart.
func amount(ctx context.Context, n int64) string {
	digits := strconv.FormatInt(max(n, -n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + t(ctx, "number.thousands") + digits[i:]
	}
	if n < 0 {
		return "−" + digits
	}
	return digits
}

func signedAmount(ctx context.Context, n int64) string {
	if n > 0 {
		return "+" + amount(ctx, n)
	}
	return amount(ctx, n)
}
