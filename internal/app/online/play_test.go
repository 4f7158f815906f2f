package online_test

import (
	"bufio"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/dice"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

const openClub = "/clubs/zary-online"

var concession = Object{"type": "resign", "kind": "match"}

func strangers(s *Site, terms Object) Table {
	return Meet(s.Account("Sami"), s.Account("Tove"), terms).Begin()
}

func scoreOf(state JSON) [2]int {
	return [2]int{int(state.Number("score.0")), int(state.Number("score.1"))}
}

func TestEveryGameIsPlayedToItsEndOnline(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		sami, tove := s.Account("Sami"), s.Account("Tove")
		for i, v := range engine.Variants() {
			b := Meet(sami, tove, Object{"variant": v, "length": 1})
			commitment := b.Send(0, Object{"type": "ready", "seed": "зары"}).String("commitment")
			b.Send(1, Object{"type": "ready", "seed": string(v)})
			Equal(t, "the secret during play", s.Guest().Get(b.Path+"/dice").At("secret"), nil)
			end := b.PlayOut(rand.New(rand.NewPCG(uint64(i), 8)))

			result := s.Guest().Get(b.Path)
			Equal(t, string(v), []any{end.At("ending"), result.At("winner_id"), len(result.List("games"))}, []any{"points", end.At("winner_id"), 1})
			Equal(t, "rated players", len(s.Guest().Items(openClub+"/leaderboard?variant="+string(v))), map[bool]int{true: 2}[v.Rated()])
			replay := s.Guest().Get(b.Path + "/replay")
			Equal(t, "replay", []any{len(replay.List("warnings")), replay.At("games.0.winner_id")}, []any{0, end.At("winner_id")})

			var record dice.Record
			Check(t, json.Unmarshal([]byte(s.Guest().Do("GET "+b.Path+"/dice", nil).Text), &record))
			Check(t, record.Verify())
			Equal(t, "record", []any{record.Commitment, record.Seeds, len(record.Rolls) > 0}, []any{commitment, [2]string{"зары", string(v)}, v.HasBoard()})
		}
	})
}

// O1.
func TestAFallenFlagLosesTheMatchWhateverTheScore(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		sami, tove := s.Account("Sami"), s.Account("Tove")
		for _, slow := range []int{0, 1} {
			b := Meet(sami, tove, nil).Begin()
			for _, loser := range []int{1, 0, 0, 0, 0, 0} {
				b.Lose(loser)
			}
			b.Reach(slow)
			s.Wait(14*time.Minute + 11*time.Second)
			Equal(t, "with a second left", b.State(0).Number([]string{"bank_ms.0", "bank_ms.1"}[slow]), 1000.0)
			s.Clock.Advance(2 * time.Second)
			b.Seats[slow].Refused(409, "out_of_time", "POST "+b.Path+"/actions", b.Next(Object{"type": "roll"}))
			s.Wait(0)
			result := sami.Get(b.Path)
			Equal(t, "winner", []any{b.State(0).At("ending"), result.At("winner_id")}, []any{"time", WonBy(result, 1-slow)["winner_id"]})
			Equal(t, "score", result.List("sides").Ints("score"), [][]int{{1, 7}, {7, 5}}[slow])
			Equal(t, "replay's warnings", len(sami.Get(b.Path+"/replay").List("warnings")), 0)
		}
	})
}

// O2.
func TestADroppedDoubleScoresForTheDoubler(t *testing.T) {
	s := NewSite(t, SQLite(t))
	one, other := s.Account("Tove"), s.Account("Ulf")
	for tove, want := range [][2]int{{2, 4}, {4, 2}} {
		b := Meet(one, other, nil).Begin()
		for _, loser := range []int{1 - tove, tove, tove, tove, tove} {
			b.Lose(loser)
		}
		b.Reach(tove)
		b.Act(tove, "double")
		Equal(t, "score", scoreOf(b.Act(1-tove, "drop")), want)
	}
}

// O3.
func TestAKoksOnSixtyFourEndsTheLongestMatch(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b := strangers(s, Object{"length": 99})
	for i := range 6 {
		b.Reach(i % 2)
		b.Act(i%2, "double")
		b.Act(1-i%2, "take")
	}
	end := b.Send(0, Object{"type": "resign", "kind": "koks", "game": 1})
	game := b.Seats[0].Get(b.Path).List("games")[0]
	Equal(t, "end", []any{scoreOf(end), end.At("state"), game.At("kind"), game.At("cube")}, []any{[2]int{0, 99}, "finished", "koks", 64.0})
	for _, length := range []int{0, -1, 300} {
		b.Seats[0].Refused(422, "between", "POST /seeks", Object{"variant": "short", "length": length})
	}
}

// O4.
func TestAResignationLosesOneGame(t *testing.T) {
	b, resignation := strangers(NewSite(t, SQLite(t)), nil), Object{"type": "resign", "kind": "koks", "game": 1}
	b.Send(0, resignation)
	for range 2 {
		b.Seats[0].Refused(409, "match_moved_on", "POST "+b.Path+"/actions", b.Next(resignation))
	}
	Equal(t, "score", scoreOf(b.State(0)), [2]int{0, 3})
}

