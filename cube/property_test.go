package cube_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/cube"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomMatch(r *rand.Rand) cube.Match {
	options := cube.Options{
		Preset:      pick(r, cube.Presets()...),
		Progression: pick(r, cube.Geometric, cube.Arithmetic),
		CubeCap:     pick[int64](r, 0, 0, 3, 8),
	}
	length := pick(r, 0, 0, 1, 2, 3, 7, 25)
	if length == 0 {
		options.Beaver, options.Raccoon, options.AutoDoubles = true, r.IntN(2) == 0, r.IntN(3)
	}
	return start(options, length)
}

// randomStep is any step, legal or not, for whichever seat is passed.
func randomStep(r *rand.Rand) func(cube.Match, cube.Seat) (cube.Match, error) {
	kind, worst := pick(r, cube.Oin, cube.Mars, cube.Koks), pick(r, cube.Oin, cube.Mars, cube.Koks)
	anyone := pick(r, cube.Match.Tie, cube.Match.Throw, cube.Match.Throw, cube.Match.Take, cube.Match.Drop,
		cube.Match.Beaver, cube.Match.Raccoon, cube.Match.Accept, cube.Match.PlayOn)
	roll := r.IntN(40)
	return func(m cube.Match, seat cube.Seat) (cube.Match, error) {
		switch {
		case roll == 0:
			return m.Resign(seat, kind, worst)
		case roll == 1:
			return m.Win(seat, kind)
		case roll < 10:
			return m.BeginTurn(seat)
		case roll < 20:
			return m.Double(seat)
		}
		return anyone(m)
	}
}

func TestRandomPlayIsTheSameInEitherSeatAndOnASheet(t *testing.T) {
	finished := 0
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		fresh := randomMatch(r)
		m, mirror := fresh, fresh
		var sheet []cube.Game
		crawfordGames := 0
		for range 1500 {
			step, seat := randomStep(r), pick(r, cube.First, cube.Second)
			next, err := step(m, seat)
			mirrored, mirrorErr := step(mirror, seat.Other())
			if !errors.Is(err, mirrorErr) || !mirrors(next, mirrored) {
				t.Fatalf("seed %d: %+v (%v) against %+v (%v)", seed, next, err, mirrored, mirrorErr)
			}
			if err != nil && next != m {
				t.Fatalf("seed %d: a refused step changed the match", seed)
			}
			if !next.CubeInPlay() && next.Cube() != 1 {
				t.Fatalf("seed %d: cube on %d in a game without one", seed, next.Cube())
			}
			if game, _ := next.LastGame(); next.Games() > m.Games() {
				sheet = append(sheet, game)
				if m.Crawford() {
					crawfordGames++
				}
				want := m.Score()
				want[game.Winner] += must(m.Rules().Value(game.Kind, game.Cube))
				if m.Length() > 0 {
					want[game.Winner] = min(want[game.Winner], int64(m.Length()))
				}
				if next.Score() != want {
					t.Fatalf("seed %d: %v after %+v, want %v", seed, next.Score(), game, want)
				}
			}
			m, mirror = next, mirrored
		}
		if _, over := m.Winner(); over || m.Length() == 0 {
			finished++
			if got := must(fresh.RecordSheet(sheet)).Score(); got != m.Score() || crawfordGames > 1 {
				t.Fatalf("seed %d: the sheet gives %v, play gave %v; %d Crawford games", seed, got, m.Score(), crawfordGames)
			}
		}
	}
	if finished < 400 {
		t.Errorf("only %d of 500 matches finished", finished)
	}
}

func mirrors(a, b cube.Match) bool {
	ownerA, ownedA := a.Owner()
	ownerB, ownedB := b.Owner()
	return a.Score() == [2]int64{b.Score()[1], b.Score()[0]} && a.Cube() == b.Cube() && a.Crawford() == b.Crawford() &&
		ownedA == ownedB && (!ownedA || ownerA == ownerB.Other()) &&
		a.OffersDouble(cube.First) == b.OffersDouble(cube.Second)
}
