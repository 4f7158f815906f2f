package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestARussianSpreadsheetComesInAndANewcomerClaimsAPlayer(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Директор").Club("ararat")
	book, file := excelize.NewFile(), filepath.Join(t.TempDir(), "Клуб.xlsx")
	for i, row := range [][]any{
		{"Клуб «Арарат», зима"}, {}, {"№", "Дата", "Игрок 1", "Игрок 2", "Счёт"},
		{1, "03/02/2026", "Иван Петров", "Алёна Ким", "7:3"}, {2, "04/02/2026", "алена ким", "Иван  Петров", "2:5"},
		{3, "вчера", "Иван Петров", "Глеб", "5:0"}, {4, "05/02/2026", "Глеб", "Ким Алёна", "5:4"},
	} {
		Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	Check(t, book.SaveAs(file))

	director := openAs(t, s.URL, club.Client, browser.Desktop, "ru").Visit(s.URL + club.Path)
	director.Press("Импорт результатов").Sees("Проверить таблицу").Choose(file).Press("Проверить таблицу").Sees("можно прочесть двояко")
	director.Set("03/04", "dmy").Press("Проверить ещё раз").Sees("3 матча").Sees("Строка 6: «вчера» — не дата").Sees("Ким Алёна ≈ Алёна Ким")
	Equal(t, "results before Import is pressed", len(club.Board()), 0)
	director.Press("Пропустить строки с ошибками").PressIn("form[data-upload]", "Импортировать").Sees("Импорт выполнен")
	director.Press("Открыть рейтинг").SeesIn("#board", "Иван Петров")

	newcomer := browser.Open(t, browser.Phone, "ru").Visit(s.URL + club.Path)
	newcomer.Press("Вступить в клуб").Press("Зарегистрироваться").Sees("Я принимаю")
	newcomer.Type("ник", "ivan_petrov").Type("почта", "ivan@example.org").Type("Пароль", "six and five").Press("Я принимаю").Keys("\r")
	newcomer.Sees("Иван Петров").Press("Это я").Sees("Ждём ответа директора")

	director.Visit(s.URL + club.Path).Press("Ждут приёма").Sees("ivan_petrov").Press("Одобрить").Sees("Одобрено")
	newcomer.Sees("В клубе вы").Press("Иван Петров").SeesIn("#rating", "2–0").Sees("Переименовать")
}

func TestALongImportShowsItsProgress(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Director").Club("ararat")
	file := filepath.Join(t.TempDir(), "long.csv")
	Check(t, os.WriteFile(file, []byte("date,winner,loser,length\n"+strings.Repeat("2026-02-01,Anna,Boris,5\n", 5001)), 0o600))
	director := openAs(t, s.URL, club.Client, browser.Desktop, "en").Visit(s.URL + club.Path + "/import")
	director.Choose(file).Press("Check the table").Sees("5001 matches")
	browser.Await[bool](director, `!new MutationObserver(() => sessionStorage.shown = document.querySelector("[data-progress]").textContent)
		.observe(document.querySelector("[data-progress]"), { subtree: true, childList: true })`)
	director.PressIn("form[data-upload]", "Import").Sees("See the leaderboard")
	Contains(t, browser.Await[string](director, "sessionStorage.shown"), "Saving the ratings")
}

func TestAnEmbeddedLeaderboardMayBeFramedAndNothingElse(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna", "Boris")
	club.Play("Anna", "Boris", nil)
	v := visit(t, s, club.Client, "en")
	page, embedded := v.get(club.Path+"/leaderboard"), v.get(club.Path+"/leaderboard/embed?lang=ru&limit=1")
	Contains(t, page.text(), `<iframe src="`+s.URL+club.Path+"/leaderboard/embed?variant=short")
	Contains(t, page.header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
	Contains(t, embedded.header.Get("Content-Security-Policy"), "frame-ancestors *")
	Contains(t, embedded.html, `lang="ru"`, "Anna")
	for _, unwanted := range []string{"Boris", "Owner", "<form", "<script"} {
		Equal(t, unwanted, strings.Contains(embedded.html, unwanted), false)
	}
}

func TestAPlayersTabHasOneGamesMatchesWithTheirArithmetic(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna", "Boris", "Vera")
	club.Do("PUT /players/"+club.Players["Anna"]+"/opening", Object{"rating": 1500, "experience": 185})
	club.Play("Anna", "Boris", Object{"variant": "short", "length": 7})
	club.Play("Anna", "Vera", Object{"variant": "long"})
	text := visit(t, s, club.Client, "en").get("/players/" + club.Players["Anna"] + "?variant=short").text()
	Contains(t, text, "Boris", "185 + 7 = 192", "5 − 192 / 100 = 3.08")
	Equal(t, "the other game's opponent is shown", strings.Contains(text, "Vera"), false)
}

func TestANamesakeIsToldThatTheirRowIsNew(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Ivan", "Anna")
	club.Play("Ivan", "Anna", nil)
	ivan := s.Account("ivan")
	ivan.Do("POST "+club.Path+"/members", nil)
	Contains(t, visit(t, s, ivan, "en").get(club.Path+"/join").text(), "you are a new player, with no results", "This is me")
}

func TestADirectorMergesInvitesAndErasesWithoutJavaScript(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna", "Ana", "Boris")
	club.Play("Ana", "Boris", nil)
	v, anna := visit(t, s, club.Client, "en"), "/players/"+club.Players["Anna"]
	Contains(t, v.get(anna+"/merge?other=Nobody").text(), "roster")
	Contains(t, v.get(anna+"/merge?other=ana").text(), "After the merge", "1522")
	Contains(t, v.post(anna+"/merge", "from", club.Players["Ana"]).text(), "Ana is now part of Anna", "4 × 4.95 × √5 × (1 − 0.500)")
	Contains(t, v.get(anna+"/versus?opponent=Boris&length=9").text(), "Anna has a chance of 53.8%")

	link := regexp.MustCompile(`/invitations/\w+`).FindString(v.post(anna+"/manage", "do", "invite").html)
	stranger := visit(t, s, s.Guest(), "en")
	Contains(t, stranger.post(link, "nick", "ann", "email", "ann@example.org", "password", "six and five", "accept_terms", "on").text(), "You are Anna in this club now")
	Contains(t, stranger.post("/account/data", "confirm", "six and five").text(), "The account has been deleted", "Sign in")
	Contains(t, v.post("/players/"+club.Players["Boris"]+"/erase").text(), "The name has been erased", "Anonymous")
	Contains(t, v.post(club.Path+"/delete", "confirm", "ararat").text(), "The club has been deleted")
}