// O5.
func TestTheServerRefusesWhatItHasNotListed(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b, double := strangers(s, Object{"length": 3}), Object{"type": "double"}
	refused := func(side, status int, code string, action Object) {
		t.Helper()
		unchanged := s.Unchanged()
		b.Seats[side].Refused(status, code, "POST "+b.Path+"/actions", b.Next(action))
		unchanged(code)
	}
	b.Reach(0)
	refused(1, 409, "not_your_turn", double)
	b.Act(0, "double")
	b.Act(1, "take")
	b.Act(0, "roll")
	refused(0, 409, "action_not_now", double)
	refused(0, 409, "action_not_now", Object{"type": "ready", "seed": "again"})
	refused(0, 409, "action_not_now", Object{"type": "roll", "dice": []int{6, 6}})
	refused(0, 422, "illegal_play", Object{"type": "play"})
	refused(0, 422, "illegal_play", Object{"type": "play", "steps": []Object{{"from": -400, "die": 1 << 40}}})
	refused(0, 422, "bad_resignation", Object{"type": "resign", "game": 1})
	b.Reach(0)
	refused(0, 409, "cube_not_yours", double)
	b.Lose(0)
	b.Reach(0)
	refused(0, 409, "cube_crawford", double)
}

// O6.
func TestAPlayerComesBackToTheSameMatchOnAnyInstance(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s := NewSite(t, source)
		match, quin, rhea := s.Account("Owner").Club("ararat").Duel(Object{"online": true, "match_length": 21})
		b := Sit(match, quin, rhea).Begin()
		b.Reach(0)
		left := b.Act(0, "roll")
		s.Wait(40 * time.Minute)

		other := NewSite(t, source, func(env *txn.Env) { env.Now = s.Clock.Now })
		back := other.Guest().With("Authorization", "Bearer "+b.Seats[0].Token).Get(match + "/state")
		for _, field := range []string{"state", "seq", "position", "dice", "cube", "actions", "deadline"} {
			Equal(t, field, back.At(field), left.At(field))
		}
		Equal(t, "his time", back.Number("bank_ms.0"), 132_000.0)
	})
}

func TestAnOutageCostsNobodyTime(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		match, quin, rhea := s.Account("Owner").Club("ararat").Duel(Object{"online": true})
		awaited, b := Sit(match, quin, rhea), strangers(s, Object{"length": 1})
		awaited.Act(0, "ready")
		for range 20 {
			s.Clock.Advance(time.Second)
			Check(t, online.New(s.Env).Beat(t.Context()))
		}
		s.Wait(3 * time.Hour) // the jobs run before the next beat
		mover := b.Turn()
		Equal(t, "time left", b.Act(mover, "play").Number([]string{"bank_ms.0", "bank_ms.1"}[mover]), 112_000.0)
		Equal(t, "penalty", scoreOf(awaited.Act(1, "ready")), [2]int{})
	})
}

func TestSimultaneousActionsCountOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		match, quin, rhea := s.Account("Owner").Club("ararat").Duel(Object{"online": true})
		b := Sit(match, quin, rhea).Begin()
		for _, body := range []func() Object{
			func() Object { return b.Next(b.State(b.Turn()).At("actions.0")) }, func() Object { return b.Next(concession) },
		} {
			statuses, sent := make([]int, 8), body()
			AtOnce(len(statuses), func(i int) { statuses[i] = b.Seats[i%2].Send("POST "+match+"/actions", sent).Status })
			slices.Sort(statuses)
			Equal(t, "statuses", statuses, []int{200, 409, 409, 409, 409, 409, 409, 409})
		}
		Equal(t, "results", len(quin.Items("/clubs/ararat/matches")), 1)
	})
}

// follow opens a stream of the API, and gives the data of its events.
func follow(t testing.TB, s *Site, as *Client, path string) (status int, next func() []byte) {
	request := lo.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/api/v1"+path, nil))
	request.Header.Set("Authorization", "Bearer "+as.Token)
	stream := lo.Must(http.DefaultClient.Do(request))
	t.Cleanup(func() { _ = stream.Body.Close() })
	lines := bufio.NewReader(stream.Body)
	return stream.StatusCode, func() []byte {
		for {
			line, err := lines.ReadString('\n')
			if data, is := strings.CutPrefix(line, "data: "); is || err != nil {
				return []byte(data)
			}
		}
	}
}

func TestStatesAreStreamedPastSpectatorsWhoDoNotRead(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b, idle := strangers(s, Object{"length": 1}), s.Account("Idle")
	for i := range 51 {
		status, _ := follow(t, s, idle, b.Path+"/state/changes")
		Equal(t, "status", status, map[bool]int{true: 200, false: 429}[i < 50])
	}
	mover := b.Turn()
	_, next := follow(t, s, b.Seats[1-mover], b.Path+"/state/changes")
	Contains(t, string(next()), `"actions":[{"type":"resign"`)
	b.Act(mover, "play")
	Contains(t, string(next()), `"actions":[{"type":"roll"}`)
}
