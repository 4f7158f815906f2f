package conduct_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

func TestWhoeverNeverPlaysIsLastInEveryFormat(t *testing.T) {
	for _, format := range model.Formats() {
		for _, how := range []string{"withdraws", "is absent"} {
			t.Run(string(format)+" "+how, func(t *testing.T) {
				// Number 1 has a bracket's bye, and number 7 that of a Swiss.
				for _, name := range []string{"1", "7"} {
					c := drawn(t, inOrder(format), 7)
					if how == "withdraws" {
						c.withdraw(name)
					}
					for ready := c.ready(); len(ready) > 0; ready = c.ready() {
						d := played(0)
						if side := c.side(ready[0], name); side >= 0 {
							d = tournament.Decision{Outcome: tournament.Walkover, Winner: 1 - side}
						}
						c.must(func() error { return c.Decide(ready[0], d) })
						for _, tie := range c.due().Ties {
							c.must(func() error { return c.Playoff().BreakTie(tie.Group, true, 0) })
						}
					}
					equal(t, "state", c.State, model.Finished)
					equal(t, "the place of "+name, c.named(name).Place, 7)
					for _, s := range c.standings().Overall {
						equal(t, s.Name+" never played", s.Unplayed, s.Name == name)
					}
				}
			})
		}
	}
}

func TestAWinnerByWalkoverIsNotAbsent(t *testing.T) {
	c := drawn(t, inOrder(model.SingleElimination), 3)
	c.beats("2", "3")
	c.withdraw("2")
	equal(t, "places", places(c.standings().Overall), "1:1 2:2 3:3")
}

func TestFirstPlaceStaysVacantBesideAFinalistWhoNeverPlayed(t *testing.T) {
	c := drawn(t, inOrder(model.SingleElimination), 3)
	c.beats("2", "3")
	c.must(func() error {
		return c.Decide(c.between("1", "2"), tournament.Decision{Outcome: tournament.DoubleNoShow})
	})
	equal(t, "places", places(c.standings().Overall), "2:2 3:3 4:1")
}

func TestAFinishedTournamentKeepsThePlacesThatWereStored(t *testing.T) {
	c := drawn(t, inOrder(model.SingleElimination), 3)
	c.withdraw("1")
	c.beats("2", "3")
	equal(t, "places", places(c.standings().Overall), "1:2 2:3 3:1")
	c.named("1").Unplayed = false // as v0.1.0 stored it
	equal(t, "places as they were paid", places(c.standings().Overall), "1:2 2:1 3:3")
}
