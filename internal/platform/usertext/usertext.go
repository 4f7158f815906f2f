// Package usertext tidies, checks and compares the text that people type.
package usertext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// Limits, in characters.
const (
	MaxName  = 80
	MaxAbout = 2000
)

// Tidy composes accents, drops invisible marks and reduces every run of white
// space to one plain space.
func Tidy(s string) string {
	if simple(s) && !strings.Contains(" "+s+" ", "  ") {
		return s
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(dropInvisible, s)), " "))
}

// simple reports whether text is plain English or Russian, which needs none of Unicode's tables.
func simple(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return (r < ' ' || r > '~') && (r < 'А' || r > 'я') && r != 'ё' && r != 'Ё' })
}

// dropInvisible keeps the two joiners, which emoji and Persian need.
func dropInvisible(r rune) rune {
	if unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r) {
		return -1
	}
	return r
}

// Key is what nicknames and keywords are compared by: it ignores case, spacing, ё/е, the dots after
// initials and the width of letters. Any string gives a key that both databases accept.
func Key(s string) string {
	folded := strings.ToLower(s)
	if !simple(s) {
		folded = cases.Fold().String(norm.NFKC.String(Tidy(s)))
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'ё':
			return 'е'
		case r == ' ' || r == '.' || unicode.IsControl(r) || unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, folded)
}

// Excerpt is as much of any text as a message can quote, on one line.
func Excerpt(s string) string { return Clip(s, MaxName) }

// Clip is any text on one line that both databases accept, cut to a limit.
func Clip(s string, limit int) string {
	runes := []rune(Tidy(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s[:min(len(s), 8*limit)])))
	if len(runes) > limit {
		return strings.TrimSpace(string(runes[:limit-1])) + "…"
	}
	return string(runes)
}

// Name tidies one line of text that must not be empty.
func Name(field, s string, limit int) (string, error) {
	name := Tidy(s)
	if err := check(field, name, limit); err != nil {
		return "", err
	}
	if Key(name) == "" {
		return "", fault.Invalid(field, "error.empty")
	}
	return name, nil
}

// Paragraphs checks text that may be empty and keeps its line breaks.
func Paragraphs(field, s string, limit int) (string, error) {
	text := strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s))
	return text, check(field, text, limit)
}

// check refuses what PostgreSQL cannot store, and text that a wrong encoding
// has already damaged.
func check(field, s string, limit int) error {
	if utf8.RuneCountInString(s) > limit {
		return fault.Invalid(field, "error.too_long", "Count", limit)
	}
	for _, r := range s {
		if r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return fault.Invalid(field, "error.unreadable_text")
		}
	}
	return nil
}
