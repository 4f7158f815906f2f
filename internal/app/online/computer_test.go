package online_test

import (
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// playComputer makes the first listed action that gives nothing up, and waits for the computer, to the end.
func playComputer(s *Site, b Table) JSON {
	state := b.State(0)
	for ; state.String("state") == "playing"; state = b.State(0) {
		if state.Number("turn") == 1 {
			s.Wait(time.Second)
			continue
		}
		actions := state.List("actions")
		b.Seats[0].Do("POST "+b.Path+"/actions", Object{"seq": state.At("seq"), "action": actions[0].Value})
	}
	return state
}

func TestTheComputerPlaysEveryGame(t *testing.T) {
	s := NewSite(t, SQLite(t))
	for _, variant := range engine.Variants() {
		end := playComputer(s, AgainstComputer(s.AsGuest("G"), Object{"variant": variant, "length": 1, "level": 4}))
		Equal(t, string(variant), []any{end.At("state"), end.At("ending"), end.At("level")}, []any{"finished", "points", 4.0})
	}
}

func TestAMatchAgainstTheComputerIsUnratedAndCanBeReviewed(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		sami, anybody := s.Account("Sami"), s.Guest()
		b := AgainstComputer(sami, Object{"variant": "short", "length": 2, "level": 5})
		Equal(t, "in the lobby", len(anybody.Items("/live-matches")), 0)
		anybody.Refused(409, "review_not_over", "POST "+b.Path+"/review", nil)
		end := playComputer(s, b)
		Equal(t, "rated, and the leaderboard", []any{end.At("rated"), len(anybody.Items("/clubs/zary-online/leaderboard"))}, []any{false, 0})

		Equal(t, "at first", anybody.Get(b.Path+"/review").String("state"), "unasked")
		Equal(t, "when asked", anybody.Do("POST "+b.Path+"/review", nil).String("state"), "working")
		s.Wait(0)
		review := anybody.Do("POST "+b.Path+"/review", nil)
		Equal(t, "in the end", []any{review.At("state"), float64(len(review.List("turns")))}, []any{"done", review.At("all_turns")})
		if ours, its := review.Number("performances.0.error_rate"), review.Number("performances.1.error_rate"); ours < 30 || its > 2 {
			t.Errorf("the error rates are %v and the computer's %v", ours, its)
		}

		again := Sit("/matches/"+sami.Do("POST "+b.Path+"/rematch", nil).ID(), sami, sami)
		Equal(t, "the rematch", []any{again.Act(0, "ready").At("state"), again.State(0).At("level")}, []any{"playing", 5.0})
	})
}

func TestWhatTheComputerWillNotPlay(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	for code, terms := range map[string]Object{
		"bad_level": {"level": 6}, "computer_in_club": {"opponent": "computer", "club": "ararat"},
		"needs_accounts_to_rate": {"level": 1, "rated": true}, "stakes_off": {"level": 1, "stake": 5},
	} {
		terms["variant"], terms["length"] = "short", 1
		club.Refused(422, code, "POST /seeks", terms)
	}
}

func TestHintsAreOnlyAgainstTheComputer(t *testing.T) {
	s := NewSite(t, SQLite(t))
	sami, tove := s.Account("Sami"), s.Account("Tove")
	rated := Meet(sami, tove, nil).Begin()
	rated.Seats[rated.Turn()].Refused(403, "no_hints", "GET "+rated.Path+"/hint", nil)

	b := AgainstComputer(sami, Object{"variant": "long", "length": 1, "opponent": "computer"})
	for s.Wait(time.Second); b.State(0).At("dice") == nil; {
		b.Act(0, "roll")
	}
	tove.Refused(403, "not_your_seat", "GET "+b.Path+"/hint", nil)
	player := lo.Must(online.New(s.Env).Get(s.Operator(), matchID(b))).FirstID
	s.Env.Hinting.Store(player, true)
	sami.Refused(409, "one_hint", "GET "+b.Path+"/hint", nil)
	s.Env.Hinting.Delete(player)
	Equal(t, "whose turn after the hint", sami.Do("POST "+b.Path+"/actions", sami.Get(b.Path+"/hint").Value).At("turn"), any(1.0))
	sami.Refused(409, "not_your_turn", "GET "+b.Path+"/hint", nil)
}

func TestOldPracticeMakesRoomForANewMatch(t *testing.T) {
	s := NewSite(t, SQLite(t))
	guest, terms := s.AsGuest("G"), Object{"variant": "short", "length": 1, "level": 1}
	first := AgainstComputer(guest, terms)
	for range online.MaxOwn {
		s.Wait(time.Hour)
		AgainstComputer(guest, terms)
	}
	Equal(t, "the first, and those left", []any{first.State(0).At("state"), len(guest.Items("/me/online-matches"))}, []any{"void", online.MaxOwn})
}
