package online_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var quickMatch = Object{"variant": "short", "length": 1}

func TestASeekIsTakenOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		sami, takers := s.Account("Sami"), []*Client{s.Account("A"), s.Account("B"), s.Account("C")}
		id := sami.Do("POST /seeks", quickMatch).ID()
		sami.Do("POST /seeks", Object{"variant": "long", "length": 1, "opponent": "link"})
		Equal(t, "listed", s.Guest().Items("/seeks").Strings("id"), []string{id})
		sami.Refused(409, "own_seek", "POST /seeks/"+id+"/accept", nil)
		s.AsGuest("G").Refused(401, "sign_in_first", "POST /seeks/"+id+"/accept", nil)
		statuses := make([]int, len(takers))
		AtOnce(len(takers), func(i int) { statuses[i] = takers[i].Send("POST /seeks/"+id+"/accept", nil).Status })
		b := Sit("/matches/"+id, sami, takers[slices.Index(statuses, 200)]).Begin()
		Equal(t, "statuses", slices.Sorted(slices.Values(statuses)), []int{200, 409, 409})
		Equal(t, "live", s.Guest().Items("/live-matches").Strings("id"), []string{id})

		b.Send(0, concession)
		offered, joined := b.Seats[1].Do("POST "+b.Path+"/rematch", nil), sami.Do("POST "+b.Path+"/rematch", nil)
		again := offered.ID()
		Equal(t, "offering and joining", []int{offered.Status, joined.Status}, []int{201, 200})
		Equal(t, "the rematch", []any{b.State(0).At("rematch_id"), joined.ID()}, []any{again, again})
		Equal(t, "its state", Sit("/matches/"+again, sami, b.Seats[1]).Begin().State(0).String("state"), "playing")
	})
}

func TestAChallengeIsForOneAccount(t *testing.T) {
	s := NewSite(t, SQLite(t))
	sami, tove, terms := s.Account("Sami"), s.Account("Tove"), Object{"variant": "long", "length": 3, "nick": "tove"}
	declined, taken := sami.Do("POST /seeks", terms).ID(), sami.Do("POST /seeks", terms).ID()
	Equal(t, "notices", tove.Notices(), []string{"invited", "invited"})
	Equal(t, "lists", []int{len(tove.Items("/me/online-matches")), len(tove.Items("/seeks"))}, []int{2, 0})
	s.Account("Ulf").Refused(403, "not_invited", "POST /seeks/"+taken+"/accept", nil)
	tove.Do("DELETE /seeks/"+declined, nil)
	tove.Do("POST /seeks/"+taken+"/accept", nil)
	Equal(t, "told", sami.Notices(), []string{"invitation-taken"})
	tove.Refused(422, "no_such_opponent", "POST /seeks", terms)
}

func TestGuestsPlayUnrated(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		one, other := s.AsGuest("One"), s.AsGuest("Other")
		s.Guest().With("Zary-Guest", "short").Refused(401, "sign_in_first", "POST /seeks", quickMatch)
		one.Refused(422, "needs_accounts_to_rate", "POST /seeks", Object{"variant": "short", "length": 1, "rated": true})
		b := Meet(one, other, nil).Begin()
		s.AsGuest("Third").Refused(401, "sign_in_first", "POST "+b.Path+"/actions", b.Next(concession))
		b.Send(0, concession)

		shared := Sit("/matches/"+one.Do("POST /seeks", Object{"variant": "kubo", "length": 3, "opponent": "this-device"}).ID(), one, one)
		shared.Act(0, "ready")
		Equal(t, "live", len(one.Items("/live-matches")), 0)
		shared.PlayOut(rand.New(rand.NewPCG(1, 1)))
		Equal(t, "results, ratings and roster", []int{len(one.Items(openClub + "/matches")), len(one.Items(openClub + "/leaderboard")), len(one.Items(openClub + "/players"))}, []int{2, 0, 0})
		Contains(t, one.Do("GET "+shared.Path+"/transcript", nil).Text, "Guest ")
	})
}

