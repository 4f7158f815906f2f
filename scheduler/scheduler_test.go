package scheduler_test

import (
	"context"
	"sync"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/scheduler"
)

func TestTwoSchedulersDrawWhatIsDueOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		at := func(hour string) Object { return Object{"starts_at": "2026-03-05T" + hour + ":00:00Z"} }
		missed, due, later, cancelled := club.Cup(4, at("16")), club.Cup(4, at("18")), club.Cup(4, at("20")), club.Cup(4, at("16"))
		club.Do("POST "+cancelled+"/cancel", nil)
		state := func(cup string) string { return club.Get(cup).String("state") }

		s.Clock.Advance(2 * time.Hour) // while nothing runs
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		for range 2 {
			running.Go(func() { scheduler.Run(ctx, s.Env, s.Log) })
		}
		Eventually(t, "the missed draw", func() bool { return state(missed) == "running" })
		s.Clock.Advance(time.Hour)
		Eventually(t, "the next draw", func() bool { return state(due) == "running" })
		stop()
		running.Wait()

		Equal(t, "the others", []string{state(later), state(cancelled)}, []string{"registration", "cancelled"})
		log := append(club.Items(missed+"/log"), club.Items(due+"/log")...)
		draws := 0
		for _, entry := range log {
			if entry.String("action") == "draw-made" {
				draws++
			}
		}
		Equal(t, "draws in the audit log", draws, 2)
	})
}

func TestTooFewEntriesAreLeftToTheDirector(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(1, Object{"starts_at": "2026-03-05T20:00"})
		stateIn := func(wait time.Duration) string {
			s.Wait(wait)
			return club.Get(cup).String("state")
		}
		Equal(t, "with one entry", stateIn(time.Hour), "registration")
		Equal(t, "stalled", club.Get(cup).At("stalled"), any(true))

		club.Do("POST "+cup+"/entries", Object{"name": "Latecomer"})
		Equal(t, "on the second entry", stateIn(time.Minute), "registration")
		club.Do("PATCH "+cup, Object{"starts_at": "2026-03-05T20:30"})
		Equal(t, "at the new time", stateIn(29*time.Minute), "running")
	})
}

func TestADrawWithCheckInIsLeftToTheDirector(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"starts_at": "2026-03-05T20:00", "check_in": true})
	for _, name := range []string{"Anna", "Boris"} {
		club.Do("POST "+cup+"/entries", Object{"name": name, "checked_in": true})
	}
	s.Wait(time.Hour)
	Equal(t, "state, and stalled", []any{club.Get(cup).At("state"), club.Get(cup).At("stalled")}, []any{"registration", true})
	Equal(t, "what the director is told", club.Notices(), []string{"draw-put-off"})
}
