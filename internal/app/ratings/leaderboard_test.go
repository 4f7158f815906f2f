package ratings_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const (
	longAgo = "date,winner,loser,length\n2024-06-01,Old,Anna,99\n2024-06-01,Old,Boris,7\n"
	lately  = "2026-02-01,Anna,Boris,5\n2026-02-02,Boris,Anna,7\n2026-02-03,Anna,Boris,5\n2026-02-04,Вера,Boris,1\n"
)

func TestTheLeaderboardIsNarrowed(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		club, then := owner.Club("ararat"), owner.Club("then")
		club.Do("POST "+club.Path+"/imports/results", []byte(longAgo+lately))
		then.Do("POST "+then.Path+"/imports/results", []byte(longAgo))
		ranks := func(query string) string {
			board := club.Items(club.Path + "/leaderboard?" + query)
			return fmt.Sprint(board.Ints("rank"), board.Strings("name"))
		}
		for query, want := range map[string]string{
			"": "[1 2 3 4] [Old Вера Boris Anna]", "active=true": "[1 2 3] [Вера Boris Anna]", "established=true": "[1 2] [Old Anna]",
			"q=ANN": "[4] [Anna]", "q=ANN&active=true": "[3] [Anna]", "q=%25": "[] []", "as_of=2024-05-31": "[] []",
			"as_of=2024-06-01&active=true&q=bor": "[2] [Boris]", "as_of=2030-01-01&active=true": "[1 2 3] [Вера Boris Anna]",
		} {
			Equal(t, query, ranks(query), want)
		}
		for _, row := range club.Items(club.Path + "/leaderboard?as_of=2026-01-31") {
			delete(row.Value.(Object), "player_id")
			Equal(t, "as of a date", row.Value.(Object), then.Board()[row.String("name")])
		}
		club.Refused(422, "bad_day", "GET "+club.Path+"/leaderboard?as_of=yesterday", nil)
	})
}

func TestAPlayersArithmeticAndChances(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		club.Do("POST "+club.Path+"/imports/results", []byte(longAgo+lately))
		anna, near := "/players/"+club.Players["Anna"], func(what string, got, want float64) {
			if math.Abs(got-want) > 1e-9 {
				t.Errorf("%s: got %v, want %v", what, got, want)
			}
		}
		history := club.Items(anna + "/rating-history")
		Equal(t, "matches", len(history), 4)
		for _, step := range history {
			result := map[any]float64{true: 1}[step.At("won")]
			near("a change", 4*step.Number("k")*math.Sqrt(step.Number("length"))*(result-step.Number("chance")), step.Number("after")-step.Number("before"))
		}
		rivals := club.Items(anna + "/opponents")
		Equal(t, "head to head", fmt.Sprint(rivals.Strings("name"), rivals.Ints("wins"), rivals.Ints("losses")), "[Boris Old] [2 0] [1 1]")

		versus := club.Get(anna + "/opponents/" + club.Players["Boris"] + "?length=9")
		near("the chance", versus.Number("chance"), 1/(1+math.Pow(10, 3*(versus.Number("opponent_rating")-versus.Number("rating"))/2000)))
		club.Play("Anna", "Boris", Object{"length": 9})
		near("the promised gain", club.Board()["Anna"]["last_change"].(float64), versus.Number("if_won"))
		club.Refused(422, "between", "GET "+anna+"/opponents/"+club.Players["Boris"]+"?length=0", nil)
	})
}

func TestRatingsStartFromAnOpening(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		list := func(rows string) string {
			return "DELETE /imports/" + club.Do("POST "+club.Path+"/imports/ratings", []byte("name,rating,experience\n"+rows)).ID()
		}
		rating := func() string { return fmt.Sprintf("%.3f", club.Board()["Anna"]["rating"]) }
		match := club.Play("Anna", "Boris", Object{"length": 7})
		undoFirst := list("Anna,1500,400\nBoris,1700,400")
		Equal(t, "1500 beats 1700", rating(), "1506.855")
		undoSecond := list("Anna,1700,400\nBoris,1500,400")
		club.Do("PATCH "+club.Path, Object{"rating": Object{"start": 1000}})
		Equal(t, "1700 beats 1500", rating(), "1703.728")
		club.Do(undoSecond, nil)
		Equal(t, "the earlier list again", rating(), "1506.855")
		club.Do("DELETE "+match+"/result", nil)
		Equal(t, "with no match", rating(), "1500.000")
		club.Play("Anna", "Boris", Object{"length": 7})
		Equal(t, "a match on top", rating(), "1506.855")
		club.Do(undoFirst, nil)
		Equal(t, "with no list", rating(), "1026.087")
	})
}
