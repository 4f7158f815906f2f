package step

import (
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// CheckVariant refuses a key that names no variant.
func CheckVariant(v engine.Variant) error {
	if v.Valid() {
		return nil
	}
	return OneOf("variant", engine.Variants()...)
}

// OneOf refuses a field that holds none of its choices.
func OneOf[S ~string](field string, choices ...S) error {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return fault.Invalid(field, "error.one_of", "Choices", strings.Join(words, ", "))
}

// Among refuses a value that is none of a field's choices.
func Among[S ~string](field string, value S, choices ...S) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return OneOf(field, choices...)
}

// Between refuses a number outside a range.
func Between[N int | int64](field string, n, least, most N) error {
	if n < least || n > most {
		return fault.Invalid(field, "error.between", "Min", least, "Max", most)
	}
	return nil
}

// CheckLength refuses what cannot be the length of a match.
func CheckLength(field string, length int) error { return Between(field, length, 1, cube.MaxLength) }

// ParseTime reads a time as [wallclock.Parse] does. Empty text is the zero instant.
func ParseTime(field, text string, club model.Club) (model.Instant, error) {
	if text == "" {
		return model.Instant{}, nil
	}
	t, ok := wallclock.Parse(text, club.Zone())
	if !ok || t.Year() < 1900 || t.Year() > 2200 {
		return model.Instant{}, fault.Invalid(field, "error.bad_time")
	}
	return model.At(t), nil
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

const maxRequestKey = 200

// RequestKey checks an Idempotency-Key, and gives it as it is stored: apart from other callers' keys.
func (tx *Tx) RequestKey(key string) (string, error) {
	key, err := usertext.Paragraphs("Idempotency-Key", key, maxRequestKey)
	if key == "" || err != nil {
		return "", err
	}
	return string(tx.Caller.Account.ID) + " " + key, nil
}

// Latest is the last time at which a match can be said to have been played. A day's
// grace lets a date without a time, which means noon, be entered in the morning.
func Latest(now time.Time) time.Time { return now.Add(24 * time.Hour) }

// CheckRating refuses what cannot be a starting or an opening rating.
func CheckRating(field string, rating float64) error {
	if rating >= spreadsheet.MinRating && rating <= spreadsheet.MaxRating {
		return nil
	}
	return fault.Invalid(field, "error.between", "Min", spreadsheet.MinRating, "Max", spreadsheet.MaxRating)
}

// EndOfDay is the first instant after a date on a club's clocks. It is zero for no date.
func EndOfDay(field, date string, club model.Club) (model.Instant, error) {
	if date == "" {
		return model.Instant{}, nil
	}
	day := wallclock.Midnight(date, time.UTC)
	if day.Year() < 1900 {
		return model.Instant{}, fault.Invalid(field, "error.bad_day")
	}
	return model.At(wallclock.In(day.AddDate(0, 0, 1), club.Zone())), nil
}
