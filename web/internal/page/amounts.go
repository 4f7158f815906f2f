package page

import (
	"context"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
)

func amount(ctx context.Context, n int64) string { return view.Points(n).In(i18n.From(ctx)) }

func signedAmount(ctx context.Context, n int64) string {
	if n > 0 {
		return "+" + amount(ctx, n)
	}
	return amount(ctx, n)
}
