package api_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const crowd = 8

// statuses sends a request from many goroutines at once, and counts the answers.
func statuses(send func(i int) Reply) map[int]int {
	replies := make([]Reply, crowd)
	AtOnce(crowd, func(i int) { replies[i] = send(i) })
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}

func TestSimultaneousRequestsActOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna := s.Account("Owner").Club("ararat"), s.Account("Anna")
		cup := club.Cup(2, nil)
		once := map[int]int{201: 1, 200: crowd - 1}

		Equal(t, "joins", statuses(func(int) Reply { return anna.Send("POST "+cup+"/entries", Object{}) }), once)
		Equal(t, "walk-ins", statuses(func(int) Reply { return club.Send("POST "+cup+"/entries", Object{"name": "New"}) }), once)
		Equal(t, "starts", statuses(func(int) Reply { return club.Send("POST "+cup+"/start", nil) }), map[int]int{200: crowd})
		Equal(t, "matches drawn", len(club.Items(cup+"/matches")), 3)

		semi := club.Ready(cup)[0]
		Equal(t, "rival results", statuses(func(i int) Reply { return club.Send("POST "+ResultOf(semi), WonBy(semi, i%2)) }),
			map[int]int{200: crowd / 2, 409: crowd / 2})
		Equal(t, "experience", club.Items(club.Path+"/leaderboard").Ints("experience"), []int{7, 7})

		keyed, record := club.With("Idempotency-Key", "k1"), "POST "+club.Path+"/matches"
		Equal(t, "friendlies", statuses(func(int) Reply { return keyed.Send(record, club.Friendly("P1", "P2", nil)) }), once)
		keyed.Refused(409, "request_key_used", record, club.Friendly("P2", "P1", nil))

		table := []byte("date,winner,loser,length\n2026-01-01,X,Y,5\n")
		Equal(t, "imports", statuses(func(int) Reply { return club.Send("POST "+club.Path+"/imports/results", table) }),
			map[int]int{201: 1, 409: crowd - 1})
	})
}

func TestSimultaneousResultsChainTheirRatings(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cups := []string{club.Cup(8, nil), club.Cup(8, nil)}
		var matches List
		for _, cup := range cups {
			club.Do("POST "+cup+"/start", nil)
			matches = append(matches, club.Ready(cup)...)
		}
		old := club.Play("P1", "P2", Object{"played_at": "2026-01-01"})

		AtOnce(3*crowd, func(i int) {
			var reply Reply
			switch match, other := matches[i/3], fmt.Sprint("P", 2+i%7); {
			case i%3 == 0:
				reply = club.Send("POST "+ResultOf(match), WonBy(match, 0))
			case i%3 == 1:
				reply = club.Send("POST "+club.Path+"/matches", club.Friendly("P1", other, Object{"played_at": fmt.Sprintf("2026-02-%02d", i)}))
			case i%2 == 0:
				reply = club.Send("PUT "+old+"/result", Object{"winner_id": club.Players["P2"]})
			default:
				reply = club.Send("PATCH "+club.Path, Object{"rating": Object{"start": 1400 + i}})
			}
			Equal(t, reply.Text, reply.Status/100, 2)
		})

		for name, line := range club.Board() {
			rating := club.Get(club.Path).Number("rating.start")
			for _, step := range slices.Backward(club.RatingSteps(name)) {
				Equal(t, name+" brings the last rating to the next match", step[0], rating)
				rating = step[1]
			}
			Equal(t, name+" on the leaderboard", line["rating"], any(rating))
		}
		Equal(t, "semi-finals ready", len(club.Ready(cups[0]))+len(club.Ready(cups[1])), 4)
	})
}

func TestTheSameTableSentTwiceAtOnceIsStoredOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		AtOnce(4, func(int) {
			club.Send("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-02-02,Boris,Алёна,7\n2026-02-01,алена,Boris,5\n2026-02-01,Алена,Boris,5\n2026-02-01,Vera,Алёна,3\n"))
		})
		Equal(t, "results and players", [2]int{len(club.Items(club.Path + "/matches")), len(club.Items(club.Path + "/players"))}, [2]int{4, 4})
	})
}

func TestResetLinkWorksOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		guest, admin := s.Guest(), s.Admin()
		old := s.SignedIn(guest.Do("POST /accounts", SignUpRequest("anna")))
		use := func() Object {
			return Object{"secret": admin.Do("POST /accounts/"+old.AccountID+"/links", nil).String("secret"), "password": "new password"}
		}
		expired := use()
		s.Clock.Advance(73 * time.Hour)
		guest.Refused(404, "bad_link", "POST /password-resets", expired)
		replaced, reset := use(), use()
		guest.Refused(404, "bad_link", "POST /password-resets", replaced)
		guest.With("Authorization", fmt.Sprint("Bearer ", reset["secret"])).Refused(401, "bad_token", "GET /me", nil)

		Equal(t, "uses", statuses(func(int) Reply { return guest.Send("POST /password-resets", reset) }), map[int]int{201: 1, 404: crowd - 1})
		old.Refused(401, "bad_token", "GET /me", nil)

		session := s.SignedIn(guest.Do("POST /sessions", Object{"login": "anna", "password": "new password"}))
		session.Refused(422, "wrong_password", "PUT /me/password", Object{"current_password": "six and five", "password": "third password"})
		session.Do("PUT /me/password", Object{"current_password": "new password", "password": "third password"})
		guest.Do("POST /sessions", Object{"login": "anna", "password": "third password"})
	})
}
