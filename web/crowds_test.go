package web_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/testkit"
)

func TestGuestsShareAPageInTheirLanguageAndNobodyElseDoes(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Ownername").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	for _, path := range []string{club.Path + "/leaderboard", club.Path + "/leaderboard/embed", cup, cup + "/find", cup + "/wall"} {
		Contains(t, visit(t, s, club.Client, "en").get(path).html, `lang="en"`)
		Contains(t, visit(t, s, s.Guest(), "ru").get(path).html, `<html lang="ru"`)
		Eventually(t, "reusing "+path, func() bool {
			first, before := visit(t, s, s.Guest(), "en").get(path), s.Env.DB.Statements()
			return visit(t, s, s.Guest(), "en").get(path).html == first.html && s.Env.DB.Statements() == before
		})
		page := visit(t, s, s.Guest(), "en").get(path).html
		Contains(t, page, `<html lang="en"`)
		Equal(t, "another's name on "+path, strings.Contains(page, `href="/account"`), false)
	}
	Contains(t, visit(t, s, club.Client, "en").get(cup).html, "Ownername")
}
