package web

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/internal/store"
)

var (
	cyrillic = []rune("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
	latin    = strings.Split("a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya", ",")
)

// slugFor proposes a club's address from its name. It is empty for a script that
// it cannot spell, and the founder is then asked for one.
func slugFor(name string) string {
	var spelt strings.Builder
	for _, r := range strings.ToLower(norm.NFC.String(name)) {
		base := []rune(norm.NFD.String(string(r)))[0]
		switch i := slices.Index(cyrillic, r); {
		case i >= 0:
			spelt.WriteString(latin[i])
		case base < unicode.MaxASCII && (unicode.IsLetter(base) || unicode.IsDigit(base)):
			spelt.WriteRune(base)
		case r != '\'' && r != '’':
			spelt.WriteByte(' ')
		}
	}
	slug := strings.Join(strings.Fields(spelt.String()), "-")
	return strings.TrimRight(slug[:min(len(slug), store.MaxSlug)], "-")
}
