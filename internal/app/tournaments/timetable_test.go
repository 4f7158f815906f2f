package tournaments_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// T2: the clocks in Lisbon change on 29 March.
func TestDeadlinesKeepTheirLocalTime(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("lisboa")
		club.Do("PATCH "+club.Path, Object{"time_zone": "Europe/Lisbon"})
		cup := club.StartedCup(6, Object{"format": "round-robin", "round_mode": "window", "round_schedule": "55 23 * * 0"})
		Equal(t, "when round 5 opens", club.Items(cup + "/matches")[14].At("opens_at"), any("2026-03-29T22:55:00Z"))
		for _, deadline := range []string{"2026-03-08T23:55:00Z", "2026-03-15T23:55:00Z", "2026-03-22T23:55:00Z", "2026-03-29T22:55:00Z", "2026-04-05T22:55:00Z"} {
			Equal(t, "deadlines", club.Ready(cup).Strings("deadline"), []string{deadline, deadline, deadline})
			Equal(t, "matches played", club.PlayOut(cup), 3)
			s.WaitUntil(deadline)
		}
		Equal(t, "the end", []any{club.Get(cup).At("state"), club.Notices(), len(s.Admin().Items("/jobs?state=planned"))}, []any{"finished", []string(nil), 0})
	})
}

// T3: the window is over a week, and Quin and Rhea agree on Thursday.
func TestNothingRunsWhenAWindowOpens(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		match, quin, rhea := club.Duel(Object{"round_mode": "window", "tables": 2, "window_days": 9})
		late := Object{"late": []Object{{"player_id": club.Players["Rhea"]}}}
		s.Wait(time.Hour)
		Equal(t, "the match", []any{club.Get(match).At("state"), club.Get(match).At("starts_at"), quin.Notices(), rhea.Notices()}, []any{"ready", nil, []string{"paired"}, []string{"paired"}})
		club.Refused(409, "not_called", "PUT "+match+"/lateness", late)

		quin.Refused(422, "after_deadline", "POST "+match+"/proposals", Object{"starts_at": "2026-03-15T19:00"})
		quin.Refused(422, "in_the_past", "POST "+match+"/proposals", Object{"starts_at": "2026-03-01T19:00"})
		club.Refused(403, "not_your_time", "POST "+match+"/proposals", Object{"starts_at": "2026-03-12T19:00"})
		offer := match + "/proposals/" + quin.Do("POST "+match+"/proposals", Object{"starts_at": "2026-03-12T12:00"}).ID()
		Equal(t, "the same again", quin.Do("POST "+match+"/proposals", Object{"starts_at": "2026-03-12T12:00"}).Status, 200)
		quin.Refused(403, "own_proposal", "POST "+offer+"/accept", nil)
		Equal(t, "what she hears", rhea.Notices(), []string{"time-proposed"})
		rhea.Do("POST "+offer+"/accept", nil)
		quin.Refused(409, "proposal_accepted", "DELETE "+offer, nil)
		Equal(t, "what he hears", quin.Notices(), []string{"time-set"})

		s.WaitUntil("2026-03-12T06:00:00Z")
		Equal(t, "the first reminder", quin.Notices(), []string{"match-soon"})
		club.Refused(409, "not_called", "PUT "+match+"/lateness", late)
		s.WaitUntil("2026-03-12T08:11:00Z")
		Equal(t, "the penalty", slices.Max(headStart(club.Do("PUT "+match+"/lateness", late).JSON)), 2)
		s.WaitUntil("2026-03-13T15:00:00Z")
		Equal(t, "the second", quin.Notices(), []string{"deadline-soon"})

		s.WaitUntil("2026-03-14T15:00:00Z")
		overdue := club.Items(club.Path + "/overdue")
		Equal(t, "the director's list", []any{overdue.Strings("match.state"), overdue.Strings("proposals.0.player_id"), club.Notices()},
			[]any{[]string{"ready"}, []string{club.Players["Quin"]}, []string{"overdue"}})
		rhea.Refused(409, "match_overdue", "POST "+match+"/proposals", Object{"starts_at": "2026-03-20T12:00"})
		s.Wait(24 * time.Hour)
		rhea.Do("POST "+match+"/result", Object{"winner_id": club.Players["Quin"]})
		Equal(t, "afterwards", len(club.Items(club.Path+"/overdue"))+len(club.Notices()), 0)
	})
}

