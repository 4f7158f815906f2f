package federations_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/checks"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestTheListAlwaysEndsEqualToAReplayFromTheStart(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) {
				f := NewRandomFederation(s.Account("Officer"), seed)
				for step := range 240 {
					s.Clock.Advance(time.Hour)
					if f.Step(); step%3 == 0 || step > 200 {
						s.Wait(0)
						Equal(t, fmt.Sprint("the list after step ", step), f.Ratings(""), f.Replayed())
					}
				}
				Equal(t, "the kinds of change made", len(f.Done), 10)
			})
		})
	}
}

// played has two of a club play a match that counts, which the first wins.
func played(f *Federation, club *Club, winner, loser string, length int) {
	cup := club.Cup(0, Object{"match_length": length})
	for _, id := range club.IDs(winner, loser) {
		club.Do("POST "+cup+"/entries", Object{"player_id": id})
	}
	f.Do("PUT "+cup+"/sanction", nil)
	club.Do("POST "+cup+"/start", nil)
	club.Do("POST "+ResultOf(club.Ready(cup)[0]), Object{"winner_id": club.Players[winner]})
}

func names(c *Client, path string) string { return strings.Join(c.Items(path).Strings("name"), " ") }

func TestTheSameMatchesWaitAmongFewTournamentsAndAmongMany(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat")
		f.Affiliate(club)
		waiting := func() []string { return f.Items(f.Path + "/waiting-matches").Strings("winner.name") }
		Equal(t, "with nothing sanctioned", len(waiting()), 0)
		f.Register(club, "Anna", "Dina")
		for _, pair := range [][2]string{{"Anna", "Boris"}, {"Anna", "Dina"}, {"Carl", "Dina"}} {
			played(f, club, pair[0], pair[1], 5)
			s.Clock.Advance(time.Minute)
		}
		Equal(t, "among few", waiting(), []string{"Carl", "Anna"})
		for range 100 {
			f.Own.Cup(0, nil)
		}
		Equal(t, "among many", waiting(), []string{"Carl", "Anna"})
	})
}

func TestTheDanishFormulaAndAMatchThatWaits(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat")
		f.Affiliate(club)
		f.Do("PATCH "+f.Path, Object{"rating": Object{"formula": "danish"}})
		anna := f.Register(club, "Anna")["Anna"]
		f.Do("PUT "+anna+"/opening", Object{"rating": 1100})
		played(f, club, "Anna", "Boris", 9)
		s.Wait(0)
		Equal(t, "the list", lo.Values(f.Ratings("")), []float64{1100})
		Equal(t, "who waits", f.Items(f.Path+"/waiting-matches").Strings("loser.name"), []string{"Boris"})

		f.Register(club, "Boris")
		s.Wait(0)
		Equal(t, "the gain", math.Round(100*f.Items(f.Path + "/leaderboard")[0].Number("last_change")), 373)
		Equal(t, "the loser", math.Round(100*f.Items(f.Path + "/leaderboard")[1].Number("rating")), 99627)
		Equal(t, "who waits now", len(f.Items(f.Path+"/waiting-matches")), 0)
		Equal(t, "the history", f.Get(anna).Number("ratings.0.steps.0.before"), 1100)

		club.Do("DELETE "+club.Path+"?confirm=ararat", nil)
		s.Wait(0)
		Equal(t, "the list without the club", lo.Values(f.Ratings("")), []float64{1100})
		f.Do("DELETE "+f.Own.Path+"?confirm=union", nil)
		s.Wait(0)
		Equal(t, "the people left", s.Count("people"), 0)
	})
}

func TestTheListIsFilteredSearchedAndReadAsOfADate(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club, other := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat"), s.Account("Other").Club("sevan")
		f.Affiliate(club)
		f.Affiliate(other)
		people := f.Register(club, "Анна", "Boris", "Carl")
		f.Do("PATCH "+people["Анна"], Object{"sex": "female", "birth_year": 2002, "city": "Ереван"})
		f.Do("PATCH "+people["Boris"], Object{"club": "sevan", "birth_year": 1966})
		f.Do("PATCH "+people["Carl"], Object{"birth_year": 2001})
		played(f, club, "Boris", "Анна", 7)
		s.Wait(400 * 24 * time.Hour)
		played(f, club, "Carl", "Boris", 25)
		s.Wait(0)

		list := f.Path + "/leaderboard?"
		for query, want := range map[string]string{
			"": "Carl Boris Анна", "active=true": "Carl Boris", "as_of=2026-03-05": "Boris Анна", "as_of=2026-03-04": "", "established=true": "",
			"club=sevan": "Boris", "city=Erevan": "Анна", "category=women": "Анна", "category=over-60": "Boris", "q=anna": "Анна", "q=3": "Carl", "q=%25": "",
		} {
			Equal(t, query, names(s.Guest(), list+query), want)
		}
		Equal(t, "the rank of one who is sought", s.Guest().Items(list+"q=anna").Ints("rank"), []int{3})
		Equal(t, "the rank within a filter", s.Guest().Items(list+"club=sevan").Ints("rank"), []int{1})
		Equal(t, "the record on that day", s.Guest().Items(list+"as_of=2026-03-05").Ints("experience"), []int{7, 7})
		s.Guest().Refused(422, "one_of", "GET "+list+"category=under-26", nil)
		Equal(t, "any age, for an officer", names(f.Client, list+"category=under-26"), "Анна")
	})
}

func TestCheckFindsAWrongRating(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := s.Account("Officer").Federation("union")
		f.Register(f.Own, "Anna", "Boris")
		played(f, f.Own, "Anna", "Boris", 5)
		s.Wait(0)
		s.Exec("UPDATE federation_ratings SET wins = wins + 1")
		report, err := checks.All(s.Operator(), s.Env)
		Check(t, err)
		Equal(t, "the differences", len(report.Differences), 2)
		s.Exec("UPDATE federation_ratings SET wins = wins - 1")
	})
}
