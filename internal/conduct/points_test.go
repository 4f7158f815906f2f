package conduct_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

func TestTheFirstRoundOfASwissFollowsTheDraw(t *testing.T) {
	for method, want := range map[model.DrawMethod]string{model.ByHand: "1v2 3v4 5v6", model.ByRating: "1v4 2v5 3v6"} {
		s := settings(model.Swiss)
		s.Plan.Draw, s.Plan.RoundLengths = method, []int{3, 9}
		c := drawn(t, s, 7)
		equal(t, string(method), c.pairs(c.ready()), want)
		lengths := []int{}
		for ; len(c.ready()) > 0; c.playRound() {
			lengths = append(lengths, c.ready()[0].Length)
		}
		equal(t, "lengths", fmt.Sprint(lengths), "[3 9 9 9]")
	}
}

func TestASwissOfManyRoundsSuggestsARoundRobin(t *testing.T) {
	for rounds, want := range map[int]bool{4: false, 5: true, 7: true} {
		s := settings(model.Swiss)
		s.Plan.Rounds = rounds
		estimate, _ := conduct.EstimateFor(s, 8)
		equal(t, fmt.Sprint(rounds, " rounds"), estimate.RematchesLikely, want)
	}
}

func TestNoFormatClosesBeforeItsLastMatch(t *testing.T) {
	for _, format := range model.Formats() {
		c := drawn(t, settings(format), 6)
		for c.State == model.Running {
			c.refused("unresolved", c.Close)
			c.must(func() error { return c.Decide(c.ready()[0], played(0)) })
			if due := c.due(); len(due.Ties) > 0 {
				c.must(func() error { return c.Playoff().BreakTie(due.Ties[0].Group, true, 0) })
			}
		}
		equal(t, "undecided in a finished "+string(format), c.count(tournament.Undecided), 0)
	}
}

func (c *night) line(name string) model.Standing {
	all := c.standings().Overall
	return all[slices.IndexFunc(all, func(s model.Standing) bool { return s.Name == name })]
}

func TestMissedRoundsCostLives(t *testing.T) {
	c := drawn(t, inOrder(model.SwissLives), 8)
	c.must(func() error { return c.Swiss().SitOut(c.named("1"), []int{2}) })
	c.refused("round_paired", func() error { return c.Swiss().SitOut(c.named("2"), []int{1}) })
	c.playRound()
	equal(t, "lives of one who sits out", c.line("1").Lives, 2)
	c.must(c.lateEntry("late"))
	equal(t, "lives of one who takes the bye of round 2", c.line("late").Lives, 2)
	c.must(c.lateEntry("later"))
	equal(t, "lives of one who misses both", c.line("later").Lives, 1)

	c.withdraw("3")
	c.playRound()
	c.refused("too_late_for_swiss", c.lateEntry("latest"))
	c.must(func() error { return c.Entrants().Reinstate(c.named("3"), tournament.Refuse) })
	equal(t, "lives after a walkover and a missed round", c.line("3").Lives, 1)
	c.must(func() error { return c.Swiss().PairAgain(3) })
	equal(t, "and once paired into that round", c.line("3").Lives, 2)
}

func TestASwapWarnsOfARematchAndASecondBye(t *testing.T) {
	c := drawn(t, inOrder(model.Swiss), 3)
	c.playRound()
	equal(t, "round 2", len(c.ready()), 1)
	var warnings []naming.Warning
	c.must(func() (err error) { warnings, err = c.Drawing().Swap("2", "3"); return err })
	equal(t, "warnings", len(warnings), 2)
	equal(t, "flagged", c.ready()[0].Rematch, true)
	swap := func(a, b model.ID) func() error { return func() error { _, err := c.Drawing().Swap(a, b); return err } }
	c.refused("listed_twice", swap("1", "1"))
	c.refused("not_swappable", swap("1", "2"))
	c.must(c.Hall().CallAll)
	c.refused("match_begun", swap("1", "3"))
	c.refused("round_begun", func() error { return c.Swiss().PairAgain(2) })
}

func TestASwissCanEndEarlyAndGoOnAgain(t *testing.T) {
	c := drawn(t, settings(model.Swiss), 8)
	first := c.ready()[0].ID
	c.playRound()
	c.refused("later_round_paired", func() error { return c.Erase(c.Fixture(first), tournament.Replay) })
	c.must(func() error { return c.Swiss().TakeBackRound(2) })
	c.must(c.Close)
	equal(t, "state", c.State, model.Finished)
	c.must(c.Reopen)
	equal(t, "due", c.due().Round, 2)
}

func TestACorrectionAfterTheEndRevivesUnlessItIsForTheRecord(t *testing.T) {
	for choice, want := range map[tournament.Dependents]model.State{tournament.Refuse: model.Running, tournament.RecordOnly: model.Finished} {
		c := drawn(t, inOrder(model.SwissLives), 2)
		c.playOut()
		c.must(c.correction("2", "1", choice))
		equal(t, "state", c.State, want)
	}
}

