package online_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/game/dice"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestBothPlayersHearOfLateness(t *testing.T) {
	s := NewSite(t, SQLite(t))
	_, b := onlineDuel(s, Object{"online": true})
	heard := func(side int, kind string) bool { return slices.Contains(b.Seats[side].Notices(), kind) }
	b.Act(0, "ready")
	Equal(t, "of the wait", []bool{heard(0, "opponent-waiting"), heard(1, "opponent-waiting")}, []bool{false, true})
	s.Wait(5 * time.Minute)
	Equal(t, "of a point lost", []bool{heard(0, "late"), heard(1, "late")}, []bool{false, true})
	s.Wait(15 * time.Minute)
	Equal(t, "of the walkover", []bool{heard(0, "walkover-given"), heard(1, "walkover-given")}, []bool{true, true})
}

func TestAReplayTellsAFallenFlagFromAResignation(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b, _ := withASecondLeft(s)
	s.Wait(2 * time.Second)
	replay := s.Guest().Get(b.Path + "/replay")
	Equal(t, "the end", []any{replay.At("ending"), replay.At("games.0.resigned")}, []any{"time", false})
}

func TestAnInvitationByLinkIsUnratedUnlessChosen(t *testing.T) {
	sami := NewSite(t, SQLite(t)).Account("Sami")
	var rated []any
	for _, seek := range []Object{{"opponent": "link"}, {"opponent": "link", "rated": true}, {}} {
		seek["variant"], seek["length"] = "short", 1
		rated = append(rated, sami.Do("POST /seeks", seek).At("rated"))
	}
	Equal(t, "rated", rated, []any{false, true, true})
}

func TestOffersLeaveTheLobbyWhenTheirMakersPlay(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		quin, guest := club.Member("Quin", "member"), s.AsGuest("Guest")
		quin.Do("POST /seeks", Object{"variant": "long", "length": 1, "club": "ararat"})
		guest.Do("POST /seeks", quickMatch)
		others := club.Do("POST /seeks", quickMatch).ID()
		link := quin.Do("POST /seeks", Object{"variant": "long", "length": 1, "opponent": "link"}).ID()
		Meet(guest, quin, nil).Begin()
		Equal(t, "the lobby", club.Items("/seeks").Strings("id"), []string{others})
		Equal(t, "an invitation", quin.Get("/matches/"+link+"/state").String("state"), "sought")
	})
}

func TestARestartKeepsTheActionsAndTheDice(t *testing.T) {
	for name, restart := range map[string]func(*Club, Table){
		"a penalty": func(club *Club, b Table) {
			club.Do("PUT "+b.Path+"/lateness", Object{"late": []Object{{"player_id": club.Players["Quin"], "minutes": 6}}})
		},
		"a real board and back": func(club *Club, b Table) {
			club.Do("DELETE "+b.Path+"/online", nil)
			club.Do("PUT "+b.Path+"/online", nil)
		},
		"a deleted result": func(club *Club, b Table) {
			club.Do("POST "+b.Path+"/result", Object{"winner_id": club.Players["Quin"]})
			club.Do("DELETE "+b.Path+"/result", nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) {
				club, b := onlineDuel(s, Object{"online": true})
				b.Begin().Reach(0)
				b.Reach(1)
				actions, before := club.Items(b.Path+"/actions"), club.Get(b.Path+"/dice")
				restart(club, b)
				s.Wait(48 * time.Hour)

				kept := "/matches/" + s.Guest().Items(b.Path + "/earlier-plays")[0].ID()
				Equal(t, "the actions", []any{club.Items(kept + "/actions"), len(actions) > 3}, []any{actions, true})
				Equal(t, "the rolls", club.Get(kept+"/dice").At("rolls"), before.At("rolls"))
				var record dice.Record
				Check(t, json.Unmarshal([]byte(club.Do("GET "+kept+"/dice", nil).Text), &record))
				Check(t, record.Verify())
				Equal(t, "the new match", []any{b.State(0).At("state"), len(club.Items(b.Path + "/actions"))}, []any{"waiting", 0})
				club.Do("DELETE "+club.Path+"?confirm=ararat", nil)
			})
		})
	}
}
