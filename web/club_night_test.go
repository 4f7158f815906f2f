package web_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
	"github.com/zaryclub/zary/scheduler"
)

// foundClub takes a director from the first-run link to a new club's page.
func foundClub(t *testing.T, s *Site) *browser.Tab {
	t.Helper()
	director := browser.Open(t, browser.Desktop, "en")
	secret, err := accounts.New(s.Env).OfferSetup(s.Operator())
	Check(t, err)
	director.Visit(s.URL+"/setup/"+secret).
		Type("nickname", "Anahit").Type("E-mail", "anahit@example.com").Type("Password", "six and five").
		Press("I accept").Press("Create the administrator").Sees("What now?")
	return director.Press("Start a club").Type("Club's name", "Нарды на Арбате").Set("Time zone", "Europe/Moscow").
		Press("Start a club").Sees("The club is ready")
}

func TestAClubNightThroughThePages(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director := foundClub(t, s)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { scheduler.Run(ctx, s.Env, s.Log) })
	t.Cleanup(func() { stop(); running.Wait() })

	// One field finds a player of the roster, or makes one.
	director.Press("Players").Type("Player's name", "Борис Орлов\r").Sees("is in the roster").Press("Overview")
	director.Press("New tournament").Type("Tournament's name", "Thursday Cup").Type("Match length", "5").
		Set("Make the draw by itself", "2026-03-05T19:00").Press("Open entries").Sees("Entries are open")
	director.Type("Enter a player", "орл").Press("Борис Орлов").Sees("Борис Орлов is entered.")
	director.Type("Enter a player", "Vera\r").Sees("Vera is entered, as a new player")
	director.Type("Enter a player", "Gleb\r").Sees("Entered: 3")
	invitation := browser.Await[string](director, `document.getElementById("invitation").value`)

	// A stranger's two screens. The desk learns of it without losing what is being typed.
	director.Type("Enter a player", "half a na")
	stranger := browser.Open(t, browser.Phone, "ru").Visit(invitation)
	stranger.Type("Имя или ник", "Тимур").Type("Электронная почта", "timur@example.com").Type("Пароль", "шеш-беш 65").
		Press("Я принимаю").Press("Зарегистрироваться и записаться").Sees("Вы в турнире.")
	director.SeesIn("#entries", "Тимур")
	Equal(t, "the desk's field", browser.Await[string](director, `document.getElementById("name").value`), "half a na")

	// From here to the end of his match the director's page is never loaded again.
	browser.Await[bool](director, `window.loadedOnce = true`)
	s.Clock.Advance(time.Hour)
	director.SeesIn("#bracket", "Тимур")
	stranger.Press("Внести результат").Press("По партиям")
	const his = `[aria-label="Победа: Тимур"]`
	stranger.PressIn("fieldset", "2").PressIn(his, "Марс").Sees("Партия Кроуфорда")
	stranger.PressIn(his, "Ойн").Sees("Матч окончен").Press("Сохранить результат").Sees("Соперник ещё не известен")
	director.SeesIn("#bracket", "Тимур beat")
	Equal(t, "the page is the one first loaded", browser.Await[string](director, `String(window.loadedOnce)`), "true")

	director.PressIn("#now", "Result").Press("5–3").Press("Save the result").Sees("Saved:")
	stranger.Press("Внести результат").PressIn(his, "5–4").Press("Сохранить результат").SeesIn(".won", "Тимур")
	director.SeesIn(".won", "Тимур")

	director.Press("Нарды на Арбате").Press("Ratings").SeesIn("#board tbody tr", "Тимур").SeesIn("#board tbody tr", "1544")
	director.Press("Тимур")
	Contains(t, browser.Await[string](director, `document.querySelector(".chart")?.ariaLabel`), "from 1500 to 1544")
}
