package web_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestTheColumnsOfATableWithNoHeaderAreChosenOnAPhone(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	file := filepath.Join(t.TempDir(), "матчи.csv")
	Check(t, os.WriteFile(file, []byte("05.01.2026;Борис;Анна;5\n12.01.2026;Вера;Анна;7\n"), 0o600))

	tab := openAs(t, s.URL, club.Client, browser.Phone, "ru").Visit(s.URL + club.Path + "/import")
	tab.Choose(file).Press("Проверить").SeesIn("#columns", "Заголовок не распознан").SeesIn("#columns", "наше предположение").SeesIn("#columns", "от A до D")
	Equal(t, "the API's words", browser.Await[string](tab, `String(document.body.innerText.includes("columns="))`), "false")
	Equal(t, "our guess", browser.Await[string](tab, `[...document.querySelectorAll(".table-top select")].map((s) => s.value).join()`), "date,winner,loser,length")
	browser.Await[bool](tab, `document.documentElement.scrollWidth <= innerWidth`)

	tab.Set("Столбец B", "loser").Set("Столбец C", "winner").PressIn("#columns", "Проверить").SeesIn(".sample-rows", "Анна, соперник — Борис").SeesIn(".call", "В датах первым читается день.")
	Equal(t, "stored by the preview", len(club.Board()), 0)
	tab.PressIn(".call", "Импортировать")
	browser.Await[bool](tab, `location.pathname.startsWith("/imports/")`)
	Equal(t, "Anna's wins", club.Board()["Анна"]["wins"], 2.0)
}

func TestThePreviewSaysWhatIsNewAndWhatHasChanged(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	const top = "date,winner,loser,length\n2026-01-05,Anna,Boris,5\n"
	club.Do("POST "+club.Path+"/imports/results", []byte(top+"2026-01-12,Carl,Anna,7\n"))

	v, typed := visit(t, s, club.Client, "en"), map[string]string{"text": top + "2026-01-12,Anna,Carl,7\n2026-02-02,Anna,Dina,5"}
	preview := v.press(v.button(v.get(club.Path+"/import"), "Check", typed))
	Contains(t, preview.text(), "New:", "1 match", "they are stored already: 1", "have changed since they were imported: 1", "Stored: Carl beat Anna")
	v.press(v.button(preview, "Import", nil))
	Equal(t, "Anna's wins, with no correction chosen", club.Board()["Anna"]["wins"], 2.0)

	preview = v.press(v.button(v.get(club.Path+"/import"), "Check", typed))
	accept := v.button(preview, "Import", nil)
	accept.fields.Set("changes", "accept")
	v.press(accept)
	Equal(t, "Anna's wins", club.Board()["Anna"]["wins"], 3.0)
}

func TestThePreviewAsksWhichMatchesWithNotesCount(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	owner := s.Account("Owner")
	const table = "date,winner,loser,length,note\n2026-01-05,Anna,Boris,5,Boris overslept\n2026-01-12,Anna,Boris,7,at the lake"
	for lines, experience := range map[string]float64{"2": 7, "": 12} {
		club, v := owner.Club("ararat"+lines), visit(t, s, owner, "en")
		asked := v.press(v.button(v.get(club.Path+"/import"), "Check", map[string]string{"text": table}))
		Contains(t, asked.text(), "Line 2 has the note “Boris overslept”", "Lines that are not to be rated")
		answer := v.button(asked, "Check again", nil)
		answer.fields.Set("unrated_lines", lines)
		v.press(v.button(v.press(answer), "Import", nil))
		Equal(t, "Anna's experience without lines "+lines, club.Board()["Anna"]["experience"], any(experience))
	}
}

func TestApprovingAClaimShowsTheRatingsThatItJoins(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna Petrova", "Boris")
	anya := club.Member("Anya", "member")
	club.Play("Anna Petrova", "Boris", nil)
	club.Play("Boris", "Anya", nil)
	anya.Do("POST "+club.Path+"/applications", Object{"player_id": club.Players["Anna Petrova"]})

	asked := visit(t, s, club.Client, "en").postUnsure(club.Path+"/members", "do", "approve", "account_id", anya.AccountID)
	Contains(t, asked.text(), "will become one player", "1522")
	Equal(t, "players who are rated", len(club.Board()), 3)
}
