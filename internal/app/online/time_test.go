package online_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func matchID(b Table) model.ID { return model.ID(strings.TrimPrefix(b.Path, "/matches/")) }

// withASecondLeft is a blitz match in which the first side has a second in which to play its dice.
func withASecondLeft(s *Site) (b Table, play Object) {
	b = strangers(s, Object{"length": 1, "pace": "blitz"})
	b.Reach(1)
	b.Reach(0)
	b.Act(0, "roll")
	s.Clock.Advance(29 * time.Second)
	return b, b.Next(b.State(0).At("actions.0"))
}

// send posts an action and returns once it has reached the server. Its answer is to be waited for.
func send(t *testing.T, s *Site, b Table, side int, action Object) (answer func() Reply) {
	var reply Reply
	var sending sync.WaitGroup
	sending.Go(func() { reply = b.Seats[side].Send("POST "+b.Path+"/actions", action) })
	Eventually(t, "the arrival", func() bool { return s.Env.Arrivals.Pending(string(matchID(b)), s.Clock.Now()) })
	return func() Reply {
		sending.Wait()
		return reply
	}
}

// whileLocked does something while a transaction holds a match, and on SQLite every writer.
func whileLocked(t *testing.T, s *Site, b Table, meanwhile func()) {
	Check(t, s.Env.DB.Write(t.Context(), func(tx store.Tx) error {
		_, err := tx.Online().Lock(matchID(b))
		meanwhile()
		return err
	}))
}

// takeConnections keeps all of a site's connections for reading busy, until they are released.
func takeConnections(t *testing.T, s *Site) (release func()) {
	released := make(chan struct{})
	var readers sync.WaitGroup
	for range 50 {
		readers.Go(func() {
			Check(t, s.Env.DB.Read(t.Context(), func(store.Tx) error {
				<-released
				return nil
			}))
		})
	}
	Eventually(t, "a line for connections", func() bool { return s.Env.DB.Waiting() > 20 })
	return func() {
		close(released)
		readers.Wait()
	}
}

// timeLeft is the first side's bank, and how long the side to play has until its flag falls.
func timeLeft(s *Site, state JSON) []any {
	return []any{state.At("state"), state.Number("bank_ms.0"), lo.Must(time.Parse(time.RFC3339, state.String("deadline"))).Sub(s.Clock.Now()).Round(time.Millisecond)}
}

var movedInTime = []any{"playing", 1000.0, 30 * time.Second}

func TestWaitingForTheLockCostsNeitherPlayerTime(t *testing.T) {
	for name, beating := range map[string]bool{"with no pulse": false, "with a pulse": true} {
		t.Run(name, func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) {
				b, play := withASecondLeft(s)
				if beating { // the wait is then an outage too, and must not be given back twice
					Check(t, online.New(s.Env).Beat(t.Context()))
				}
				var answer func() Reply
				whileLocked(t, s, b, func() {
					answer = send(t, s, b, 0, play)
					s.Clock.Advance(2100 * time.Millisecond)
				})
				Equal(t, "after the move", timeLeft(s, answer().JSON), movedInTime)
				s.Wait(0)
				Equal(t, "as stored", timeLeft(s, b.State(0)), movedInTime)
			})
		})
	}
}

func TestAFlagDoesNotOvertakeAnActionThatWaitsToBeAuthenticated(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b, play := withASecondLeft(s)
	release := takeConnections(t, s)
	answer := send(t, s, b, 0, play)
	s.Clock.Advance(time.Minute)
	Check(t, online.New(s.Env).Attend(s.Operator(), matchID(b)))
	release()
	Equal(t, "after the move", timeLeft(s, answer().JSON), movedInTime)
}

func TestAFlagWaitsForTheActionsOfAnotherInstance(t *testing.T) {
	s := NewSite(t, Postgres(t))
	other := NewSite(t, s.Source, func(env *txn.Env) { env.Now = s.Clock.Now })
	b, play := withASecondLeft(s)
	release := takeConnections(t, s)
	answer := send(t, s, b, 0, play)
	s.Clock.Advance(time.Minute)
	Check(t, online.New(s.Env).ReportAnswered(t.Context()))
	other.Wait(0)
	release()
	Equal(t, "after the move", timeLeft(s, answer().JSON), movedInTime)

	s.Clock.Advance(31 * time.Second)
	Check(t, online.New(s.Env).ReportAnswered(t.Context()))
	other.Wait(0)
	Equal(t, "once nothing is in line", b.State(0).String("ending"), "time")
}

