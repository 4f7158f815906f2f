package web_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestADrawsNumbersAreUsedAsTypedOrRefused(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(4, Object{"draw": "manual"})
	v, entries := visit(t, s, club.Client, "en"), club.Items(cup+"/entries").Strings("id")
	for _, second := range []string{"4", "1", "0", "two"} {
		Contains(t, v.post(cup+"/seeding", entries[0], "1", entries[1], second).text(), "Check P2, who has “"+second+"”")
	}
	v.post(cup+"/seeding", entries[0], "2", entries[3], "1")
	Equal(t, "numbers", club.Items(cup+"/entries").Ints("seeding"), []int{2, 0, 0, 1})
}

func TestATypedValueIsNotSwappedForADefault(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Ann")
	v := visit(t, s, club.Client, "en")
	cup := []string{"name", "Cup", "format", "round-robin", "variant", "short", "match_length", "5", "round_mode", "window"}
	Contains(t, v.post(club.Path+"/tournaments/new", append(cup, "window_days", "0")...).html, `id="window_days-fault"`)
	league := []string{"name", "League", "variant", "short", "match_length", "5", "division_size", "8", "auto_start", "on"}
	Contains(t, v.post(club.Path+"/leagues/new", append(league, "promotions", "", "break_days", "")...).html, `id="promotions-fault"`, `id="break_days-fault"`)
	opening := v.post("/players/"+club.Players["Ann"]+"/manage", "do", "opening", "variant", "short", "rating", "", "experience", "300")
	Contains(t, opening.text(), "Give the rating too")
}

func TestANameTypedOverAPickedPlayerWins(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Boris", "Carl")
	v := visit(t, s, club.Member("Ann", "member"), "en")
	// The form comes with Ann picked, and there is no script to clear her id.
	form := append(hiddenIn(v.get(club.Path+"/friendly").html), "variant", "short", "length", "5", "second", "Carl")
	Contains(t, v.post(club.Path+"/friendly", append(form, "first", "Ann")...).uri, "first_id="+club.Players["Ann"])
	form = append(hiddenIn(v.get(club.Path+"/friendly").html), "variant", "short", "length", "5", "second", "Ann")
	Contains(t, v.post(club.Path+"/friendly", append(form, "first", "Boris")...).uri, "first_id="+club.Players["Boris"])
}
