package usertext

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// A collator cannot be shared between goroutines, and its buffer takes 4 KB.
type collator struct {
	*collate.Collator
	buffer collate.Buffer
}

var collators = sync.Pool{New: func() any { return &collator{Collator: collate.New(language.Und, collate.Loose)} }}

// NameKey is what the names of players and clubs are compared, searched and sorted by. It ignores case, accents, spacing,
// punctuation and the width of letters. It has a character for each letter's weight in the Unicode collation, so the key of
// a part of a name is a part of the name's key. Stored keys and hashes depend on it, so a change needs a migration.
func NameKey(name string) string {
	words := strings.FieldsFunc(Tidy(name), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || r == '`' || r == '´' || r == 'ʼ'
	})
	for i, word := range words {
		words[i] = asMeant(word)
	}
	c := collators.Get().(*collator)
	defer collators.Put(c)
	c.buffer.Reset()
	weights := c.KeyFromString(&c.buffer, strings.Join(words, ""))

	// A weight takes two bytes or, with the top bit set, three.
	var key strings.Builder
	for len(weights) >= 2 {
		weight, size := rune(weights[0])<<8|rune(weights[1]), 2
		if weight >= 0x8000 {
			weight, size = 0x10000+((weight&0x7fff)<<8|rune(weights[2]))%0x100000, 3
		}
		key.WriteRune(weight)
		weights = weights[size:]
	}
	return key.String()
}

var (
	latinTwins    = []rune("aceopxyëABCEHKMOPTXË")
	cyrillicTwins = []rune("асеорхуёАВСЕНКМОРТХЁ")
)

// asMeant corrects two slips of keyboards: a Latin letter in place of its lookalike in a Cyrillic word, and Turkish ı, whose
// capital is a plain I.
func asMeant(word string) string {
	inCyrillic := strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
	return strings.Map(func(r rune) rune {
		if r == 'ı' {
			return 'i'
		}
		if i := slices.Index(latinTwins, r); i >= 0 && inCyrillic {
			return cyrillicTwins[i]
		}
		return r
	}, word)
}
