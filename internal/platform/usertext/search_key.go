package usertext

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// sounds has the several ways in which Latin letters spell one Russian sound, and the letters that carry no separate accent.
	sounds = strings.NewReplacer("shch", "sh", "sch", "sh", "tch", "ch", "kh", "h", "ts", "c", "tz", "c", "ph", "f", "ck", "k", "x", "ks", "w", "v", "y", "i", "j", "i",
		"ı", "i", "і", "i", "ї", "i", "є", "e", "ł", "l", "ø", "o", "ß", "s")
	// softVowels has the spellings of е and ё.
	softVowels = strings.NewReplacer("ie", "e", "io", "e")
)

// SearchKey is a name as the site's search sees it: Фёдор, Fyodor and FEDOR are one. Its words are parted by single spaces.
// Tournaments and cities store it, so a change needs a migration.
func SearchKey(text string) string {
	words := strings.FieldsFunc(softVowels.Replace(sounds.Replace(Latin(text))), func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	letters := slices.DeleteFunc([]rune(strings.Join(words, " ")), func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters = slices.CompactFunc(letters, func(a, b rune) bool { return a == b && !unicode.IsDigit(a) })
	return strings.TrimSpace(string(letters))
}
