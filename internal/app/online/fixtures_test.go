package online_test

import (
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/online"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func onlineDuel(s *Site, settings Object) (*Club, Table) {
	club := s.Account("Owner").Club("ararat")
	match, quin, rhea := club.Duel(settings)
	return club, Sit(match, quin, rhea)
}

func TestLatenessOnlineCostsPointsAndThenTheMatch(t *testing.T) {
	for name, test := range map[string]func(*testing.T, *Site, *Club, Table){
		"nothing counts until one is ready": func(t *testing.T, s *Site, _ *Club, b Table) {
			s.Wait(time.Hour)
			Equal(t, "score", scoreOf(b.Begin().State(0)), [2]int{})
		},
		"points": func(t *testing.T, s *Site, club *Club, b Table) {
			commitment := b.Act(0, "ready").At("commitment")
			s.Wait(19 * time.Minute)
			begun := b.Act(1, "ready")
			Equal(t, "start", []any{scoreOf(begun), begun.At("commitment")}, []any{[2]int{3, 0}, commitment})
			for range 4 {
				b.Lose(1)
			}
			Equal(t, "result", club.Get(b.Path).List("sides").Ints("score"), []int{7, 0})
			Equal(t, "replay", club.Get(b.Path+"/replay").At("games.0.score"), any([]any{3.0, 0.0}))
		},
		"walkover": func(t *testing.T, s *Site, club *Club, b Table) {
			b.Act(1, "ready")
			s.Wait(20 * time.Minute)
			match := club.Get(b.Path)
			Equal(t, "end", []any{match.At("winner_id"), b.State(0).At("state"), len(club.Board())}, []any{WonBy(match, 1)["winner_id"], "void", 0})
		},
		"waived before play": func(t *testing.T, s *Site, club *Club, b Table) {
			b.Act(0, "ready")
			club.Do("DELETE "+b.Path+"/lateness", nil)
			s.Wait(time.Hour)
			Equal(t, "score", scoreOf(b.Act(1, "ready")), [2]int{})
		},
		"waived in play": func(t *testing.T, s *Site, club *Club, b Table) {
			b.Act(0, "ready")
			s.Wait(6 * time.Minute)
			b.Act(1, "ready")
			club.Do("DELETE "+b.Path+"/lateness", nil)
			s.Wait(time.Hour)
			Equal(t, "score", scoreOf(b.Begin().State(0)), [2]int{})
		},
		"at a real board": func(t *testing.T, s *Site, club *Club, b Table) {
			b.Seats[0].Tap("/sheets/"+b.State(0).ID(), "win:0:oin")
			s.Wait(time.Hour)
			Equal(t, "state", club.Get(b.Path).String("state"), "playing")
		},
	} {
		t.Run(name, func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) {
				club, b := onlineDuel(s, Object{"online": true})
				test(t, s, club, b)
			})
		})
	}
}

func TestNobodyComesAtTheAgreedTime(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club, b := onlineDuel(s, Object{"online": true, "round_mode": "window"})
	club.Do("PATCH "+b.Path+"/times", Object{"starts_at": "2026-03-06T15:00:00Z"})
	s.WaitUntil("2026-03-06T15:19:00Z")
	Equal(t, "before", club.Get(b.Path).String("state"), "ready")
	s.Wait(time.Minute)
	Equal(t, "after", []any{club.Get(b.Path).At("state"), club.Get(b.Path).At("winner_id")}, []any{"finished", nil})
}

func TestAnOutageForgivesNoLatenessThatCameBeforeIt(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club, b := onlineDuel(s, Object{"online": true, "round_mode": "window"})
	club.Do("PATCH "+b.Path+"/times", Object{"starts_at": "2026-03-06T15:00:00Z"})
	s.WaitUntil("2026-03-06T15:06:00Z")
	b.Act(0, "ready")
	Check(t, online.New(s.Env).Beat(t.Context()))
	s.Wait(time.Hour)
	Equal(t, "the score, with both six minutes late", scoreOf(b.Act(1, "ready")), [2]int{})
}