func headStart(match JSON) []int {
	return []int{int(match.Number("head_start.0")), int(match.Number("head_start.1"))}
}

func TestARoundThatFallsDueOpensAsSoonAsItCan(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		cup := club.Cup(3, Object{"format": "swiss", "starts_at": "2026-03-07T10:00", "round_mode": "fixed", "round_times": []string{"2026-03-08T10:00", "2026-03-07T12:00"}})
		anna.Do("POST "+cup+"/entries", nil)
		s.WaitUntil("2026-03-07T04:00:00Z")
		Equal(t, "before the draw", anna.Notices(), []string{"tournament-soon"})
		s.WaitUntil("2026-03-07T06:00:00Z")
		Equal(t, "round 1", []any{club.Ready(cup).Strings("starts_at")[0], anna.Notices()}, []any{"2026-03-07T06:00:00Z", []string{"paired"}})

		s.WaitUntil("2026-03-07T08:20:00Z")
		Equal(t, "at round 2's time", []any{club.Ready(cup).Ints("round"), club.Notices()}, []any{[]int{1, 1}, []string{"round-late"}})
		for _, m := range club.Ready(cup) {
			club.Do("POST "+ResultOf(m), WonBy(m, 0))
		}
		Equal(t, "round 2", club.Ready(cup).Strings("starts_at"), []string{"2026-03-07T08:20:00Z", "2026-03-07T08:20:00Z"})
		Equal(t, "matches before round 3's time", club.PlayOut(cup), 2)
		s.WaitUntil("2026-03-08T04:00:00Z")
		Equal(t, "the reminder, with no pairing of a match that is over", anna.Notices(), []string{"result-entered", "result-entered", "round-soon"})
		s.Wait(2 * time.Hour)
		Equal(t, "round 3", []any{club.PlayOut(cup), club.Get(cup).At("state")}, []any{2, "finished"})
	})
}

func TestOverdueMatchesAreRuledOnTogetherOrNotAtAll(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		window := Object{"format": "round-robin", "round_mode": "window", "round_schedule": "0 12 * * 1"}
		cup := club.StartedCup(4, window)
		club.StartedCup(2, window)
		early := club.Items(cup + "/matches")[5]
		club.Refused(409, "round_not_open", "POST "+ResultOf(early), WonBy(early, 0))
		Equal(t, "a match opened ahead", club.Do("PATCH /matches/"+early.ID()+"/times", Object{"deadline": "2026-04-01"}).String("state"), "ready")

		s.WaitUntil("2026-03-10T00:00:00Z")
		late := club.Items(club.Path + "/overdue")
		rulings := []Object{
			{"match_id": late[0].At("match.id"), "deadline": "2026-03-12T20:00"},
			{"match_id": late[1].At("match.id"), "winner_id": late[1].At("match.sides.1.player_id")},
			{"match_id": late[2].At("match.id")},
		}
		club.Refused(422, "extend_or_forfeit", "POST "+club.Path+"/rulings", Object{"rulings": rulings})
		other := s.Account("Other").Club("other")
		other.Refused(422, "not_clubs_matches", "POST "+other.Path+"/rulings", Object{"rulings": rulings[:1]})
		Equal(t, "overdue after refusals", len(club.Items(club.Path+"/overdue")), 3)
		rulings[2]["double_no_show"] = true
		Equal(t, "outcomes", club.Do("POST "+club.Path+"/rulings", Object{"rulings": rulings}).List("items").Strings("outcome"), []string{"", "walkover", "double-no-show"})
		club.Notices()
		s.WaitUntil("2026-03-12T16:00:00Z")
		Equal(t, "overdue again", []any{club.Items(club.Path + "/overdue").Strings("match.id"), club.Notices()}, []any{late[:1].Strings("match.id"), []string{"overdue"}})
	})
}

