package fault

import (
	"slices"
	"strings"
)

// OneOf refuses a field that holds none of its choices.
func OneOf[S ~string](field string, choices ...S) error {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return Invalid(field, "error.one_of", "Choices", strings.Join(words, ", "))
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
		return Invalid(field, "error.between", "Min", least, "Max", most)
	}
	return nil
}
