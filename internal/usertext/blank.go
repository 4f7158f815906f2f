package usertext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Blanker gives a function that puts … in place of each of the names, where it stands as whole words
// in any case. A name of one or two letters could be anything, and is left.
func Blanker(names []string) func(string) string {
	var patterns []string
	for _, name := range slices.SortedFunc(slices.Values(names), func(a, b string) int { return len(b) - len(a) }) {
		if utf8.RuneCountInString(Key(name)) > 2 {
			patterns = append(patterns, strings.NewReplacer(" ", `[\s\pZ]+`, "е", "[её]", "ё", "[её]").Replace(regexp.QuoteMeta(strings.ToLower(name))))
		}
	}
	if patterns == nil {
		return func(text string) string { return text }
	}
	pattern := regexp.MustCompile("(?i)" + strings.Join(patterns, "|"))
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return func(text string) string {
		for _, at := range slices.Backward(pattern.FindAllStringIndex(text, -1)) {
			if !inWord(utf8.DecodeLastRuneInString(text[:at[0]])) && !inWord(utf8.DecodeRuneInString(text[at[1]:])) {
				text = text[:at[0]] + "…" + text[at[1]:]
			}
		}
		return text
	}
}

// Orders gives a name as it is, and with its first or its last word moved to the other end.
func Orders(name string) []string {
	words := strings.Fields(name)
	orders := []string{name}
	for _, cut := range []int{1, len(words) - 1} {
		if len(words) > 1 {
			orders = append(orders, strings.Join(slices.Concat(words[cut:], words[:cut]), " "))
		}
	}
	return slices.Compact(orders)
}

// Words are the runs of letters in a name, less any remark in brackets.
func Words(name string) []string {
	name, _, _ = strings.Cut(name, "(")
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}
