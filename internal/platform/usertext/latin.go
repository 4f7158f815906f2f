package usertext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	cyrillic = []rune("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
	latin    = strings.Split("a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya", ",")
)

// Latin is text in lower case, with Russian spelt in Latin letters and accents dropped.
func Latin(text string) string {
	var spelt strings.Builder
	for _, r := range strings.ToLower(norm.NFC.String(text)) {
		if r < utf8.RuneSelf {
			spelt.WriteRune(r)
		} else if i := slices.Index(cyrillic, r); i >= 0 {
			spelt.WriteString(latin[i])
		} else {
			spelt.WriteRune([]rune(norm.NFD.String(string(r)))[0])
		}
	}
	return spelt.String()
}