func TestTheNextTurnBeginsOnceTheMoveIsStored(t *testing.T) {
	s := NewSite(t, Postgres(t))
	b, play := withASecondLeft(s)
	db := lo.Must(sql.Open("pgx", s.Source))
	defer db.Close()
	lock := lo.Must(db.BeginTx(t.Context(), nil))
	lo.Must(lock.ExecContext(t.Context(), "LOCK TABLE online_actions"))
	answer := send(t, s, b, 0, play)
	Eventually(t, "the wait to store the action", func() (waits bool) {
		Check(t, db.QueryRowContext(t.Context(), "SELECT count(*) > 0 FROM pg_locks WHERE relation = 'online_actions'::regclass AND NOT granted").Scan(&waits))
		return waits
	})
	s.Clock.Advance(20 * time.Second)
	Check(t, lock.Rollback())
	Equal(t, "after the move", timeLeft(s, answer().JSON), movedInTime)
}

func TestAnActionArrivesWithItsLastByte(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b, play := withASecondLeft(s)
	body, typing := io.Pipe()
	go func() {
		text := lo.Must(json.Marshal(play))
		lo.Must(typing.Write(text[:1]))
		s.Clock.Advance(2 * time.Second)
		lo.Must(typing.Write(text[1:]))
		Check(t, typing.Close())
	}()
	request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/v1"+b.Path+"/actions", body), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+b.Seats[0].Token)
	s.Handler.ServeHTTP(answer, request)
	Contains(t, answer.Body.String(), "out_of_time")
}

func TestEvenTheShortestOutageIsGivenBack(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		b, _ := withASecondLeft(s)
		Check(t, online.New(s.Env).Beat(t.Context()))
		s.Clock.Advance(1200 * time.Millisecond)
		restarted := NewSite(t, s.Source, func(env *txn.Env) { env.Now = s.Clock.Now })
		restarted.Clock = s.Clock
		Check(t, online.New(restarted.Env).Beat(t.Context()))
		Equal(t, "after a restart", timeLeft(s, b.State(0)), []any{"playing", 1000.0, time.Second})
		restarted.Wait(2 * time.Second)
		Equal(t, "after two seconds with no pulse", timeLeft(s, b.State(0)), []any{"playing", 1000.0, time.Second})
		restarted.Wait(1100 * time.Millisecond)
		Equal(t, "with the site up", b.State(0).String("ending"), "time")
	})
}

func TestAReadyThatWaitsIsNotLate(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		_, b := onlineDuel(s, Object{"online": true, "match_length": 1})
		b.Act(0, "ready")
		s.Wait(5*time.Minute - time.Second)
		ready := b.Next(Object{"type": "ready"})
		var answer func() Reply
		whileLocked(t, s, b, func() {
			answer = send(t, s, b, 1, ready)
			s.Clock.Advance(2 * time.Second)
		})
		s.Wait(0)
		begun := answer()
		Equal(t, "the start", []any{begun.At("state"), scoreOf(begun.JSON)}, []any{"playing", [2]int{}})
	})
}

func TestAnotherMatchExcusesOnlyTheTimeThatItTook(t *testing.T) {
	for name, c := range map[string]struct {
		before, during, after time.Duration
		want                  [2]int
	}{
		"it ends just before a point is due": {0, 9*time.Minute + 50*time.Second, 20 * time.Second, [2]int{}},
		"it begins when two have been lost":  {11 * time.Minute, time.Hour, 0, [2]int{2, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) {
				club := s.Account("Owner").Club("ararat")
				cup, clients := club.Cup(0, Object{"online": true, "format": "round-robin", "match_length": 7}), map[string]*Client{}
				for i := range 3 {
					name := fmt.Sprint("P", i)
					clients[name] = club.Member(name, "member")
					clients[name].Do("POST "+cup+"/entries", nil)
				}
				club.Do("POST "+cup+"/start", nil)
				matches := club.Ready(cup)
				late, other := matches[0].String("sides.1.name"), matches[1]
				if other.String("sides.0.name") != late && other.String("sides.1.name") != late {
					other = matches[2]
				}
				awaited := Sit("/matches/"+matches[0].ID(), clients[matches[0].String("sides.0.name")], clients[late])
				awaited.Act(0, "ready")
				s.Wait(c.before)
				club.Do("DELETE /matches/"+other.ID()+"/online", nil)
				club.Do("POST /matches/"+other.ID()+"/call", nil)
				s.Wait(c.during / 2)
				s.Clock.Advance(c.during / 2)
				club.Do("POST "+ResultOf(other), WonBy(other, 0))
				s.Wait(c.after)
				Equal(t, "the starting score", scoreOf(awaited.Act(1, "ready")), c.want)
			})
		})
	}
}

func TestAnOutageAfterALateReadyLeavesItsPenalty(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club, b := onlineDuel(s, Object{"online": true, "round_mode": "window"})
	club.Do("PATCH "+b.Path+"/times", Object{"starts_at": "2026-03-06T15:00:00Z"})
	s.WaitUntil("2026-03-06T15:06:00Z")
	b.Act(0, "ready")
	s.Wait(10 * time.Minute)
	Check(t, online.New(s.Env).Beat(t.Context()))
	s.Wait(time.Hour)
	Equal(t, "the score, with one point lost and three", scoreOf(b.Act(1, "ready")), [2]int{2, 0})
}
