// Package similar guesses whether two names are one person's, written differently.
package similar

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Name is a name made ready for comparing.
type Name struct {
	words          []string
	joined, digits string
	// letters has a bit for each letter of the name, and wordLetters the same for each word.
	letters     uint32
	wordLetters []uint32
}

func lettersOf(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] % 32)
	}
	return set
}

// Spellings that sound the same, once they are in Latin letters.
var sounds = strings.NewReplacer("kh", "h", "ph", "f", "x", "ks", "w", "v", "ck", "k", "ye", "e", "yo", "e", "y", "i", "j", "i")

// Of prepares a name.
func Of(name string) (n Name) {
	letters := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			n.digits += string(r)
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r):
			return r
		}
		return ' '
	}, usertext.Latin(name))
	for word := range strings.FieldsSeq(letters) {
		n.words = append(n.words, string(slices.Compact([]rune(sounds.Replace(word)))))
	}
	n.joined = strings.Join(n.words, "")
	n.letters, n.wordLetters = lettersOf(n.joined), lo.Map(n.words, func(s string, _ int) uint32 { return lettersOf(s) })
	return n
}

// MayBeLike is a quick test for going through many names: [Name.Like] is false wherever this is. Names that
// are alike share a word, or all their letters, but for one slip. That changes at most two letters of the set.
func (n *Name) MayBeLike(other *Name) bool {
	for _, word := range n.wordLetters {
		if bits.OnesCount32(word&^other.letters) > 1 {
			continue
		}
		for _, candidate := range other.wordLetters {
			if bits.OnesCount32(word^candidate) <= 2 {
				return true
			}
		}
	}
	return bits.OnesCount32(n.letters^other.letters) <= 2
}

// Like allows for another order of words, initials, a missing word, a slip of one letter and
// another alphabet. Names with different numbers in them are never alike.
func (n Name) Like(other Name) bool {
	if n.digits != other.digits && n.digits != "" && other.digits != "" || n.joined == "" {
		return false
	}
	if len(n.words) > len(other.words) {
		n, other = other, n
	}
	if len(n.words) == 1 && nearly(n.joined, other.joined) {
		return true
	}
	var used uint64
	whole := false
	for _, word := range n.words {
		find := func(fits func(a, b string) bool) int {
			for i, candidate := range other.words {
				if used&(1<<i) == 0 && fits(word, candidate) {
					return i
				}
			}
			return -1
		}
		i := find(nearly)
		if whole = whole || i >= 0 && len(word) > 2; i < 0 {
			i = find(initial)
		}
		if i < 0 {
			return false
		}
		used |= 1 << i
	}
	return whole
}

func initial(a, b string) bool {
	return len(a) <= 2 && strings.HasPrefix(b, a) || len(b) <= 2 && strings.HasPrefix(a, b)
}

// nearly allows a word of five letters or more to have one added, changed or out of place.
func nearly(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if a == b || len(a) < 5 || len(a)-len(b) > 1 {
		return a == b
	}
	for b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) > len(b) {
		return a[1:] == b
	}
	return a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}
