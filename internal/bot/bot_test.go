package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
)

func standard(v engine.Variant) cube.Rules {
	rules, _ := v.Rules(cube.Options{})
	return rules
}

func position(t testing.TB, text string) engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMatchEquitiesAreNearThePublishedOnes(t *testing.T) {
	a := NewAnalyst(engine.Short, standard(engine.Short))
	for needs, want := range map[[2]int]float64{{1, 2}: 0.677, {2, 3}: 0.599} {
		got := a.Chance(needs[0], needs[1], false)
		if t.Logf("%v away: %.4f", needs, got); math.Abs(got-want) > 0.02 {
			t.Errorf("want %v", want)
		}
	}
}

func TestTheOpeningPlaysThatEverybodyAgreesOn(t *testing.T) {
	b := New(Strongest, engine.Short, standard(engine.Short), nil)
	for dice, want := range map[engine.Dice]string{{3, 1}: "8/5 6/5", {4, 2}: "8/4 6/4", {6, 1}: "13/7 8/7", {5, 3}: "8/3 6/3", {6, 5}: "24/13"} {
		if play, _ := b.Play(engine.Board{}.Start(), judge.Throw{Dice: dice}); play.String() != want {
			t.Errorf("%s: %s, want %s", dice, play, want)
		}
	}
}

// These bear-offs can be worked out by hand.
func TestTheCubeInTheLastRolls(t *testing.T) {
	a := NewAnalyst(engine.Short, standard(engine.Short))
	for text, want := range map[string][2]float64{
		"5:1,2:1/1:1": {2. / 36, 4. / 36},     // 19 rolls win: double, take
		"6:1/1:1":     {0.5, 1},               // 27 do: the taker's limit
		"6:2/1:1":     {-28. / 36, -56. / 36}, // 4 do
	} {
		d := a.Doubling(position(t, text), a.Stakes(equity.Game{Cube: 1}), true)
		if math.Abs(d.Hold-want[0]) > 1e-4 || math.Abs(d.Taken-want[1]) > 1e-4 {
			t.Errorf("%s: %+v, want %v", text, d, want)
		}
	}
}

// In the middle of random matches it meets every phase, every offer and every kind of rules.
func TestEveryActionIsOneThatTheMatchAllows(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(string(variant), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				random := judge.Seeded(seed)
				setup := matchtest.Setup(random, variant)
				_, states := matchtest.Play(t, random, setup)
				for i, s := range states {
					_, doubled := s.Score().Doubler()
					_, _, resigned := s.Score().Resignation()
					if _, waiting := s.Waiting(); !waiting || i%23 != 0 && !doubled && !resigned {
						continue
					}
					a := New(Levels()[random.IntN(5)], variant, setup.Rules, random).Act(s)
					if a.Type == match.Roll {
						a.Dice = judge.Cast(random)
					}
					if _, err := s.Apply(a); err != nil {
						t.Fatalf("seed %d, state %d: %+v: %v", seed, i, a, err)
					}
				}
			}
		})
	}
}

