package results_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestRepairingAnOldResultEqualsTheRightHistory(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		history := func(slug string, pairs ...string) (club *Club, first string) {
			club = owner.Club(slug, "Lena", "Milo", "Nuri", "Orla")
			for i, pair := range pairs {
				winner, loser, _ := strings.Cut(pair, ">")
				if match := club.Play(winner, loser, nil); i == 0 {
					first = match
				}
			}
			return club, first
		}
		club, first := history("wrong", "Lena>Milo", "Milo>Nuri", "Nuri>Orla")

		club.Do("PUT "+first+"/result", Object{"winner_id": club.Players["Milo"]})
		reversed, _ := history("reversed", "Milo>Lena", "Milo>Nuri", "Nuri>Orla")
		Equal(t, "after reversing", club.Board(), reversed.Board())

		club.Do("DELETE "+first+"/result", nil)
		without, _ := history("without", "Milo>Nuri", "Nuri>Orla")
		Equal(t, "after deleting", club.Board(), without.Board())
		club.Refused(404, "no_match", "GET "+first, nil)
	})
}

// Whatever is done to a club's results, its ratings, and those stored with each
// match, are exactly those of a club that entered the final history in order.
func TestAnyChangesEqualAReplayFromTheStart(t *testing.T) {
	type played struct {
		path, winner, loser string
		day, length         int
		walkover            bool
	}
	names := strings.Fields("A B C D E F")
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		for seed := range uint64(3) {
			random := rand.New(rand.NewPCG(seed, 1))
			club := owner.Club(fmt.Sprint("changed", seed), names...)
			result := func(c *Club, p played) Object {
				return Object{"winner_id": c.Players[p.winner], "walkover": p.walkover}
			}
			date := func(p played) string {
				return time.Date(2026, time.January, p.day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			}
			play := func(c *Club, p played) string {
				return c.Play(p.winner, p.loser, Object{"length": p.length, "played_at": date(p), "result": result(c, p)})
			}

			var history []played // in the order entered, which breaks ties between dates
			formula := Object{"start": 1500, "ramp": true}
			for range 60 {
				switch action, i := random.IntN(10), random.IntN(max(len(history), 1)); {
				case action < 5 || len(history) == 0:
					pair := random.Perm(len(names))
					p := played{winner: names[pair[0]], loser: names[pair[1]], day: 1 + random.IntN(8), length: 1 + random.IntN(40)}
					p.path = play(club, p)
					history = append(history, p)
				case action < 8:
					p := &history[i]
					p.winner, p.loser, p.walkover = p.loser, p.winner, random.IntN(4) == 0
					correction := result(club, *p)
					if action == 7 {
						p.day = 1 + random.IntN(8)
						correction["played_at"] = date(*p)
					}
					club.Do("PUT "+p.path+"/result", correction)
				case action == 8:
					club.Do("DELETE "+history[i].path+"/result", nil)
					history = slices.Delete(history, i, i+1)
				default:
					formula = Object{"start": 1000 + random.IntN(1000), "ramp": random.IntN(2) == 0}
					club.Do("PATCH "+club.Path, Object{"rating": formula})
				}
			}

			clean := owner.Club(fmt.Sprint("clean", seed), names...)
			clean.Do("PATCH "+clean.Path, Object{"rating": formula})
			slices.SortStableFunc(history, func(a, b played) int { return a.day - b.day })
			for _, p := range history {
				play(clean, p)
			}
			Equal(t, "leaderboard", club.Board(), clean.Board())
			for _, name := range names {
				Equal(t, "the steps of "+name, club.RatingSteps(name), clean.RatingSteps(name))
			}
		}
	})
}

func TestDeletingThePlayersLastMatchShowsTheOneBefore(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B", "C")
		club.Play("A", "B", Object{"played_at": "2026-03-01"})
		before := club.Board()
		Equal(t, "a date alone is noon at the club", before["A"]["last_played_at"], any("2026-03-01T08:00:00Z"))
		Equal(t, "two newcomers to 5", fmt.Sprintf("%.3f", before["A"]["last_change"]), "22.137")
		club.Do("DELETE "+club.Play("C", "A", nil)+"/result", nil)
		Equal(t, "leaderboard", club.Board(), before)
	})
}

// playedFour is a finished knockout of four, in which the first side always won.
func playedFour(s *Site) (club *Club, cup string, semi, final JSON) {
	club = s.Account("Owner").Club("ararat")
	cup = club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	club.PlayOut(cup)
	matches := club.Items(cup + "/matches")
	return club, cup, matches[0], matches[2]
}

func TestCorrectingWhatLaterMatchesDependOn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, cup, semi, final := playedFour(s)
		before := club.Board()
		correction := WonBy(semi, 1)
		refusal := club.Refused(409, "dependents", "PUT "+ResultOf(semi), correction)
		Equal(t, "the matches in the way", refusal.At("match_ids"), any([]any{final.ID()}))
		Contains(t, refusal.String("detail"), final.String("sides.0.name"), final.String("sides.1.name"))
		club.Refused(409, "dependents", "DELETE "+ResultOf(semi), nil)
		Equal(t, "ratings after the refusals", club.Board(), before)

		correction["dependents"] = "replay"
		club.Do("PUT "+ResultOf(semi), correction)
		Equal(t, "state", club.Get(cup).String("state"), "running")
		Equal(t, "the new finalist", club.Ready(cup).Strings("sides.0.player_id"), []string{semi.String("sides.1.player_id")})
		Equal(t, "placings while it runs again", len(club.Items("/players/"+final.String("winner_id")+"/placings")), 0)
		voided := club.Items(club.Path + "/matches")[0]
		Equal(t, "the old final", []any{voided.At("flight"), voided.At("rated"), voided.At("winner_id")}, []any{nil, true, final.At("winner_id")})

		club.PlayOut(cup)
		Equal(t, "winner", club.Get(cup).String("winner_id"), semi.String("sides.1.player_id"))
	})
}

func TestCorrectingTheRecordOnly(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, cup, semi, final := playedFour(s)
		correction := WonBy(semi, 1)
		correction["dependents"] = "record-only"
		Equal(t, "marked", club.Do("PUT "+ResultOf(semi), correction).At("record_only"), any(true))
		Equal(t, "winner", club.Get(cup).String("winner_id"), final.String("winner_id"))
		Equal(t, "the champion's rated losses", club.Board()[final.String("sides.0.name")]["losses"], any(1.0))
	})
}

func TestCorrectingAndDeletingAFinal(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, cup, _, final := playedFour(s)
		s.Clock.Advance(time.Hour)
		corrected := club.Do("PUT "+ResultOf(final), WonBy(final, 1))
		Equal(t, "its time", corrected.String("played_at"), final.String("played_at"))
		Equal(t, "winner", club.Get(cup).String("winner_id"), final.String("sides.1.player_id"))

		club.Do("DELETE "+ResultOf(final), nil)
		Equal(t, "ready again", club.Ready(cup).Strings("id"), []string{final.ID()})
		Equal(t, "experience", club.Items(club.Path+"/leaderboard").Ints("experience"), []int{7, 7, 7, 7})
		club.Refused(409, "no_result_yet", "PUT "+ResultOf(final), WonBy(final, 1))
	})
}