// circle leaves three level for the two places of a group's playoff.
func circle(t *testing.T) *night {
	c := drawn(t, inOrder(model.Groups), 4)
	c.beats("1", "2", "2", "3", "3", "1", "1", "4", "2", "4", "3", "4")
	if ties := c.due().Ties; len(ties) != 1 || len(ties[0].Entries) != 3 || ties[0].Places != 2 || c.State != model.Running {
		t.Fatalf("ties: %v", ties)
	}
	return c
}

func TestATieAtTheCutWaitsForTheDirector(t *testing.T) {
	c := circle(t)
	tied := c.due().Ties[0].Entries
	c.must(func() error { return c.Playoff().BreakTie(1, true, 0) })
	equal(t, "the final, by lot", c.pairs(c.ready()), string(tied[0]+"v"+tied[1]))
	c.refused("no_tie", func() error { return c.Playoff().BreakTie(1, true, 0) })

	c = circle(t)
	for _, want := range []tournament.Entry{tied[0] + "v" + tied[1], tied[0] + "v" + tied[2]} {
		c.must(func() error { return c.Playoff().BreakTie(1, false, 1) })
		equal(t, "the deciding match", c.pairs(c.ready()), string(want))
		c.must(func() error { return c.Decide(c.ready()[0], played(1)) })
	}
	equal(t, "the final, after matches", c.pairs(c.ready()), string(tied[1]+"v"+tied[2]))
}

func TestACorrectionThatEndsATieEndsItsDecidingMatch(t *testing.T) {
	c := circle(t)
	c.must(func() error { return c.Playoff().BreakTie(1, false, 0) })
	c.must(func() error {
		return c.Correct(c.matches(func(f *model.Fixture) bool { return c.side(f, "1") >= 0 && c.side(f, "4") >= 0 })[0], played(1), nil, "")
	})
	for _, f := range c.ready() {
		equal(t, "what is left to play", f.Kind, model.PlayoffStage)
	}
}

func TestACorrectionSeedsThePlayoffAgain(t *testing.T) {
	for choice, want := range map[tournament.Dependents]string{tournament.Replay: "1v3", tournament.RecordOnly: "1v2"} {
		c := drawn(t, inOrder(model.Groups), 4)
		c.playRound()
		c.must(c.Hall().CallAll)
		c.must(c.correction("4", "3", tournament.Refuse)) // which changes nothing at the top
		c.must(c.correction("3", "4", tournament.Refuse))
		c.refused("dependents", c.correction("3", "2", tournament.Refuse))
		c.must(c.correction("3", "2", choice))
		equal(t, "the final", c.pairs(c.ready()), want)
	}
}

func TestGroupMatesAreKeptApart(t *testing.T) {
	for n := 6; n <= 70; n++ {
		s := settings(model.Groups)
		s.Seed = fmt.Sprint(n)
		c := drawn(t, s, n)
		c.playRound()
		groups := map[model.ID]int{}
		for _, line := range c.standings().Overall {
			groups[line.ID] = line.Group
		}
		for _, f := range c.ready() {
			if ids := f.EntryIDs(); f.Round == 1 && groups[ids[0]] == groups[ids[1]] {
				t.Fatalf("%d entries: %v are of one group", n, ids)
			}
		}
	}
}

func TestARoundRobinTakesALateEntryOnlyBeforePlay(t *testing.T) {
	c := drawn(t, settings(model.Groups), 7)
	c.must(c.lateEntry("late"))
	equal(t, "matches in two groups of four", len(c.ready()), 12)
	c.must(c.Hall().CallAll)
	c.refused("too_late_for_round_robin", c.lateEntry("later"))
}

func TestACorrectionOfLivesIsPointedOutUntilTheRoundIsPairedAgain(t *testing.T) {
	s := inOrder(model.SwissLives)
	s.Plan.Lives = 2
	c := drawn(t, s, 4)
	c.playRound()
	c.playRound()
	equal(t, "mispaired at first", len(c.Swiss().Mispaired()), 0)
	c.must(c.correction("4", "2", tournament.Refuse))
	equal(t, "after the correction", len(c.Swiss().Mispaired()), 2)
	c.must(func() error { return c.Swiss().PairAgain(3) })
	equal(t, "and once paired again", len(c.Swiss().Mispaired()), 0)
}

func TestATieAtTheCutAmongThoseWhoNeverCameIsParted(t *testing.T) {
	s := inOrder(model.Swiss)
	s.Plan.Rounds, s.Plan.Playoff = 1, 2
	c := drawn(t, s, 4)
	for len(c.ready()) > 0 {
		c.must(func() error { return c.Decide(c.ready()[0], tournament.Decision{Outcome: tournament.DoubleNoShow}) })
	}
	tied := c.due().Ties[0].Entries
	c.must(func() error { return c.Playoff().BreakTie(0, true, 0) })
	equal(t, "the final", c.pairs(c.ready()), string(tied[0]+"v"+tied[1]))
}
