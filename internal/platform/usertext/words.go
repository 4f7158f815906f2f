package usertext

import (
	"slices"
	"strings"
	"unicode"
)

// NameWords are the keys of the words of a name, in which a hyphen and a dot part words too.
func NameWords(s string) (words []string) {
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-.,", r) }) {
		if key := NameKey(word); key != "" {
			words = append(words, key)
		}
	}
	return words
}

// SameWords reports whether two names have the same words, in any order.
func SameWords(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values(NameWords(a))), slices.Sorted(slices.Values(NameWords(b))))
}

// Abbreviates reports whether each typed word begins a different word of the name, in any order.
// So "iv bo" abbreviates Boris Ivanov, and "ivan ivanov" does not.
func Abbreviates(typed, name string) bool {
	starts, left := NameWords(typed), NameWords(name)
	// The longest prefixes choose first: any word that one of them fits is also fitted by its own shorter prefixes.
	slices.SortFunc(starts, func(a, b string) int { return len(b) - len(a) })
	for _, start := range starts {
		i := slices.IndexFunc(left, func(word string) bool { return strings.HasPrefix(word, start) })
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return len(starts) > 0
}
