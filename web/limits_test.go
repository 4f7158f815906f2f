package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAnAccountStartsOnlySoManyClubs(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		founder, admin := s.Account("Founder"), s.Admin()
		var club *Club
		for i := range 10 {
			club = founder.Club(fmt.Sprint("club-", i))
		}
		another := Object{"slug": "another", "name": "Another"}
		Contains(t, founder.Refused(409, "limit_reached", "POST /clubs", another).String("detail"), "Clubs started: at most 10")

		club.Member("Heir", "owner")
		club.Do("DELETE "+club.Path+"/members/"+founder.AccountID, nil)
		founder.Refused(409, "limit_reached", "POST /clubs", another)

		limits := "/accounts/" + founder.AccountID + "/limits"
		founder.Refused(403, "needs_admin", "PUT "+limits+"/clubs", Object{"max": 11})
		Equal(t, "raising it", visit(t, s, admin, "en").post("/admin"+limits, "clubs", "11", "tokens", "100").status, http.StatusOK)
		founder.Do("POST /clubs", another)
		Equal(t, "the limit", founder.Items(limits)[0].Value, any(Object{"name": "clubs", "used": 11.0, "max": 11.0, "usual": 10.0}))

		admin.Do("PUT "+limits+"/tokens", Object{"max": 1})
		founder.Refused(409, "limit_reached", "POST /me/tokens", Object{"label": "Second"})
		for i := range 11 {
			admin.Club(fmt.Sprint("official-", i))
		}
	})
}

func TestEachLimitOfAClubHoldsUntilItIsRaised(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, admin := s.Account("Owner").Club("ararat", "Anna", "Boris"), s.Admin()
		cup := club.Cup(0, nil)
		for i, attempt := range []struct {
			limit, path string
			body        any
		}{
			{"players", club.Path + "/players", Object{"name": "Carl"}},
			{"players", cup + "/entries", Object{"name": "Dana"}},
			{"players", club.Path + "/imports/players", []byte("Egor")},
			{"results", club.Path + "/matches", club.Friendly("Anna", "Boris", nil)},
			{"results", club.Path + "/imports/results", []byte("date,winner,loser,length\n2026-01-01,Anna,Boris,5\n")},
			{"postings", club.Path + "/postings", Object{"kind": "transfer", "from_id": club.Players["Anna"], "amount": 5}},
			{"tournaments", club.Path + "/tournaments", Object{"name": "Cup", "variant": "short", "format": "swiss", "match_length": 3}},
			{"tournaments", club.Path + "/ladders", Object{"name": "Ladder"}},
			{"events", club.Path + "/events", Object{"name": "Night", "starts_at": "2026-03-10T19:00"}},
			{"events", club.Path + "/series", Object{"name": "Nights", "schedule": "0 19 * * 4"}},
			{"series", club.Path + "/series", Object{"name": "Nights", "schedule": "0 19 * * 5"}},
			{"leagues", club.Path + "/leagues", Object{"name": "League"}},
			{"seasons", club.Path + "/seasons", Object{"name": "Season", "first_date": "2026-01-01", "last_date": "2026-12-31"}},
			{"invitations", club.Path + "/invitations", nil},
		} {
			used := func() int {
				for _, limit := range club.Items(club.Path + "/limits") {
					if limit.String("name") == attempt.limit {
						return int(limit.Number("used"))
					}
				}
				return -1
			}
			before := used()
			admin.Do("PUT "+club.Path+"/limits/"+attempt.limit, Object{"max": before})
			club.Refused(409, "limit_reached", "POST "+attempt.path, attempt.body)
			Equal(t, fmt.Sprint("used after refusal ", i), used(), before)
			admin.Do("PUT "+club.Path+"/limits/"+attempt.limit, Object{"max": 1000})
			club.Do("POST "+attempt.path, attempt.body)
			Equal(t, fmt.Sprint("whether attempt ", i, " is counted"), used() > before, true)
		}
	})
}

func TestAClubAboveItsLimitGoesOn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, admin := s.Account("Owner").Club("ararat", "Anna", "Boris"), s.Admin()
		Equal(t, "the owner's raising it", visit(t, s, club.Client, "en").post(club.Path+"/limits", "players", "30000").status, http.StatusForbidden)
		Equal(t, "nonsense", visit(t, s, admin, "en").post(club.Path+"/limits", "players", "many").status, http.StatusUnprocessableEntity)
		visit(t, s, admin, "en").post(club.Path+"/limits", "players", "2")
		Contains(t, visit(t, s, club.Client, "ru").get(club.Path+"/limits").text(), "3 из 2")

		club.Refused(409, "limit_reached", "POST "+club.Path+"/players", Object{"name": "Carl"})
		club.Play("Anna", "Boris", nil)
		club.Do("POST "+club.Cup(0, nil)+"/entries", Object{"name": "Anna"})
		club.Member("Newcomer", "member")
		admin.Do("POST "+club.Path+"/players", Object{"name": "Carl"})
		Equal(t, "the roster", club.Items(club.Path+"/players").Strings("name"), strings.Fields("Anna Boris Carl Newcomer Owner"))
	})
}

func TestTheFrontPageHasTheClubsThatPlayedLast(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		yerevan, zurich, hidden := owner.Club("yerevan", "A", "B"), owner.Club("zurich", "A", "B"), owner.Club("hidden", "A", "B")
		hidden.Do("PATCH "+hidden.Path, Object{"admission": "private"})
		for _, club := range []*Club{yerevan, zurich, hidden} {
			s.Clock.Advance(time.Hour)
			club.Play("A", "B", nil)
		}
		for i := range 7 {
			s.Clock.Advance(time.Hour)
			owner.Club(fmt.Sprint("aaa-", i))
		}
		Equal(t, "the order", s.Guest().Items("/clubs?order=played&limit=3").Strings("slug"), []string{"zurich", "yerevan", "aaa-0"})
		_, afterZurich, _ := strings.Cut(visit(t, s, s.Guest(), "en").get("/").text(), "Club zurich")
		Contains(t, afterZurich, "Club yerevan")
	})
}

func TestTheHomePageHasOnePageOfTournamentsWithOnesOwnFirst(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		member := club.Member("Member", "member")
		var cups []string
		for i := range 14 {
			s.Clock.Advance(time.Minute)
			cups = append(cups, club.Cup(1, Object{"name": fmt.Sprintf("Cup %02d", i)}))
		}
		member.Do("POST "+cups[12]+"/entries", nil)
		member.Do("POST "+cups[13]+"/entries", nil)
		club.Do("POST "+cups[13]+"/start", nil)

		first := member.Get("/me/agenda?limit=3")
		Equal(t, "the first page", first.List("items").Strings("tournament.name"), []string{"Cup 13", "Cup 12", "Cup 00"})
		Equal(t, "the second", member.Items("/me/agenda?limit=2&cursor="+first.String("next")).Strings("tournament.name"), []string{"Cup 01", "Cup 02"})
		home := visit(t, s, member, "en").get("/").text()
		Contains(t, home, "Cup 13", "Cup 07", "?page=2")
		Equal(t, "whether the eleventh is there", strings.Contains(home, "Cup 08"), false)
		Contains(t, visit(t, s, member, "en").get("/?page=2").text(), "Cup 08", "Cup 11")
	})
}

func TestMembersAreListedByTheirPresentNicknames(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		club.Member("Boris", "member")
		club.Member("Vera", "director")
		anna.Do("PATCH /me", Object{"nick": "Zoya"})
		Equal(t, "the members", club.Items(club.Path+"/members").Strings("nick"), strings.Fields("Owner Vera Boris Zoya"))
	})
}
