// Package matchtest plays seeded random matches for tests.
package matchtest

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// Setup picks terms in a variant: a match or a money session, with any options.
func Setup(random *rand.Rand, v engine.Variant) match.Setup {
	maybe := func() bool { return random.IntN(2) == 0 }
	options := cube.Options{Preset: cube.Presets()[random.IntN(4)], OneFromHead: v == engine.Long && maybe(), CubeCap: int64(random.IntN(2) * 4)}
	if maybe() {
		options.Progression = cube.Arithmetic
	}
	s := match.Setup{Variant: v, Length: random.IntN(5)}
	if s.Length == 0 {
		options.Jacoby, options.Beaver, options.AutoDoubles = maybe(), maybe(), random.IntN(3)
		options.Raccoon = options.Beaver && maybe()
	} else if maybe() {
		s.Score = [2]int64{random.Int64N(int64(s.Length)), random.Int64N(int64(s.Length))}
		s.CrawfordPlayed = max(s.Score[0], s.Score[1]) == int64(s.Length-1) && s.Score[0] != s.Score[1] && maybe()
	}
	if v == engine.American || !v.HasBoard() {
		s.Lot = cube.Seat(random.IntN(2))
	}
	s.Rules, _ = v.Rules(options)
	return s
}

// How likely each type is, among those that are allowed.
var weights = map[match.Type]float64{
	match.Open: 1, match.Roll: 1, match.Play: 1, match.Bonus: 1, match.Take: 1, match.PlayOn: 1, match.Beaver: 1, match.Raccoon: 1,
	match.Drop: 0.3, match.Accept: 0.5, match.Double: 0.02, match.Resign: 0.001, match.Concede: 0.0003,
}

const (
	moneyGames = 3
	maxActions = 50000
)

// Play plays a match to its end, or a money session for a few games. It returns the
// actions, and the states before the first and after each.
func Play(t testing.TB, random *rand.Rand, setup match.Setup) (actions []match.Action, states []match.State) {
	t.Helper()
	s, err := match.New(setup)
	now := time.Date(2026, time.March, 5, 19, 0, 0, 0, time.UTC)
	for states = append(states, s); err == nil && !s.Over() && (setup.Length > 0 || s.Score().Games() < moneyGames); {
		if len(actions) == maxActions {
			t.Fatalf("%+v does not end", setup)
		}
		a := pick(random, append(s.Actions(cube.First), s.Actions(cube.Second)...))
		if a.Type == match.Open || a.Type == match.Roll {
			a.Dice = engine.Dice{1 + random.IntN(6), 1 + random.IntN(6)}
		}
		now = now.Add(time.Duration(random.IntN(9000)) * time.Millisecond)
		if deadline, running := s.Deadline(); running && !now.Before(deadline) {
			waiting, _ := s.Waiting()
			a = match.Action{Seq: s.Seq(), Seat: waiting, Type: match.Flag}
		}
		a.At = now
		s, err = s.Apply(a)
		actions, states = append(actions, a), append(states, s)
	}
	if err != nil {
		t.Fatalf("%+v, after %d actions: %v", setup, len(actions), err)
	}
	return actions, states
}

func pick(random *rand.Rand, actions []match.Action) (picked match.Action) {
	total := 0.0
	for _, a := range actions {
		if total += weights[a.Type]; random.Float64()*total < weights[a.Type] {
			picked = a
		}
	}
	return picked
}
