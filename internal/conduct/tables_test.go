package conduct_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

func (c *night) playing() []*model.Fixture {
	return c.matches(func(f *model.Fixture) bool { return f.Started })
}

func TestOnlyReadyMatchesGetTablesAndEarlierRoundsFirst(t *testing.T) {
	for _, format := range model.Formats() {
		s := settings(format)
		s.Policy.Tables = 3
		c := drawn(t, s, 12)
		watch := watcher{night: c, known: map[model.ID]bool{}}
		for step := 0; len(c.playing()) > 0; step++ {
			if err := watch.check(true); err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			f := c.playing()[step%len(c.playing())]
			c.must(func() error { return c.Decide(f, played(0)) })
			for _, called := range c.matches(func(f *model.Fixture) bool { return f.Started && f.StartedAt == c.Now }) {
				if slices.ContainsFunc(c.Hall().Queue(), func(waiting *model.Fixture) bool { return waiting.Round < called.Round }) {
					t.Fatalf("%s: round %d was called ahead of an earlier one", format, called.Round)
				}
			}
			for _, tie := range c.due().Ties {
				c.must(func() error { return c.Playoff().BreakTie(tie.Group, true, 0) })
			}
		}
		equal(t, "the state of "+string(format), c.State, model.Finished)
	}
}

func TestReservedAndDisabledTables(t *testing.T) {
	s := inOrder(model.SingleElimination)
	s.Policy = model.Policy{Tables: 4, ReservedTables: []int{1}, DisabledTables: []int{3}}
	c := drawn(t, s, 8)
	tables := func() (all []int) {
		for _, f := range c.Fixtures[:4] {
			all = append(all, f.Table)
		}
		return all
	}
	call := func(match, table int) func() error {
		return func() error { return c.Hall().Call(&c.Fixtures[match], table) }
	}
	equal(t, "tables", fmt.Sprint(tables()), "[2 4 0 0]")
	c.refused("no_free_table", call(2, 0))
	c.refused("table_disabled", call(2, 3))
	c.refused("table_taken", call(2, 4))
	c.refused("match_waiting", call(4, 1))
	c.must(call(0, 1))
	equal(t, "after a move", fmt.Sprint(tables()), "[1 4 2 0]")
	c.must(func() error { return c.Hall().TakeBackCall(&c.Fixtures[1]) })
	c.beats("2", "7")
	equal(t, "with one held", fmt.Sprint(tables()), "[1 0 2 4]")
}

func TestTheLatenessScale(t *testing.T) {
	for _, c := range []struct {
		length, first, second int
		want                  string
	}{
		{5, 4, 0, "[0 0] { 0}"}, {5, 14, 0, "[0 2] { 0}"}, {5, 15, 0, "[0 0] {walkover 1}"},
		{7, 0, 19, "[3 0] { 0}"}, {7, 19, 20, "[0 0] {walkover 0}"}, {7, 16, 6, "[0 2] { 0}"},
		{7, 20, 25, "[0 0] {double-no-show 0}"}, {4, 14, 0, "[0 2] { 0}"}, {1, 5, 0, "[0 0] {walkover 1}"},
	} {
		start, d := tournament.Lateness(c.length, [2]time.Duration{time.Duration(c.first) * time.Minute, time.Duration(c.second) * time.Minute})
		equal(t, fmt.Sprint(c), fmt.Sprint(start, " ", d), c.want)
	}
}

func TestTheForecastCountsTablesAndTimePlayed(t *testing.T) {
	s := settings(model.SingleElimination)
	s.Policy.Tables, s.Plan.Lengths = 2, []int{7, 5}
	c := drawn(t, s, 8)
	equal(t, "at the start", c.Forecast(10*time.Minute), conduct.Forecast{Matches: 7, Rounds: 3, Time: (2*50 + 50 + 70) * time.Minute})
	c.playRound()
	c.playRound()
	c.Now = model.At(c.Now.Add(30 * time.Minute))
	equal(t, "in the final", c.Forecast(10*time.Minute).Time, 40*time.Minute)
	equal(t, "the pace", model.Tournament{}.Pace([]time.Duration{time.Second, 4 * time.Minute, 6 * time.Minute, time.Hour}), 6*time.Minute)
}
