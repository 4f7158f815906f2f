package ui

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Amount writes an amount in a club's unit.
func Amount(ctx context.Context, club model.Club, n int64) string {
	return club.Money(n).In(i18n.From(ctx))
}

// SignedAmount writes it with its sign.
func SignedAmount(ctx context.Context, club model.Club, n int64) string {
	return lo.Ternary(n > 0, "+", "") + Amount(ctx, club, n)
}

// T translates a message into the visitor's language.
func T(ctx context.Context, key string, args ...any) string { return i18n.From(ctx).T(key, args...) }

// VariantName names a game.
func VariantName(ctx context.Context, v engine.Variant) string { return T(ctx, "variant."+string(v)) }

// MatchTo writes a match's length.
func MatchTo(ctx context.Context, length int) string { return T(ctx, "match.to", "Count", length) }

// Dotted joins the parts of a line of small print.
func Dotted(parts ...string) string {
	return strings.Join(lo.Compact(parts), " · ")
}

// Date writes a day in the club's time zone.
func Date(ctx context.Context, at time.Time, club model.Club) string {
	return i18n.From(ctx).Date(at.In(club.Zone()))
}

// DateTime writes a day and a time in the club's time zone.
func DateTime(ctx context.Context, at time.Time, club model.Club) string {
	return i18n.Moment(at.In(club.Zone())).In(i18n.From(ctx))
}

// ClockTime writes hours and minutes in the club's time zone.
func ClockTime(at time.Time, club model.Club) string { return at.In(club.Zone()).Format("15:04") }

// Duration is in hours and minutes.
func Duration(ctx context.Context, d time.Duration) string {
	hours, minutes := int(d/time.Hour), int(d%time.Hour/time.Minute)
	switch {
	case hours == 0:
		return T(ctx, "date.minutes", "Minutes", max(minutes, 0))
	case minutes == 0:
		return T(ctx, "date.hours", "Hours", hours)
	}
	return T(ctx, "date.hours", "Hours", hours) + " " + T(ctx, "date.minutes", "Minutes", minutes)
}

// Numbers writes a list such as "11, 9, 7".
func Numbers(list []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(list), "[]"), " ", ", ")
}

// WholeRating rounds a rating.
func WholeRating(rating float64) string { return strconv.Itoa(int(math.Round(rating))) }

// Tenths writes a number to one decimal place.
func Tenths(ctx context.Context, value float64) string { return Decimals(ctx, value, 1) }

// Decimals writes a number with the language's decimal mark.
func Decimals(ctx context.Context, value float64, places int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', places, 64), ".", T(ctx, "number.point"), 1)
}

// Points writes ranking points or a weight, with up to two decimals.
func Points(ctx context.Context, value float64) string {
	return Decimals(ctx, math.Round(value*100)/100, -1)
}

// Signed writes a change of rating with its sign.
func Signed(ctx context.Context, delta float64) string {
	if delta < 0 {
		return "−" + Tenths(ctx, -delta)
	}
	return "+" + Tenths(ctx, delta)
}

// Record writes a score, or wins and losses.
func Record(wins, losses int) string { return fmt.Sprintf("%d–%d", wins, losses) }

// NameFits reports whether a name holds what somebody is looking for, with its words in any order.
func NameFits(name, sought string) bool {
	return sought == "" || strings.Contains(usertext.NameKey(name), usertext.NameKey(sought)) || usertext.Abbreviates(sought, name)
}

// Percent writes a coordinate of a chart.
func Percent(value float64) string { return fmt.Sprintf("%.2f%%", value) }
