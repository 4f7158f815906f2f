package api_test

import (
	"fmt"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// The second site is another instance: it shares nothing with the first but the database.
func TestAReusedLeaderboardIsNeverOutOfDate(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, other := s.Account("Owner").Club("ararat", "Anna", "Boris"), NewSite(t, s.Source)
		member, board := club.Member("Member", "member"), club.Path+"/leaderboard"
		AtOnce(5, func(reader int) {
			for wins := range 30 {
				if reader > 0 {
					other.Guest().Get(board)
					continue
				}
				club.Play("Anna", "Boris", nil)
				Equal(t, "wins", other.Guest().Items(board)[0].Number("wins"), float64(wins+1))
			}
		})

		there := other.Guest().With("Authorization", "Bearer "+member.Token)
		there.Get(board)
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		there.Get(board)
		other.Guest().Refused(404, "no_club", "GET "+board, nil)
		member.Do("DELETE /me/tokens/"+member.Items("/me/tokens")[0].ID(), nil)
		there.Refused(401, "bad_token", "GET "+board, nil)
	})
}

// On PostgreSQL the other tests' commits would count as changes.
func TestCrowdedRoutesAreReadOnceWhileNothingChanges(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.StartedCup(4, nil)
	for _, path := range []string{club.Path + "/leaderboard", cup, cup + "/matches", cup + "/standings"} {
		Eventually(t, "reusing "+path, func() bool {
			first, before := s.Guest().Do("GET "+path, nil), s.Env.DB.Statements()
			second := s.Guest().Do("GET "+path, nil)
			return s.Env.DB.Statements() == before && second.Text == first.Text && second.Header.Get("X-Request-Id") != first.Header.Get("X-Request-Id")
		})
	}
}

func TestAResultIsAnsweredAsItIsThenRead(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		for i, format := range []string{"single-elimination", "double-elimination", "consolation", "round-robin", "groups", "swiss", "swiss-lives"} {
			club := owner.Club(format)
			cup := club.StartedCup(6, Object{"format": format, "tables": i % 2 * 2})
			for open := true; open; {
				matches := append(club.Items(cup+"/matches?state=playing"), club.Ready(cup)...)
				if open = len(matches) > 0; open {
					answered := club.Do("POST "+ResultOf(matches[0]), WonBy(matches[0], len(matches)%2))
					Equal(t, format, answered.Value, club.Get("/matches/"+matches[0].ID()).Value)
				}
			}
		}
	})
}

func TestEveryPageOfALeaderboardRanksAsTheWholeDoes(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C", "D", "E", "F", "G", "H")
		for _, pair := range []string{"AB", "CD", "EF", "GH", "AB"} {
			club.Play(pair[:1], pair[1:], nil)
		}
		for size := 1; size <= 8; size++ {
			var ranks []int
			for cursor := ""; len(ranks) == 0 || cursor != ""; {
				page := club.Get(fmt.Sprint(club.Path, "/leaderboard?limit=", size, "&cursor=", cursor))
				ranks, cursor = append(ranks, page.List("items").Ints("rank")...), page.String("next")
			}
			Equal(t, fmt.Sprint("by ", size), ranks, []int{1, 2, 2, 2, 5, 5, 5, 8})
		}
	})
}
