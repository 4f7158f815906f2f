package web_test

import (
	"html"
	"regexp"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestAGuestPlaysTheComputerAndOpensTheReview(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	tab := browser.Open(t, browser.Phone, "ru").Visit(s.URL).Press("Короткие нарды").Sees("Компьютер (2)")
	playOut(func() { s.Wait(time.Second) }, tab)
	tab.Press("Разобрать матч").Sees("Оценено ходов: 0")
	s.Wait(0)
	const position = `[...document.querySelectorAll(".pieces [data-id]")].map((p) => p.getAttribute("transform")).sort().join()`
	made := browser.Await[string](tab.Sees("PR ходов").Sees("шансы в партии 1").Press("Следующая ошибка").Sees("сыграно"), position)
	tab.Press("Показать лучший ход").SeesIn(".caption", "Лучший ход")
	if browser.Await[string](tab, position) == made {
		t.Error("the best play leaves the board as the error did")
	}
}

func TestAHintIsGivenAndTakenWithoutScripts(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "en")
	Contains(t, v.get("/play/computer?variant=long").html, `value="long" selected`)
	Contains(t, v.post("/play/computer", "variant", "long", "length", "1", "level", "9").text(), "A level is from 1 to 5")
	board := v.post("/play/computer", "variant", "short", "length", "3", "level", "5").uri
	next := regexp.MustCompile(`(?s)name="seq" value="(\d+)".*?value="(\{[^"]*(?:ready|roll)&#34;[^"]*)"`)
	ask, advised := regexp.MustCompile(`\?hint=\d+`), regexp.MustCompile(`(?s)id="as-advised".*?name="seq" value="(\d+)".*?value="(\{[^"]*)"`)
	for range 6 {
		page, form := v.get(board).html, next
		if hint := ask.FindString(page); hint != "" {
			page, form = v.get(board+hint).html, advised
		}
		if found := form.FindStringSubmatch(page); found != nil {
			Equal(t, "status", v.post(board, "do", "act", "seq", found[1], "action", html.UnescapeString(found[2])).status, 200)
		} else if form == advised {
			t.Fatal("the hint is not on the page")
		}
		s.Wait(time.Second)
	}
	Contains(t, v.get(board).text(), "Computer (5)")
	if seq := s.Guest().Get("/matches/" + board[len("/play/"):] + "/state").Number("seq"); seq < 5 {
		t.Errorf("only %v actions were made", seq)
	}
}
