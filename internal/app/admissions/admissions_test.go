package admissions_test

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestANewcomerClaimsTheirName(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Иван Петров", "Анна")
		club.Play("Иван Петров", "Анна", nil)
		ivan, impostor, claim := s.Account("ivan_petrov"), s.Account("Impostor"), Object{"player_id": club.Players["Иван Петров"]}
		Equal(t, "offered", ivan.Items(club.Path+"/claimable-players").Strings("name"), []string{"Иван Петров"})
		cup := club.Cup(0, nil)
		ivan.Do("POST "+cup+"/entries", nil)
		for _, who := range []*Client{ivan, ivan, impostor} {
			Equal(t, "the claim", who.Do("POST "+club.Path+"/applications", claim).String("application.name"), "Иван Петров")
		}
		Equal(t, "the director hears", club.Notices(), []string{"claimed", "claimed"})
		Equal(t, "before approval", club.Get("/players/"+club.Players["Иван Петров"]).At("has_account"), any(false))

		club.Do("POST "+club.Path+"/applications/"+ivan.AccountID+"/approve", nil)
		Equal(t, "his row", ivan.Get(club.Path+"/admission").String("player_id"), club.Players["Иван Петров"])
		Equal(t, "his entry", club.Items(cup+"/entries").Strings("name"), []string{"Иван Петров"})
		club.Refused(409, "player_claimed", "POST "+club.Path+"/applications/"+impostor.AccountID+"/approve", nil)
		club.Do("DELETE "+club.Path+"/applications/"+impostor.AccountID, nil)
		Equal(t, "they hear", append(ivan.Notices(), impostor.Notices()...), []string{"approved", "declined"})

		club.Do("DELETE /merges/"+club.Items(club.Path + "/merges")[0].ID(), nil)
		Equal(t, "a claim undone", club.Get("/players/"+ivan.Get(club.Path+"/admission").String("player_id")).String("name"), "ivan_petrov")
		Equal(t, "a director's own", club.Do("POST "+club.Path+"/applications", claim).String("player_id"), club.Players["Иван Петров"])
	})
}

func TestAClaimWaitsForTheExtraEntryToBeWithdrawn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, ivan := s.Account("Owner").Club("ararat", "Иван Петров"), s.Account("ivan_petrov")
		cup, claim := club.Cup(0, Object{"fee": 10}), Object{"player_id": club.Players["Иван Петров"]}
		club.Do("POST "+cup+"/entries", claim)
		extra := ivan.Do("POST "+cup+"/entries", nil).ID()
		ivan.Do("POST "+club.Path+"/applications", claim)
		approval := "POST " + club.Path + "/applications/" + ivan.AccountID + "/approve"
		Contains(t, club.Refused(409, "claim_conflicts", approval, nil).String("detail"), "withdraw the extra entry")

		club.Do("DELETE "+cup+"/entries/"+extra, nil)
		club.Do(approval, nil)
		Equal(t, "entries", club.Items(cup+"/entries").Strings("name"), []string{"Иван Петров"})
		Equal(t, "one fee", club.Balances(), map[string]int{"Иван Петров": -10})
	})
}

func TestAClubByApproval(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Do("PATCH "+club.Path, Object{"admission": "approval"})
		cup, league, anna := club.Cup(0, nil), club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID(), s.Account("Anna")
		Equal(t, "an application", anna.Do("POST "+club.Path+"/applications", nil).At("member"), any(false))
		for route, body := range map[string]any{
			"POST " + club.Path + "/members": nil, "POST " + cup + "/entries": nil, "POST /leagues/" + league + "/players": Object{},
			"PUT /events/" + club.Event(nil) + "/rsvp": Object{"answer": "yes"},
		} {
			anna.Refused(403, "needs_approval", route, body)
		}
		anna.Refused(403, "needs_role", "GET "+club.Path+"/balances", nil)
		club.Do("POST "+club.Path+"/applications/"+anna.AccountID+"/approve", nil)
		anna.Do("POST "+cup+"/entries", nil)
		Equal(t, "still waiting", len(club.Items(club.Path+"/applications")), 0)
	})
}

