package club

import (
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// slugFor proposes a club's address from its name. It is empty for a script that
// it cannot spell, and the founder is then asked for one.
func slugFor(name string) string {
	spelt := strings.NewReplacer("'", "", "’", "").Replace(usertext.Latin(name))
	slug := strings.Join(strings.FieldsFunc(spelt, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	return strings.TrimRight(slug[:min(len(slug), model.MaxSlug)], "-")
}
