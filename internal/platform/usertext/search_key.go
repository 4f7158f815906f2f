package usertext

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// sounds has the several ways in which Latin letters spell one Russian sound, and the letters that carry no separate accent.
	// A c may be к or ц, so all three become k, and ч becomes kh.
	sounds = strings.NewReplacer("shch", "sh", "sch", "sh", "tch", "kh", "chr", "kr", "kh", "h", "ts", "k", "tz", "k", "c", "k", "q", "k", "ph", "f", "x", "ks",
		"dzh", "i", "dj", "i", "ou", "u", "w", "v", "y", "i", "j", "i", "ı", "i", "і", "i", "ї", "i", "є", "e", "ł", "l", "ø", "o", "ß", "s")
	// breaths drops an h that is no part of ч, ш or ж. Russian often has nothing for it, as in Cohen, Hakob and Arthur.
	breaths = strings.NewReplacer("kh", "kh", "sh", "sh", "zh", "zh", "h", "")
	// softVowels has the spellings of е and ё.
	softVowels = strings.NewReplacer("ie", "e", "io", "e")
)

// SearchKey is a name as the site's search sees it: Фёдор, Fyodor and FEDOR are one. Its words are parted by single spaces.
// Tournaments and cities store it, so a change needs a migration.
func SearchKey(text string) string {
	words := strings.FieldsFunc(breaths.Replace(softVowels.Replace(sounds.Replace(Latin(text)))), func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	letters := slices.DeleteFunc([]rune(strings.Join(words, " ")), func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters = slices.CompactFunc(letters, func(a, b rune) bool { return a == b && !unicode.IsDigit(a) })
	return strings.TrimSpace(string(letters))
}
