package conduct_test

import (
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

var brackets = []model.Format{model.SingleElimination, model.Consolation, model.DoubleElimination}

// inOrder is a format whose draw follows the names.
func inOrder(format model.Format) model.Tournament {
	s := settings(format)
	s.Plan.Draw = model.ByHand
	return s
}

func (c *night) count(outcome tournament.Outcome) int {
	return len(c.matches(func(f *model.Fixture) bool { return f.Outcome == outcome }))
}

// waitsIn is the flight and round of a player's undecided fixture.
func (c *night) waitsIn(name string) (flight tournament.Flight, round int) {
	c.t.Helper()
	open := c.matches(func(f *model.Fixture) bool { return f.Outcome == tournament.Undecided && c.side(f, name) >= 0 })
	if len(open) != 1 {
		c.t.Fatalf("%s holds %d slots", name, len(open))
	}
	return open[0].Flight, open[0].Round
}

func (c *night) expectIn(name string, flight tournament.Flight, round int) {
	c.t.Helper()
	if f, r := c.waitsIn(name); f != flight || r != round {
		c.t.Errorf("%s is in %s %d, want %s %d", name, f, r, flight, round)
	}
}

// Results alone end every format, after as many matches as were estimated.
func TestEveryFieldPlaysTheMatchesEstimated(t *testing.T) {
	for _, format := range model.Formats() {
		for _, n := range sizes(format, model.Singles) {
			c := drawn(t, settings(format), n)
			estimate, err := conduct.EstimateFor(settings(format), n)
			c.playOut()
			got, slack := c.count(tournament.Played), 0
			if format == model.SwissLives {
				slack = 2 // the champion's losses
			}
			if err != nil || c.State != model.Finished || estimate.Matches < got || estimate.Matches > got+slack {
				t.Fatalf("%s of %d: %s after %d matches, estimated %+v, %v", format, n, c.State, got, estimate, err)
			}
			if want, fixed := map[model.Format]int{
				model.SingleElimination: n - 1, model.Consolation: 2*n - 4, model.DoubleElimination: 2*n - 2,
				model.RoundRobin: n * (n - 1) / 2, model.Swiss: c.Swiss().Round() * (n / 2), model.SwissLives: 3 * (n - 1),
			}[format]; fixed && got != want {
				t.Fatalf("%s of %d: %d matches, want %d", format, n, got, want)
			}
		}
	}
}

func TestALoserWhoDropsOppositeNobodyGoesOnAtOnce(t *testing.T) {
	c := drawn(t, inOrder(model.DoubleElimination), 7)
	c.beats("4", "5")
	c.expectIn("5", tournament.LowerFlight, 2)
}

func TestAnUndecidedSlotIsNotABye(t *testing.T) {
	c := drawn(t, inOrder(model.Consolation), 5)
	c.beats("2", "3")
	c.expectIn("3", tournament.ConsolationFlight, 2)
	c.beats("4", "5")
	equal(t, "ready", c.pairs(c.ready()), "1v4 5v3")
}

func TestTheWrongWinnerIsPutRightInEveryMatch(t *testing.T) {
	for _, format := range brackets {
		for n := 3; n <= 17; n++ {
			c := drawn(t, settings(format), n)
			for len(c.ready()) > 0 {
				f := c.ready()[0]
				right := &night{c.Clone(), t}
				right.must(func() error { return right.Decide(right.Fixture(f.ID), played(1)) })
				c.must(func() error { return c.Decide(f, played(0)) })
				c.must(func() error { return c.Correct(f, played(1), nil, tournament.Refuse) })
				if !slices.Equal(model.Layout(c.Fixtures), model.Layout(right.Fixtures)) || c.State != right.State {
					t.Fatalf("%s of %d: correcting match %d is not as if it had been entered rightly", format, n, f.Number)
				}
			}
		}
	}
}

func TestAWrongWinnerWhoHasStartedAgainNeedsAChoice(t *testing.T) {
	for choice, ready := range map[tournament.Dependents]string{tournament.Replay: "4v2 1v3", tournament.RecordOnly: "1v2 4v3"} {
		c := drawn(t, inOrder(model.DoubleElimination), 4)
		c.beats("1", "4", "2", "3")
		final := c.between("1", "2")
		c.must(func() error { return c.Hall().Call(final, 0) })
		refusal, _ := fault.As(c.try(c.correction("4", "1", tournament.Refuse)))
		if refusal == nil || !slices.Equal(refusal.Matches, []string{string(final.ID)}) {
			t.Fatalf("refused with %v", refusal)
		}
		c.must(c.correction("4", "1", choice))
		equal(t, "ready after "+string(choice), c.pairs(c.ready()), ready)
		equal(t, "still started", c.ready()[0].Started, choice == tournament.RecordOnly)
	}
}

func TestOneWithdrawalSettlesEveryMatchOfALeaver(t *testing.T) {
	for _, format := range model.Formats() {
		for n := 4; n <= 12; n++ {
			c := drawn(t, inOrder(format), n)
			c.withdraw("1")
			c.playOut()
			if rated := c.matches(func(f *model.Fixture) bool { return f.Outcome == tournament.Played && c.side(f, "1") >= 0 }); len(rated) > 0 || c.State != model.Finished {
				t.Fatalf("%s of %d is %s, and the leaver played %s", format, n, c.State, c.pairs(rated))
			}
		}
	}
	c := drawn(t, inOrder(model.DoubleElimination), 4)
	c.withdraw("1")
	equal(t, "walkovers before the lower opponent is known", c.count(tournament.Walkover), 1)
	c.beats("2", "3")
	equal(t, "and after", c.count(tournament.Walkover), 2)
}

func TestADoubleNoShowAnywhereInventsNoWinner(t *testing.T) {
	for _, format := range brackets {
		for absent := 0; ; absent++ {
			c := drawn(t, inOrder(format), 8)
			for i := 0; i < absent && len(c.ready()) > 0; i++ {
				c.must(func() error { return c.Decide(c.ready()[0], played(0)) })
			}
			if len(c.ready()) == 0 {
				break
			}
			f := *c.ready()[0]
			c.must(func() error { return c.Decide(c.ready()[0], tournament.Decision{Outcome: tournament.DoubleNoShow}) })
			c.playOut()
			later := c.matches(func(other *model.Fixture) bool {
				return other.Number > f.Number && (other.SideOf(f.Slots[0].Entry) >= 0 || other.SideOf(f.Slots[1].Entry) >= 0)
			})
			final := f.Flight == tournament.FinalFlight || f.Flight == tournament.MainFlight && f.WinnerTo == tournament.Link{}
			if first := c.standings().Overall[0].Place; len(later) > 0 || c.State != model.Finished || (first == 2) != final {
				t.Fatalf("%s, match %d: %s, %s", format, f.Number, c.State, places(c.standings().Overall))
			}
		}
	}
}

func TestALateEntryFillsAByeWhoseHolderIsFree(t *testing.T) {
	c := drawn(t, inOrder(model.Consolation), 6)
	c.beats("4", "5")
	c.must(func() error { return c.Hall().Call(c.between("1", "4"), 0) })
	c.must(c.lateEntry("late"))
	equal(t, "ready", c.pairs(c.ready()), "2vlate 3v6 1v4")
	c.refused("no_bye", c.lateEntry("later"))
	c.must(func() error { return c.Hall().TakeBackCall(c.between("1", "4")) })
	c.must(c.lateEntry("later"))
	c.expectIn("5", tournament.ConsolationFlight, 1)
	c.playOut()
	equal(t, "matches", c.count(tournament.Played), 2*8-4)
}

func TestARebuyGoesToTheOtherHalf(t *testing.T) {
	s := inOrder(model.Consolation)
	s.Policy.Rebuys = 1
	c := drawn(t, s, 6)
	rebuy := func(name string) func() error { return func() error { return c.Entrants().Rebuy(c.named(name)) } }
	c.refused("no_rebuy", rebuy("5"))
	c.beats("4", "5")
	c.must(rebuy("5"))
	equal(t, "ready", c.pairs(c.ready()), "2v5 3v6 1v4")
	if old := tournament.Entry("5"); len(c.matches(func(f *model.Fixture) bool { return f.SideOf(old) >= 0 })) != 1 {
		t.Error("the old entry is in the consolation")
	}

	flip := func() error { return c.Correct(&c.Fixtures[1], played(1), nil, tournament.Replay) }
	c.refused("rebought", flip)
	c.beats("2", "5")
	c.refused("rebuys_used", rebuy("5"))
	c.withdraw("5")
	c.must(flip)
	equal(t, "ready, with the old entry back", c.pairs(c.ready()), "3v6 1v5")
}

func TestReinstatementTakesBackTheWalkoversThatItCan(t *testing.T) {
	c := drawn(t, inOrder(model.SingleElimination), 4)
	reinstate := func(d tournament.Dependents) func() error {
		return func() error { return c.Entrants().Reinstate(c.named("1"), d) }
	}
	c.withdraw("1")
	c.beats("2", "3", "2", "4")
	c.refused("dependents", reinstate(tournament.Refuse))
	c.must(reinstate(tournament.Replay))
	equal(t, "ready", c.pairs(c.ready()), "1v4")

	c = drawn(t, inOrder(model.DoubleElimination), 4)
	c.withdraw("1")
	c.beats("2", "3", "2", "4")
	c.must(reinstate(tournament.Refuse))
	equal(t, "ready, in the lower bracket", c.pairs(c.ready()), "1v3")
}

func TestTheLastChanceWaitsForItsDraw(t *testing.T) {
	s := inOrder(model.Consolation)
	s.Policy.LastChance = true
	c := drawn(t, s, 8)
	take := func(name string, leave bool) func() error {
		return func() error { return c.LastChance().Take(c.named(name), true, leave) }
	}
	c.refused("not_for_last_chance", take("8", true))
	c.playOut()
	equal(t, "state", c.State, model.Running)
	c.must(take("8", false))
	c.refused("last_chance_too_few", c.LastChance().Draw)
	c.refused("not_for_last_chance", take("6", false))
	c.must(take("6", true))
	c.must(c.LastChance().Draw)
	c.playOut()
	standings := c.standings()
	equal(t, "overall", places(standings.Overall), "1:1 2:2 3:3 4:4 5:5 5:6 7:8 7:7")
	equal(t, "the consolation", places(standings.Sections[1].Standings[:2]), "1:3 2:4")
	equal(t, "the last chance", places(standings.Sections[2].Standings), "1:6 2:8")
	equal(t, "state", c.State, model.Finished)
}

func TestACorrectionReachesTheLastChance(t *testing.T) {
	for choice, want := range map[tournament.Dependents]string{tournament.Replay: "5 7", tournament.RecordOnly: "7 8"} {
		s := inOrder(model.Consolation)
		s.Policy.LastChance = true
		c := drawn(t, s, 8)
		c.playRound()
		c.playRound()
		for _, name := range []string{"7", "8"} {
			c.must(func() error { return c.LastChance().Take(c.named(name), true, false) })
		}
		c.must(c.LastChance().Draw)
		c.must(func() error { return c.Hall().Call(c.between("7", "8"), 0) })
		c.refused("dependents", c.correction("8", "5", tournament.Refuse))
		c.must(c.correction("8", "5", choice))
		field := slices.Sorted(slices.Values(c.Stages[1].Entries))
		equal(t, "the last chance after "+string(choice), string(field[0]+" "+field[1]), want)
		equal(t, "on the record", c.between("8", "5").Winner, c.side(c.between("8", "5"), "8"))
	}
}
