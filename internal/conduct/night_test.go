package conduct_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// night is a tournament in a test's hands. Entry i is player i, and both are named "i".
type night struct {
	*conduct.Tournament
	t testing.TB
}

func settings(format model.Format) model.Tournament {
	return model.Tournament{Format: format, Plan: model.UsualPlan(format), MatchLength: 5, Seed: "seed", State: model.Registration}
}

// drawn makes the draw for n entries. A manual one puts them in the order of their names.
func drawn(t testing.TB, s model.Tournament, n int) *night {
	t.Helper()
	c := &night{t: t, Tournament: &conduct.Tournament{Tournament: s, Now: model.At(time.Unix(1e9, 0)), LoserScores: map[model.ID]int{}}}
	for i := 1; i <= n; i++ {
		id := model.ID(strconv.Itoa(i))
		c.Entries = append(c.Entries, model.Entry{ID: id, Entrant: c.entrant(string(id)), Number: i, Seeding: i, Status: model.Entered})
	}
	c.must(func() error {
		return c.Drawing().Make(func(player model.ID) float64 { n, _ := strconv.Atoi(string(player)); return float64(2000 - n) })
	})
	return c
}

// entrant is a player of that name or, as the settings have it, a pair or a team with one at its head.
// Squads run from one player to two more than there are boards.
func (c *night) entrant(name string) model.Entrant {
	person := func(i int) model.Person {
		id := name + strings.Repeat("'", i)
		return model.Person{PlayerID: model.ID(id), Name: id}
	}
	switch c.Plan.Side {
	case model.Pairs:
		return model.Entrant{Title: name}.Of(person(0), person(1))
	case model.Teams:
		n, _ := strconv.Atoi(name)
		return model.Entrant{Title: name, TeamID: model.ID("team " + name)}.Of(lo.Times(max(1, c.Plan.Boards+[]int{2, 0, 1, 0, 0, -1}[n%6]), person)...)
	}
	return model.Entrant{Side: person(0).Side()}
}

// try does what a use case does: an action and all that follows from it, or nothing.
func (c *night) try(action func() error) error {
	before := c.Clone()
	c.Now = model.At(c.Now.Add(time.Minute))
	err := action()
	if err == nil {
		err = c.Advance()
	}
	if c.Log = nil; err != nil {
		*c.Tournament = *before
	}
	return err
}

func (c *night) must(action func() error) {
	c.t.Helper()
	if err := c.try(action); err != nil {
		c.t.Fatal(err)
	}
}

func (c *night) refused(code string, action func() error) {
	c.t.Helper()
	if refusal, ok := fault.As(c.try(action)); !ok || refusal.Code() != code {
		c.t.Fatalf("want the refusal %s, got %v", code, refusal)
	}
}

func (c *night) matches(holds func(*model.Fixture) bool) (found []*model.Fixture) {
	for i := range c.Fixtures {
		if holds(&c.Fixtures[i]) {
			found = append(found, &c.Fixtures[i])
		}
	}
	return found
}

func (c *night) ready() []*model.Fixture { return c.matches((*model.Fixture).Playable) }

func (c *night) named(name string) *model.Entry {
	for i, e := range slices.Backward(c.Entries) {
		if e.Name == name {
			return &c.Entries[i]
		}
	}
	c.t.Fatalf("nobody is called %s", name)
	return nil
}

func (c *night) side(f *model.Fixture, name string) int {
	return f.SideOf(tournament.Entry(c.named(name).ID))
}

// between is the latest fixture of two players.
func (c *night) between(a, b string) *model.Fixture {
	c.t.Helper()
	found := c.matches(func(f *model.Fixture) bool { return c.side(f, a) >= 0 && c.side(f, b) >= 0 })
	if len(found) == 0 {
		c.t.Fatalf("%s and %s do not meet; ready are %s", a, b, c.pairs(c.ready()))
	}
	return found[len(found)-1]
}

func played(side int) tournament.Decision {
	return tournament.Decision{Outcome: tournament.Played, Winner: side}
}

// beats takes winners and losers in turn.
func (c *night) beats(names ...string) {
	c.t.Helper()
	for pair := range slices.Chunk(names, 2) {
		f := c.between(pair[0], pair[1])
		c.must(func() error { return c.Decide(f, played(c.side(f, pair[0]))) })
	}
}

func (c *night) correction(winner, loser string, dependents tournament.Dependents) func() error {
	return func() error {
		f := c.between(winner, loser)
		return c.Correct(f, played(c.side(f, winner)), nil, dependents)
	}
}

func (c *night) withdraw(name string) {
	c.t.Helper()
	c.must(func() error { _, err := c.Entrants().Withdraw(c.named(name)); return err })
}

func (c *night) lateEntry(name string) func() error {
	return func() error {
		_, err := c.Entrants().EnterLate(c.entrant(name))
		return err
	}
}

// playRound lets the earlier entry win each match that is ready.
func (c *night) playRound() (matches int) {
	c.t.Helper()
	var ids []model.ID
	for _, f := range c.ready() {
		ids = append(ids, f.ID)
	}
	for _, id := range ids {
		f := c.Fixture(id)
		first, _ := c.Entry(f.EntryIDs()[0])
		second, _ := c.Entry(f.EntryIDs()[1])
		c.must(func() error { return c.Decide(f, played(map[bool]int{true: 1}[second.Number < first.Number])) })
	}
	return len(ids)
}

func (c *night) playOut() {
	c.t.Helper()
	for matches := 1; matches > 0; {
		matches = c.playRound()
	}
}

func (c *night) pairs(fixtures []*model.Fixture) (text string) {
	for _, f := range fixtures {
		first, _ := c.Entry(f.EntryIDs()[0])
		second, _ := c.Entry(f.EntryIDs()[1])
		text += " " + first.Name + "v" + second.Name
	}
	return text[min(1, len(text)):]
}

func (c *night) standings() model.Standings {
	c.t.Helper()
	standings, err := c.Standings()
	if err != nil {
		c.t.Fatal(err)
	}
	return standings
}

func (c *night) due() conduct.Due {
	c.t.Helper()
	due, err := c.Due()
	if err != nil {
		c.t.Fatal(err)
	}
	return due
}

func places(standings []model.Standing) (text string) {
	for _, s := range standings {
		text += fmt.Sprintf(" %d:%s", s.Place, s.Name)
	}
	return text[1:]
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