func TestATournamentMixesOnlineAndRealBoards(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, clients := club.Cup(0, Object{"online": true}), map[string]*Client{}
		for _, name := range []string{"A", "B", "C", "D"} {
			clients[name] = club.Member(name, "member")
			clients[name].Do("POST "+cup+"/entries", nil)
		}
		club.Do("POST "+cup+"/start", nil)
		sit := func(m JSON) Table {
			return Sit("/matches/"+m.ID(), clients[m.String("sides.0.name")], clients[m.String("sides.1.name")])
		}
		semis := club.Ready(cup)
		played, reported := sit(semis[0]).Begin(), sit(semis[1])
		played.Seats[0].Refused(409, "being_played_online", "POST "+ResultOf(semis[0]), WonBy(semis[0], 0))
		played.Send(1, concession)
		reported.Seats[0].Do("POST "+ResultOf(semis[1]), WonBy(semis[1], 0))
		Equal(t, "online, once reported", reported.State(0).String("state"), "void")

		sit(club.Ready(cup)[0]).Begin()
		club.Do("PUT "+ResultOf(semis[0]), Object{"winner_id": WonBy(semis[0], 1)["winner_id"], "dependents": "replay"})
		final := sit(club.Ready(cup)[0])
		Equal(t, "the corrected final", final.State(0).At("ready"), any([]any{false, false}))
		final.Begin().Send(0, concession)
		Equal(t, "state", club.Get(cup).String("state"), "finished")

		club.Do("DELETE "+final.Path+"/result", nil)
		final.Begin()
		club.Do("POST "+cup+"/cancel", nil)
		Equal(t, "once cancelled", final.State(0).String("state"), "void")
		club.Do("DELETE "+club.Path+"?confirm=ararat", nil)
	})
}

func TestNobodyIsLateWhilePlayingAnotherMatch(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup, clients := club.Cup(0, Object{"online": true, "format": "round-robin", "round_lengths": []int{3}}), map[string]*Client{}
	for _, name := range []string{"A", "B", "C"} {
		clients[name] = club.Member(name, "member")
		clients[name].Do("POST "+cup+"/entries", nil)
	}
	club.Do("POST "+cup+"/start", nil)
	matches := club.Ready(cup)
	awaited := Sit("/matches/"+matches[0].ID(), clients[matches[0].String("sides.0.name")], clients[matches[0].String("sides.1.name")])
	awaited.Act(0, "ready")
	for _, m := range matches[1:] {
		if slices.Contains(m.List("sides").Strings("name"), matches[0].String("sides.1.name")) {
			club.Do("DELETE /matches/"+m.ID()+"/online", nil)
			club.Do("POST /matches/"+m.ID()+"/call", nil)
		}
	}
	s.Wait(time.Hour)
	Equal(t, "state", awaited.State(0).String("state"), "waiting")
}

func TestAnyMatchMayGoOnlineIfBothAgree(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	match, quin, rhea := club.Duel(Object{"tables": 1})
	quin.Refused(404, "not_online", "GET "+match+"/state", nil)
	quin.Do("PUT "+match+"/online", nil)
	b := Sit(match, quin, rhea)
	b.Act(0, "ready")
	s.Wait(time.Hour)
	Equal(t, "score", scoreOf(b.Act(1, "ready")), [2]int{})
	Equal(t, "table", club.Get(match).Number("table"), 0.0)
	club.Do("DELETE "+match+"/online", nil)
	quin.Do("POST "+match+"/result", Object{"winner_id": club.Players["Quin"]})

	unsigned := club.Ready(club.StartedCup(2, Object{"online": true}))[0]
	club.Refused(409, "needs_two_accounts", "PUT /matches/"+unsigned.ID()+"/online", nil)
}