// playOut has two bots play a match, and shows each action with the state before it.
func playOut(t *testing.T, setup match.Setup, seed uint64, level Level, each func(match.State, match.Action)) {
	t.Helper()
	random := judge.Seeded(seed)
	s, err := match.New(setup)
	for b := New(level, setup.Variant, setup.Rules, random); err == nil && !s.Over(); {
		a := match.Action{Seq: s.Seq(), Type: match.Open}
		if _, waiting := s.Waiting(); waiting {
			a = b.Act(s)
		}
		if a.Type == match.Open || a.Type == match.Roll {
			a.Dice = judge.Cast(random)
		}
		each(s, a)
		s, err = s.Apply(a)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestItUsesTheCubeAndResignsOnlyWhatIsLost(t *testing.T) {
	done, rules := map[match.Type]int{}, standard(engine.Short)
	a := NewAnalyst(engine.Short, rules)
	for seed := range uint64(12) {
		playOut(t, match.Setup{Variant: engine.Short, Rules: rules, Length: 5}, seed, 4, func(s match.State, action match.Action) {
			if done[action.Type]++; action.Type == match.Resign && a.judge.Chances(s.Pieces().From(action.Seat)).Win() > 0.002 {
				t.Errorf("it resigns %s", s.Pieces().From(action.Seat))
			}
		})
	}
	if min(done[match.Double], done[match.Take], done[match.Drop], done[match.Resign]) == 0 || done[match.Accept]+done[match.PlayOn] > 0 {
		t.Errorf("it did %v", done)
	}
}

func TestItRefusesAnOinWhileAMarsIsLikely(t *testing.T) {
	rules, answers := standard(engine.Short), map[match.Type]int{}
	b := New(Strongest, engine.Short, rules, judge.Seeded())
	playOut(t, match.Setup{Variant: engine.Short, Rules: rules, Length: 11}, 3, 2, func(s match.State, a match.Action) {
		offered, err := s.Apply(match.Action{Seq: s.Seq(), Seat: a.Seat, Type: match.Resign, Kind: cube.Oin, Game: s.Game()})
		if _, _, waits := offered.Score().Resignation(); a.Type != match.Roll || err != nil || !waits {
			return
		}
		c, answer := b.analyst.judge.Chances(s.Pieces().From(a.Seat)), b.Act(offered).Type
		if answers[answer]++; c.Win() > 0.4 && answer != match.Accept || c[4]+c[5] > 0.7 && c.Win() < 0.05 && answer != match.PlayOn {
			t.Errorf("%s: %s", s.Pieces().From(a.Seat), answer)
		}
	})
	if answers[match.Accept] == 0 || answers[match.PlayOn] == 0 {
		t.Errorf("it answered %v", answers)
	}
}

func TestPilesArePlayedPerfectly(t *testing.T) {
	for _, variant := range []engine.Variant{engine.Kayles, engine.Kubo} {
		known, b := map[string]bool{}, New(Strongest, variant, cube.Rules{}, judge.Seeded())
		var solve func(engine.Piles) bool
		solve = func(p engine.Piles) bool {
			key := []byte(p.String())
			if variant == engine.Kubo { // the order of its stacks is nothing
				slices.Sort(key)
			}
			won, seen := known[string(key)]
			if seen || p.Empty() {
				return won
			}
			for _, take := range p.Moves() {
				after, _ := p.Move(take)
				won = !solve(after) || won
			}
			if after, _ := p.Move(b.Take(p)); won && solve(after) {
				t.Fatalf("%s: it throws away %s", variant, p)
			}
			known[string(key)] = won
			return won
		}
		if start, _ := engine.NewPiles(variant); !solve(start) {
			t.Errorf("the starter of %s should win", variant)
		}
	}
}

// These are far fewer games than the figures in docs/performance.md rest on. They would show weights that were broken or swapped.
func TestTheStrongerSideWins(t *testing.T) {
	for _, c := range []struct {
		Duel
		least float64
	}{
		{Duel{Variant: engine.Long, Sides: [2]Level{Heuristic, Random}, Pairs: 100}, 0.95},
		{Duel{Variant: engine.Long, Sides: [2]Level{4, Heuristic}, Pairs: 100}, 0.55},
		{Duel{Variant: engine.Short, Sides: [2]Level{3, 1}, Pairs: 50}, 0.7},
		{Duel{Variant: engine.Caucasian, Sides: [2]Level{4, Random}, Pairs: 10}, 0.9},
		{Duel{Variant: engine.American, Sides: [2]Level{4, Random}, Pairs: 10}, 0.8},
		{Duel{Variant: engine.Dutch, Sides: [2]Level{4, Random}, Pairs: 10}, 0.8},
		{Duel{Variant: engine.AceyDeucey, Sides: [2]Level{4, Random}, Pairs: 10}, 0.8},
	} {
		if tally, err := c.Run(t.Context()); err != nil || tally.Won.Mean < c.least {
			t.Errorf("%s %v: won %v, %v", c.Variant, c.Sides, tally.Won, err)
		}
	}
}
