package usertext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"
)

// Blanker gives a function that puts … in place of each of the names, where it stands as whole words, however those are
// spelt, and in any grammatical case of Russian. It leaves what is spared, and a name of one or two letters, which could be anything.
func Blanker(names []string, spared func(found string) bool) func(string) string {
	var sought [][]forms
	for _, name := range names {
		if words := lo.Map(wordPattern.FindAllString(name, -1), func(s string, _ int) forms { return formsOf(s) }); utf8.RuneCountInString(NameKey(name)) > 2 && len(words) > 0 {
			sought = append(sought, words)
		}
	}
	slices.SortStableFunc(sought, func(a, b []forms) int { return len(b) - len(a) })
	return func(text string) string {
		places := wordPattern.FindAllStringIndex(text, -1)
		keys := lo.Map(places, func(at []int, _ int) string { return NameKey(text[at[0]:at[1]]) })
		var blanked strings.Builder
		copied := 0
		for i := 0; i < len(keys); i++ {
			found := slices.IndexFunc(sought, func(name []forms) bool {
				end := i + len(name)
				return end <= len(keys) && slices.EqualFunc(name, keys[i:end], func(f forms, key string) bool { return f[key] }) &&
					!sentenceEnd.MatchString(text[places[i][0]:places[end-1][1]])
			})
			if found < 0 {
				continue
			}
			start := places[i][0]
			if i += len(sought[found]) - 1; !spared(text[start:places[i][1]]) {
				blanked.WriteString(text[copied:start] + "…")
				copied = places[i][1]
			}
		}
		return blanked.String() + text[copied:]
	}
}

var (
	wordPattern = regexp.MustCompile(`[\pL\pM\pN]+`)
	sentenceEnd = regexp.MustCompile(`(?:[!?;]|\pL{4}\.)\s`)
)

// forms are the keys of the forms of a word.
type forms map[string]bool

// declensions has the endings that take the place of a Russian name's own. The first whose ending fits is used.
var declensions = []struct{ ending, others string }{
	{"ова", "овой ову"}, {"ева", "евой еву евы еве"}, {"ина", "иной ину ины ине"},
	{"ий", "ия ию ием ии ого ому им ом его ему"}, {"ый", "ого ому ым ом"}, {"ой", "ого ому ым им ом оя ою оем ое"}, {"ая", "ой ую ей аи ае аю аей"},
	{"а", "ы и е у ой ей"}, {"я", "и е ю ей"}, {"й", "я ю ем е"}, {"ь", "я ю ем е и ью"},
	{"ел", "ла лу лом ле ела елу елом еле"}, {"ец", "ца цу цом цем це еца ецу ецом ецем еце"}, {"лев", "льва льву львом льве лева леву левым леве"},
	{"", "а у ом ем ым е"},
}

func formsOf(word string) forms {
	all, word := forms{NameKey(word): true}, strings.ToLower(word)
	if last, _ := utf8.DecodeLastRuneInString(word); !unicode.Is(unicode.Cyrillic, last) || utf8.RuneCountInString(word) < 3 {
		return all
	}
	for _, d := range declensions {
		if stem, fits := strings.CutSuffix(word, d.ending); fits {
			for ending := range strings.FieldsSeq(d.others) {
				all[NameKey(stem+ending)] = true
			}
			break
		}
	}
	return all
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
