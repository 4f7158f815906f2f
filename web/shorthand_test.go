package web_test

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

// drawnInOrder starts a tournament whose draw follows the names.
func drawnInOrder(club *Club, settings Object, names ...string) string {
	settings["draw"] = "manual"
	cup := club.Cup(0, settings)
	for _, name := range names {
		club.Players[name] = club.Do("POST "+cup+"/entries", Object{"name": name}).String("player_id")
	}
	club.Do("PUT "+cup+"/seeding", Object{"entry_ids": club.Items(cup + "/entries").Strings("id")})
	club.Do("POST "+cup+"/start", nil)
	return cup
}

// understood is the part of the desk that answers a typed line.
func understood(v *visitor, cup, line string) string {
	_, part, _ := strings.Cut(v.get(cup+"/desk?shorthand="+url.QueryEscape(line)).html, `id="understood"`)
	part, _, _ = strings.Cut(part, `id="matches"`)
	return part
}

var hiddenInput = regexp.MustCompile(`<input type="hidden" name="([^"]+)" value="([^"]*)"`)

// hiddenIn lists the hidden fields of some HTML, as names and values by turns.
func hiddenIn(part string) (fields []string) {
	for _, found := range hiddenInput.FindAllStringSubmatch(part, -1) {
		fields = append(fields, found[1], html.UnescapeString(found[2]))
	}
	return fields
}

func TestATypedResultIsUsedWholeOrRefused(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := drawnInOrder(club, Object{"format": "swiss"},
		"Ann", "Anna Orlova", "Пётр Ёлкин", "Agent 7", "Boris Ivanov", "Carl", "Ivo", "Ivo2", "Jean-Luc Picard", "Vera", "Ivan Ivanov")
	v := visit(t, s, club.Client, "en")
	for line, want := range map[string]string{
		"ann 3":           "Ann beat Anna Orlova (7–3)",
		"orlova anna 7:0": "Anna Orlova beat Ann (7–0)",
		"елк пе":          "Пётр Ёлкин beat Agent 7 (no score)",
		"agent 7":         "Agent 7 beat Пётр Ёлкин (no score)",
		"agent 7 2":       "Agent 7 beat Пётр Ёлкин (7–2)",
		"ivo 2":           "Ivo beat Ivo2 (7–2)",
		"ver -":           "Vera beat Jean-Luc Picard (walkover)",
		"luc 7–6":         "Jean-Luc Picard beat Vera (7–6)",
		"ivan ivanov 1":   "Ivan Ivanov is not playing now",
		"ivanov 1":        "That fits Boris Ivanov, Ivan Ivanov",
		"an 3":            "That fits Ann, Anna Orlova",
		"boris boris 1":   "Nobody in this tournament is called “boris boris”",
		"carl boris 1":    "Nobody in this tournament",
		"carl 7 3":        "Nobody in this tournament",
		"carl - 3":        "Nobody in this tournament",
		"carl-":           "Nobody in this tournament",
		"carl 7-3-1":      "Nobody in this tournament",
		"carl 3.5":        "Nobody in this tournament",
		"carl 5-3":        "the winner has 7, not 5",
		"carl 9-3":        "the winner has 7, not 9",
		"carl 4-7":        "reads as a loss",
		"carl 7":          "the match is to 7",
	} {
		answer := html.UnescapeString(understood(v, cup, line))
		Contains(t, answer, want)
		Equal(t, line+" can be saved", strings.Contains(answer, "<form"), strings.Contains(want, " beat "))
	}
	Equal(t, "results stored", len(club.Items(cup+"/matches?state=finished")), 0)
}

func TestTheSameLineNeverDecidesTheNextMatch(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := drawnInOrder(club, Object{}, "Ann", "Boris", "Carl")
	v := visit(t, s, club.Client, "en")
	states := func() []string { return club.Items(cup + "/matches").Strings("state") }

	first, second := hiddenIn(understood(v, cup, "bor 3")), hiddenIn(understood(v, cup, "bor 3"))
	Contains(t, v.post(cup+"/desk", first...).text(), "Saved: Boris beat Carl (7–3)")
	v.post(cup+"/desk", first...)
	v.post(cup+"/desk", second...)
	Contains(t, understood(v, cup, "bor 3"), "has just been entered")
	Contains(t, understood(v, cup, "boris"), "has just been entered")
	Equal(t, "matches", states(), []string{"bye", "finished", "ready"})

	// Somebody else may have entered the result with another score.
	Contains(t, understood(visit(t, s, s.Admin(), "en"), cup, "bor 4"), "has just been entered")
	s.Clock.Advance(time.Hour)
	Contains(t, understood(v, cup, "bor 3"), "Boris beat Ann (7–3)", "Final")
}

func TestAResultIsNotSavedForAnotherOpponentOrWithoutItsButton(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := drawnInOrder(club, Object{"format": "swiss"}, "Ann", "Boris", "Carl", "Dina")
	v, entries := visit(t, s, club.Client, "en"), club.Items(cup+"/entries").Strings("id")
	shown := hiddenIn(understood(v, cup, "ann 3"))
	Equal(t, "without a score's button", v.post(cup+"/desk", shown[:len(shown)-2]...).status, 422)
	v.post(cup+"/swap", "one", entries[1], "other", entries[2])
	Contains(t, v.post(cup+"/desk", shown...).text(), "That match has other players now")
	Equal(t, "results stored", len(club.Items(cup+"/matches?state=finished")), 0)
}

func TestAWinnerWithSeveralOpenMatchesIsAskedWhich(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := drawnInOrder(club, Object{"format": "round-robin", "round_mode": "window"}, "Ann", "Boris", "Carl")
	answer := understood(visit(t, s, club.Client, "en"), cup, "ann 3")
	Contains(t, answer, "Ann beat Boris", "Ann beat Carl")
	Equal(t, "Enter saves one", strings.Contains(answer, "autofocus"), false)
}

func TestResultByKeysInABrowser(t *testing.T) {
	s := NewSite(t, SQLite(t))
	director, club := foundClub(t, s), s.Admin().Club("other")
	cup := drawnInOrder(club, Object{"format": "swiss", "manual_rounds": true}, "Boris Ivanov", "Carl", "Dina", "Elif", "Ivan Ivanov")
	stored := func() int { return len(club.Items(cup + "/matches?state=finished")) }

	director.Visit(s.URL+cup+"/desk").Keys("/ivan ivanov 1\r").SeesIn("#understood", "Ivan Ivanov is not playing now").
		Type("Result by keys", "carl 5-3\r").SeesIn("#understood", "not 5").
		Type("Result by keys", "carl 2\r").SeesIn("#understood", "Carl beat Boris Ivanov (7–2)")
	Equal(t, "stored while it is shown", stored(), 0)
	director.Keys(kb.Escape+kb.Backspace+"3\r").SeesIn("#understood", "(7–3)").Keys("\r").SeesIn(".toast", "Carl beat Boris Ivanov (7–3)").
		Keys("dina -\r").SeesIn("#understood", "Dina beat Elif (walkover)").Keys("\r").SeesIn(".toast", "Dina beat Elif")

	// Between rounds there is nothing to type.
	browser.Await[bool](director, `!document.getElementById("shorthand")`)
	director.Press("Pair round 2").Type("Result by keys", "carl 3\r").SeesIn("#understood", "has just been entered").Keys("\r")
	Equal(t, "stored", stored(), 2)
}
