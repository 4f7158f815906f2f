package web_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestAnOfficerImportsAndLinksAndAGuestOpensAPersonsPoints(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat", "Anna Petrova", "Ivanov Sergey")
	f.Affiliate(club)
	file := filepath.Join(t.TempDir(), "register.csv")
	Check(t, os.WriteFile(file, []byte("ФИО;Клуб;Год рождения\nPetrova Anna;ararat;1988\nСергей Иванов;;1957\nСергей Иванов;;1990"), 0o600))

	officer := openAs(t, s.URL, f.Client, browser.Desktop, "en")
	officer.Visit(s.URL+f.Path+"/manage").Press("Import the register").Choose(file).Press("Check the table").Sees("3 players").Press("Import").Press("Link players").
		PressIn("#content", "Link players").Press("1990").PressIn("form.stack", "Link").Sees("Linked: 2")
	Equal(t, "who they are", f.Items(f.Path+club.Path+"/players?linked=true").Ints("person.birth_year"), []int{1988, 1990})

	cup := club.Cup(0, Object{"name": "Весенний кубок"})
	director := openAs(t, s.URL, club.Client, browser.Desktop, "en")
	director.Visit(s.URL+cup).Type("Enter a player", "Серг").Press("No. 2").SeesIn("#entries", "Сергей Иванов")
	club.Do("POST "+cup+"/entries", Object{"name": "Anna Petrova"})
	officer.Visit(s.URL+cup).Press("Not sanctioned").Set("Weight", "3").PressIn("form.card", "Sanction").Sees("weight 3")
	club.Do("POST "+cup+"/start", nil)
	club.PlayByAlphabet(cup)
	f.Do("POST "+f.Own.Path+"/seasons", Object{"name": "Гран-при", "first_date": "2026-01-01", "last_date": "2026-12-31"})
	s.Wait(0)

	browser.Open(t, browser.Phone, "ru").Visit(s.URL + "/clubs").Press("Federation union").Press("Petrova Anna").
		Press("Гран-при").Sees("место: 1 из 2 · за место: 2 · вес 3")
}

func TestALeaguesFormSetsItsConditions(t *testing.T) {
	s := NewSite(t, SQLite(t))
	f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat", "Anna Petrova")
	f.Affiliate(club)
	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "Winter"}).ID()
	director := visit(t, s, club.Client, "en")
	save := director.button(director.get(league+"/edit"), "Save", nil)
	save.fields.Set("needs_number", "on")
	save.fields.Set("max_rating", "1700")
	Contains(t, director.press(save).html, "<b>1700</b>")
	club.Refused(409, "needs_number", "POST "+league+"/players", Object{"player_id": club.Players["Anna Petrova"]})
}

func federationScreens(t *testing.T) (screens []screen) {
	s := NewSite(t, SQLite(t))
	f, club, applicant := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat", "Преображенский Константин", "Sergey Ivanov"), s.Account("Other").Club("sevan")
	f.Do("PATCH "+f.Path, Object{"name": "Федерация нард Армении"})
	f.Affiliate(club)
	applicant.Do("PUT "+f.Path+applicant.Path, nil)
	f.Do("POST "+f.Path+"/imports/register", []byte("ФИО;Клуб;Город;Год рождения;Звание\nКонстантин Преображенский;ararat;Ереван;1957;Мастер (2019-05-01)\nСергей Иванов;;Гюмри;1957;\nСергей Иванов;;;1990;"))
	person, series := f.Register(club, "P1", "P2", "P3")["P1"], club.Thursdays(nil)
	f.Do("POST "+person+"/duplicates", Object{"number": 3})
	cup, asked := club.StartedCup(4, Object{"name": "Весенний кубок", "format": "round-robin"}), club.Cup(0, Object{"needs_dues": true, "category": "under-25"})
	f.Do("PUT "+cup+"/sanction", Object{"weight": 3})
	club.Do("PUT "+asked+"/sanction", nil)
	club.PlayByAlphabet(cup)
	season := "/seasons/" + f.Do("POST "+f.Own.Path+"/seasons", Object{"name": "Гран-при", "first_date": "2026-01-01", "last_date": "2026-12-31", "scheme": "matches"}).ID()
	s.Wait(time.Minute)

	add := func(name string, as *Client, path string) {
		screens = append(screens, screen{name: "federation: " + name, site: s, as: as, path: path})
	}
	add("the list", s.Guest(), f.Path)
	add("a person", f.Client, person)
	add("suggestions", f.Client, f.Path+club.Path)
	add("links", f.Client, f.Path+club.Path+"?linked")
	add("a new rule", f.Client, f.Path+"/rules?club=ararat")
	add("clubs", f.Client, f.Path+"/clubs")
	add("weights", f.Client, season+"/tournaments")
	add("a duplicate", f.Client, person+"/edit")
	if *everyLook {
		add("points", s.Guest(), season)
		add("a season's settings", f.Client, season+"/edit")
		add("conditions", club.Client, asked+"/edit")
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "Зимняя лига", "tournament": Object{"needs_dues": true, "max_rating": 1700}}).ID()
		add("a league", s.Guest(), league)
		add("a league's conditions", club.Client, league+"/edit")
		add("the search", s.Guest(), "/search?q=ivanov")
		add("a series", club.Client, series+"/edit")
		add("a sanction", f.Client, asked+"/sanction")
		add("a tournament", s.Guest(), cup)
		add("a club's side", club.Client, club.Path+"/federation")
		for _, page := range []string{"/manage", "/waiting", "/champions", "/people", cup} {
			add(page[:min(len(page), 12)], f.Client, f.Path+page)
		}
	}
	return screens
}
