package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestUploadingAndReplayingAMatch(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director := foundClub(t, s)
	file := filepath.Join(t.TempDir(), "match.mat")
	Check(t, os.WriteFile(file, []byte(Transcript("white", "black")), 0o600))

	director.Press("Enter a friendly").Type("One player", "Anna").Type("The other player", "Boris").Type("Match length", "3\r").
		Sees("New in the roster").Press("From a file").Sees("zary checks every move").Choose(file).Press("Upload").
		Sees("Who is “white”").Press("Boris").Press("Upload").Sees("Anna beat Boris (3–1)")

	director.Press("Replay the match").SeesIn(".caption", "Game 1 begins").SeesIn("[data-part=seat-1]", "pips 167")
	browser.Await[bool](director, `window.loadedOnce = true`)
	director.Keys(kb.ArrowRight).SeesIn(".caption", "65: 24/13").SeesIn("[data-part=seat-1]", "pips 156")
	Equal(t, "dice", browser.Await[int](director, `document.querySelectorAll(".board .die .mark").length`), 11)
	director.Drag(".board", 0.8, 0.8).SeesIn(".caption", "31: 8/5 6/5")
	director.Drag(".board", 0.4, 0.1).SeesIn(".caption", "21: 13/11 6/5")
	director.Drag(".board", 0.2, 0.2).SeesIn(".caption", "31: 8/5 6/5")
	director.PressIn(".moves", "doubles").SeesIn(".board .cube.offered", "2")
	director.Keys(kb.End).SeesIn(".caption", "Boris wins 1 point.").SeesIn("[data-part=seat-0]", "1 of 3")
	Equal(t, "checkers", browser.Await[int](director, `document.querySelectorAll(".board [data-id]:not(.cube)").length`), 30)
	Equal(t, "the page is the one first loaded", browser.Await[string](director, `String(window.loadedOnce)`), "true")

	director.Keys(kb.ArrowRight).SeesIn(".caption", "Game 2 begins")
	director.Keys(kb.End).SeesIn(".caption", "Boris resigns. Anna wins 3 points. That is the match.")
}