func TestAStakeOnlineGoesToTheLedger(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		quin, rhea, terms := club.Member("Quin", "member"), club.Member("Rhea", "member"), Object{"club": "ararat", "variant": "short", "length": 3, "stake": 40}
		id := quin.Do("POST /seeks", terms).ID()
		Equal(t, "to outsiders", []any{len(s.Guest().Items("/seeks")), s.Guest().Get("/matches/" + id + "/state").At("stake")}, []any{0, nil})
		s.Account("Outsider").Refused(403, "needs_role", "POST /seeks/"+id+"/accept", nil)
		club.Refused(409, "sheets_at_stake", "PATCH "+club.Path, Object{"stakes": false})

		Meet(quin, rhea, terms).Begin().Send(1, concession)
		Equal(t, "balances", []int{club.Balances()["Quin"], club.Balances()["Rhea"]}, []int{40, -40})
		club.Do("PATCH "+club.Path, Object{"credit_limit": 50})
		b := Meet(quin, rhea, terms)
		b.Act(0, "ready")
		rhea.Refused(409, "credit_limit", "POST "+b.Path+"/actions", b.Next(Object{"type": "ready"}))
	})
}

func TestWhatIsAbandonedEndsByItself(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		sami, tove, untimed := s.Account("Sami"), s.Account("Tove"), Object{"pace": "none"}
		sami.Do("POST /seeks", quickMatch)
		unready, untouched, left := Meet(sami, tove, nil), Meet(sami, tove, nil).Begin(), Meet(sami, tove, untimed).Begin()
		left.Reach(1)
		left.Act(1, "roll")
		s.Wait(29 * time.Minute)
		Equal(t, "states", []any{unready.State(0).At("state"), untouched.State(0).At("state"), left.State(0).At("state")}, []any{"void", "void", "playing"})
		s.Wait(31 * time.Minute)
		Equal(t, "end", []any{left.State(0).At("ending"), left.State(0).At("winner_id")}, []any{"abandoned", left.State(0).At("player_ids.0")})
		Equal(t, "what is left", []int{len(sami.Items("/me/online-matches")), len(sami.Items(openClub + "/matches"))}, []int{0, 1})
		s.Wait(25 * time.Hour)
		sami.Refused(404, "not_online", "GET "+unready.Path+"/state", nil)
	})
}

func TestSeeksAreLimited(t *testing.T) {
	s := NewSite(t, SQLite(t))
	for i := range 120 {
		guest := s.AsGuest(fmt.Sprint(i / 10))
		if guest.Do("POST /seeks", quickMatch); i == 9 {
			guest.Refused(409, "too_many_matches", "POST /seeks", quickMatch)
		}
	}
	s.AsGuest("Another").Refused(429, "too_fast", "POST /seeks", quickMatch)
	s.Account("Sami").Do("POST /seeks", quickMatch)
}

func TestOnlineMatchesFollowTheirPlayers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Quentin")
		quin, rhea := club.Member("Quin", "member"), club.Member("Rhea", "member")
		b := Meet(quin, rhea, Object{"club": "ararat"}).Begin()
		b.Reach(0)
		b.Reach(1)
		club.Do("POST /players/"+club.Players["Quentin"]+"/merges", Object{"player_id": club.Players["Quin"]})
		Equal(t, "after a merge", []any{b.State(0).At("names.0"), b.State(0).At("yours.0")}, []any{"Quentin", true})
		rhea.Do("POST /me/delete", Object{"confirm": "Rhea"})
		s.Wait(time.Hour)
		Equal(t, "winner", club.Get(b.Path).String("winner_id"), club.Players["Quentin"])
		if strings.Contains(fmt.Sprint(s.Dump()), "Rhea") {
			t.Error("the name is still stored")
		}
	})
}

func TestARematchInAClubIsForItsMembers(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		table := Meet(anna, boris, Object{"club": "ararat", "length": 1}).Begin()
		table.Lose(0)
		club.Do("DELETE "+club.Path+"/members/"+boris.AccountID, nil)
		boris.Refused(403, "needs_role", "POST "+table.Path+"/rematch", nil)
		anna.Refused(422, "not_in_roster", "POST "+table.Path+"/rematch", nil)
	})
}

func TestSimultaneousFirstGamesShareOneComputer(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		s.AsGuest("First").Do("POST /seeks", Object{"variant": "short", "length": 1})
		AtOnce(8, func(i int) {
			Equal(t, "status", s.AsGuest(fmt.Sprint(i)).Send("POST /seeks", Object{"variant": "short", "length": 1, "level": 3}).Status, 201)
		})
	})
}
