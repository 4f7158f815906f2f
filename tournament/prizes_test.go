package tournament_test

import (
	"fmt"
	"maps"
	"math"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

// placed names entries a, b, c and so on, in draw order.
func placed(places ...int) (standings []tournament.Standing) {
	for i, place := range places {
		standings = append(standings, tournament.Standing{Entry: tournament.Entry(rune('a' + i)), Place: place})
	}
	return standings
}

func overall(percents ...int) (prizes []tournament.Prize) {
	for i, percent := range percents {
		prizes = append(prizes, tournament.Prize{Section: tournament.Overall, Place: i + 1, Percent: float64(percent)})
	}
	return prizes
}

func TestPayouts(t *testing.T) {
	type paid = map[tournament.Entry]int64
	for name, c := range map[string]struct {
		pot    int64
		prizes []tournament.Prize
		places []int
		want   paid
	}{
		"no prizes":                  {7, nil, []int{2, 1}, paid{"b": 7}},
		"the remainder":              {130, overall(50, 25, 25), []int{1, 2, 3}, paid{"a": 66, "b": 32, "c": 32}},
		"a place nobody took":        {100, overall(50, 30, 20), []int{1, 2}, paid{"a": 70, "b": 30}},
		"a tie past the last prize":  {100, overall(50, 25, 25), []int{3, 1, 3, 2}, paid{"a": 13, "b": 50, "c": 12, "d": 25}},
		"a tie for first":            {101, overall(70, 30), []int{1, 1, 1}, paid{"a": 34, "b": 34, "c": 33}},
		"places count among members": {30, overall(60, 40), []int{9, 5, 12}, paid{"a": 12, "b": 18}},
		"the largest pot":            {math.MaxInt64, overall(50, 50), []int{1, 1}, paid{"a": 1 << 62, "b": 1<<62 - 1}},
	} {
		if got := tournament.Payouts(c.pot, c.prizes, map[string][]tournament.Standing{tournament.Overall: placed(c.places...)}); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func ExamplePayouts() {
	prizes := append(overall(50, 25), tournament.Prize{Section: "consolation", Place: 1, Percent: 25})
	fmt.Println(tournament.Payouts(130, prizes, map[string][]tournament.Standing{
		tournament.Overall: {{Entry: "Anna", Place: 1}, {Entry: "Boris", Place: 2}, {Entry: "Vera", Place: 3}},
		"consolation":      {{Entry: "Vera", Place: 1}},
	}))
	// Output: map[Anna:66 Boris:32 Vera:32]
}