func TestInvitations(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Вера", "Глеб")
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		invite := func(body any) string {
			return "POST /invitations/" + club.Do("POST "+club.Path+"/invitations", body).String("secret") + "/accept"
		}
		general, personal := invite(nil), invite(Object{"player_id": club.Players["Вера"]})
		anna, boris, late := s.Account("Anna"), s.Account("Boris"), s.Account("Late")
		club.Players["Anna"] = anna.Do(general, nil).String("player_id")
		boris.Do(general, nil)

		var granted atomic.Int32
		holders := []*Client{s.Account("Vera"), s.Account("Thief")}
		AtOnce(2, func(i int) {
			if holders[i].Send(personal, nil).String("player_id") == club.Players["Вера"] {
				granted.Add(1)
			}
		})
		Equal(t, "holders of one personal link", granted.Load(), 1)
		late.Refused(404, "bad_invitation", personal, nil)

		club.Play("Anna", "Глеб", nil)
		Equal(t, "a link to her own opponent", anna.Do(invite(Object{"player_id": club.Players["Глеб"]}), nil).String("application.name"), "Глеб")
		s.Clock.Advance(30 * 24 * time.Hour)
		late.Refused(404, "bad_invitation", general, nil)
	})
}

func TestAPrivateClubShutsOutAFormerMember(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna")
		former := club.Member("Former", "member")
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		night, cup := "/events/"+club.Event(nil), club.Cup(1, Object{"starts_at": "2026-03-20T19:00"})
		former.Do("PUT "+night+"/rsvp", Object{"answer": "yes"})
		former.Do("POST "+cup+"/entries", nil)
		former.Do("POST "+club.Path+"/matches", club.Friendly("Former", "Anna", nil))
		club.Do("POST "+club.Path+"/announcements", Object{"text": "Hello"})
		_, feed, _ := strings.Cut(former.Get("/me/calendar-link").String("url"), "/api/v1")
		Contains(t, former.Do("GET "+feed, nil).Text, "VEVENT")

		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/api/v1"+cup+"/changes", nil)
		request.Header.Set("Authorization", "Bearer "+former.Token)
		stream, err := http.DefaultClient.Do(request)
		Check(t, err)
		defer stream.Body.Close()

		club.Do("DELETE "+club.Path+"/members/"+former.AccountID, nil)
		_, err = io.ReadAll(stream.Body) // it ends
		Check(t, err)
		club.Do("POST "+cup+"/start", nil)
		club.Do("POST "+night+"/cancel", nil)
		for _, list := range []string{"/clubs", "/me/clubs", "/me/notices", "/me/sheets", "/me/agenda", "/me/events"} {
			Equal(t, list, len(former.Items(list)), 0)
		}
		Equal(t, "events in the feed", strings.Count(former.Do("GET "+feed, nil).Text, "VEVENT"), 0)
	})
}

func TestOnlyTheFirstJoiningOrApplicationCreates(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	twice := func(who *Client, route string) []int {
		return []int{who.Do(route, nil).Status, who.Do(route, nil).Status}
	}
	Equal(t, "joining", twice(s.Account("Anna"), "POST "+club.Path+"/members"), []int{201, 200})
	club.Do("PATCH "+club.Path, Object{"admission": "approval"})
	Equal(t, "applying", twice(s.Account("Boris"), "POST "+club.Path+"/applications"), []int{201, 200})
}

func TestTwoRatedPlayersAreJoinedOnlyByADirectorWhoCanSeeIt(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna Petrova", "Boris")
		anya := club.Member("Anya", "member")
		club.Play("Anna Petrova", "Boris", nil)
		club.Play("Boris", "Anya", nil)
		link := club.Do("POST "+club.Path+"/invitations", Object{"player_id": club.Players["Anna Petrova"]}).String("secret")
		anya.Do("POST /invitations/"+link+"/accept", nil)
		Equal(t, "what waits", club.Items(club.Path+"/applications").Strings("merges_player_id"), []string{club.Players["Anya"]})

		club.Do("POST "+club.Path+"/applications/"+anya.AccountID+"/approve", nil)
		imported := club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-05,Anya,Boris,5"))
		Equal(t, "a table's Anya is somebody else", imported.At("new_players"), any([]any{"Anya"}))
	})
}
