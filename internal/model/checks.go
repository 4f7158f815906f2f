package model

import (
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/rating"
)

// CheckVariant refuses a key that names no variant.
func CheckVariant(v engine.Variant) error {
	if v.Valid() {
		return nil
	}
	return fault.OneOf("variant", engine.Variants()...)
}

// CheckLength refuses what cannot be the length of a match.
func CheckLength(field string, length int) error {
	return fault.Between(field, length, 1, cube.MaxLength)
}

// ParseTime reads a time as [wallclock.Parse] does. Empty text is the zero instant.
func ParseTime(field, text string, club Club) (Instant, error) {
	if text == "" {
		return Instant{}, nil
	}
	t, ok := wallclock.Parse(text, club.Zone())
	if !ok || t.Year() < 1900 || t.Year() > 2200 {
		return Instant{}, fault.Invalid(field, "error.bad_time")
	}
	return At(t), nil
}

// CheckDates refuses a span whose ends, named first_date and last_date, are not dates in
// order. An end may be empty, unless both are needed.
func CheckDates(first, last string, needed bool) error {
	check := func(field, date string) error {
		if recur.ValidDate(date) || date == "" && !needed {
			return nil
		}
		return fault.Invalid(field, "error.bad_day")
	}
	err := fault.Join(check("first_date", first), check("last_date", last))
	if err == nil && last != "" && last < first {
		return fault.Invalid("last_date", "error.ends_first")
	}
	return err
}

// Latest is the last time at which a match can be said to have been played. A day's
// grace lets a date without a time, which means noon, be entered in the morning.
func Latest(now time.Time) time.Time { return now.Add(24 * time.Hour) }

// The range of a starting or an opening rating.
const (
	MinRating = 1
	MaxRating = 10_000
)

// CheckRating refuses what cannot be a starting or an opening rating.
func CheckRating(field string, rating float64) error {
	if rating >= MinRating && rating <= MaxRating {
		return nil
	}
	return fault.Invalid(field, "error.between", "Min", MinRating, "Max", MaxRating)
}

// MaxCount is the most that a count beside an opening rating may be.
const MaxCount = 10_000_000

// CheckOpening refuses what cannot be a standing from an earlier list.
func CheckOpening(s rating.Standing) error {
	return fault.Join(CheckRating("rating", s.Rating), fault.Between("experience", s.Experience, 0, MaxCount),
		fault.Between("wins", s.Wins, 0, MaxCount), fault.Between("losses", s.Losses, 0, MaxCount))
}

// EndOfDay is the first instant after a date on a club's clocks. It is zero for no date.
func EndOfDay(field, date string, club Club) (Instant, error) {
	if date == "" {
		return Instant{}, nil
	}
	day := wallclock.Midnight(date, time.UTC)
	if day.Year() < 1900 {
		return Instant{}, fault.Invalid(field, "error.bad_day")
	}
	return At(wallclock.In(day.AddDate(0, 0, 1), club.Zone())), nil
}

// CheckStake refuses what cannot be a stake or a fee.
func CheckStake(field string, points int64) error {
	return fault.Between(field, points, 0, ledger.MaxStake)
}
