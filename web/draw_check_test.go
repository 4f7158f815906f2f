package web_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAGuestChecksTheDrawFromThePages(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(6, Object{"draw": "random"})
	v := visit(t, s, s.Guest(), "en")
	codes := func() (found []string) {
		for _, code := range regexp.MustCompile(`<code>(\w+)</code>`).FindAllStringSubmatch(v.get(cup+"/lots").html, -1) {
			found = append(found, code[1])
		}
		return found
	}
	digest := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

	promised := codes()
	club.Do("POST "+cup+"/start", nil)
	Contains(t, v.get(cup).html, `href="`+cup+`/lots"`)
	seed := codes()[1]
	Equal(t, "shown before the draw", promised, []string{digest(seed)})

	names := club.Items(cup + "/entries").Strings("name")
	Equal(t, "entries", len(names), 6)
	lots := make([]string, len(names))
	for i := range lots {
		lots[i] = digest(fmt.Sprint(seed, ":", i+1))
	}
	order := slices.Sorted(slices.Values(lots))
	for i, name := range names {
		Contains(t, v.get(cup+"/lots").text(), fmt.Sprintf("%s</a></th><td>%d</td><td>%[2]d</td>", name, slices.Index(order, lots[i])+1))
	}
}