func TestARoundOpenedEarlyKeepsItsOwnDeadline(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	anna, cup := club.Member("Anna", "member"), club.Cup(3, Object{"format": "round-robin", "round_mode": "window", "round_schedule": "0 */2 * * *"})
	anna.Do("POST "+cup+"/entries", nil)
	club.Do("POST "+cup+"/start", nil)
	club.Do("PUT "+cup+"/rounds/2", nil)
	agenda := anna.Items("/me/agenda")[0]
	Equal(t, "Anna's matches", []any{agenda.At("next_match.deadline"), agenda.List("other_matches").Strings("deadline")}, []any{"2026-03-05T16:00:00Z", []string{"2026-03-05T18:00:00Z"}})
	Equal(t, "the desk's", club.Get(cup+"/desk").List("queue").Ints("round"), []int{1, 1, 2, 2})

	anna.Notices()
	club.Do("POST "+club.Path+"/rulings", Object{"rulings": []Object{{"match_id": agenda.At("next_match.id"), "winner_id": club.Players["Anna"]}}})
	Equal(t, "after a ruling", anna.Notices(), []string{"walkover-given"})
}

func TestATimetableIsAddedChangedAndRemovedDuringPlay(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(4, Object{"format": "round-robin"})
		deadlines := func(change Object) []string {
			club.Do("PATCH "+cup, change)
			return club.Ready(cup).Strings("deadline")
		}
		Equal(t, "added", deadlines(Object{"round_mode": "window", "round_schedule": "0 12 * * 1"}), []string{"2026-03-09T08:00:00Z", "2026-03-09T08:00:00Z"})
		Equal(t, "changed", deadlines(Object{"round_times": []string{"2026-03-11T12:00"}}), []string{"2026-03-11T08:00:00Z", "2026-03-11T08:00:00Z"})
		Equal(t, "removed", deadlines(Object{"round_mode": "ready", "round_schedule": ""}), make([]string, 6))
		s.Wait(30 * 24 * time.Hour)
		Equal(t, "what the director hears", club.Notices(), nil)
	})
}

// Results come at random times, some after their rounds should have ended.
func TestEveryFormatPlaysOutInEveryMode(t *testing.T) {
	for seed, settings := range []Object{
		{"format": "single-elimination", "third_place": true}, {"format": "consolation"}, {"format": "double-elimination"}, {"format": "round-robin"},
		{"format": "groups", "tie_breaks": []string{"lot"}}, {"format": "swiss", "playoff": 4, "tie_breaks": []string{"lot"}}, {"format": "swiss-lives", "lives": 2},
	} {
		t.Run(settings["format"].(string), func(t *testing.T) {
			t.Parallel()
			s, dice := NewSite(t, SQLite(t)), rand.New(rand.NewPCG(uint64(seed), 1))
			club := s.Account("Owner").Club("ararat")
			for _, mode := range []string{"ready", "fixed", "window"} {
				settings["round_mode"], settings["round_schedule"] = mode, "0 12 * * *"
				cup := club.StartedCup(7, settings)
				for day := 0; club.Get(cup).String("state") == "running"; day++ {
					if day > 60 {
						t.Fatalf("%s never ends", mode)
					}
					for _, m := range club.Ready(cup) {
						Equal(t, "has a deadline, has a start", []bool{m.At("deadline") != nil, m.At("starts_at") != nil}, []bool{mode == "window", mode == "fixed"})
						if day < 2 || dice.IntN(5) > 0 {
							club.Do("POST "+ResultOf(m), WonBy(m, dice.IntN(2)))
						}
					}
					if day < 2 {
						Equal(t, "matches open ahead of their time", len(club.Ready(cup)), 0)
					}
					s.Wait(24 * time.Hour)
				}
			}
		})
	}
}
