package web_test

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestAPlayerUploadsAMatchOpensItsWorstErrorAndPractisesIt(t *testing.T) {
	t.Parallel()
	s, file := NewSite(t, SQLite(t)), filepath.Join(t.TempDir(), "final.mat")
	Check(t, os.WriteFile(file, []byte("1 point match\nGame 1\nBoris : 0      Анна : 0\n1) 65: 24/13      31: 6/2\n2) 65: 24/13    65: 24/18 13/8\n"), 0o600))
	phone := openAs(t, s.URL, s.Account("Anna"), browser.Phone, "ru").Visit(s.URL).PressIn(".bottom", "Учёба").Press("Мои матчи")
	phone.Choose(file).Press("Загрузить").Sees("Добавлено матчей: 1").Press("Анна").Press("Это я").Sees("Осталось: 1")
	s.Wait(0)
	phone.Sees("Ходы шашками").Press("Boris — Анна").Press("Худшая ошибка").SeesIn(".caption", "31: 6/2")
	phone.Press("Открыть на доске анализа").Sees("Белые играют").SeesIn(".choices", "8/5 6/5")

	phone.PressIn(".bottom", "Учёба").Press("Тренировка").Sees("Как сыграть").Press("6/2").Sees("Лучше всего: 8/5 6/5").Sees("в матче")
	phone.Press("Посмотреть в матче").SeesIn(".caption", "31: 6/2")
}

func TestAPositionIsSetUpByTouchRolledOutAndPlayedOn(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	phone := browser.Open(t, browser.Phone, "en").Visit(s.URL + "/study/board")
	place := func(n string) [2]float64 {
		return browser.Await[[2]float64](phone, `(() => {
			scrollTo(0, 0);
			const box = document.querySelector("[data-place='" + %s + "']").getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		})()`, n)
	}
	tap := func(places string) {
		for n := range strings.FieldsSeq(places) {
			phone.Point(place(n), place(n))
		}
	}
	checkers := func() string { return browser.Await[string](phone, `document.getElementById("position").value`) }
	browser.Await[bool](phone, `!!document.querySelector(".zones .movable")`)
	tap("13 10")
	phone.Point(place("1"), place("10"))
	Equal(t, "after a move and a hit", checkers(), "bar:1,24:2,13:4,8:3,6:5/24:1,15:1,13:5,8:3,6:5")
	phone.Press("Clear the board")
	tap("0 6 6 5 13 100 19 19 20 12")
	Equal(t, "after setting them out", checkers(), "13:1,6:2,5:1/13:1,6:2,5:1")

	phone.Press("Analyse").Sees("White to throw").Sees("Double, take").Press("Roll it out").SeesIn("#rollout", "Games played out for each: 324")
	phone.Type("XGID, GNU Backgammon ID or link", Opening+"\r").Sees("White to play").Press("Roll it out").SeesIn("#rollout", "±")
	browser.Await[bool](phone, `document.querySelector("#rollout progress[value]").checkVisibility()`)
	phone.Press("Stop").Sees("Roll it out").Press("Cube and score")
	browser.Await[bool](phone, `document.getElementById("position").checkVisibility()`)
	Equal(t, "a rollout that was stopped", browser.Await[string](phone, `document.querySelector("#rollout th[scope=row]").textContent`), "8/5 6/5")
	phone.Press("Play on as White").Sees("Hint")
}

func TestAPositionHasAPictureAndItsRefusalsKeepTheForm(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "en")
	const query = "?position=bar:1,6:7/6:1&dice=21&cube=2&owner=top"
	Contains(t, v.get("/study/board"+query).html, `og:image" content="`+s.URL+"/study/board.png?")
	picture, err := png.Decode(strings.NewReader(v.get("/study/board.png" + query).html))
	Check(t, err)
	Equal(t, "its width", picture.Bounds().Dx(), 796)

	Contains(t, v.get("/study/board"+query+"&id=XGID=-b--").text(), "The XGID is cut short", `value="bar:1,6:7/6:1"`)
	refused := v.get("/study/board" + query + "&length=3&top=3")
	Equal(t, "a score that cannot be", refused.status, 422)
	Contains(t, refused.text(), "That score has already ended the match.", `value="bar:1,6:7/6:1"`)
}
