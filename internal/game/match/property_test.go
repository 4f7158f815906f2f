package match_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
)

// Playing to the end is itself a check: every listed action is accepted, one is
// always listed, and every game ends.
func TestRandomMatches(t *testing.T) {
	for _, v := range engine.Variants() {
		t.Run(string(v), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(30) {
				random := rand.New(rand.NewPCG(seed, 3))
				setup := matchtest.Setup(random, v)
				if seed%3 == 0 {
					setup.Clock = match.Clock{Bank: time.Minute, Delay: 8 * time.Second}
				}
				actions, states := matchtest.Play(t, random, setup)
				if _, won := states[len(actions)].Winner(); won != (setup.Length > 0) {
					t.Errorf("seed %d: a winner is %v in %+v", seed, won, setup)
				}

				var stored []match.Action
				if err := json.Unmarshal(must(json.Marshal(actions)), &stored); err != nil {
					t.Fatal(err)
				}
				s := must(match.New(setup))
				for i, a := range stored {
					if s = must(s.Apply(a)); s != states[i+1] {
						t.Fatalf("seed %d: replaying action %d gives another state", seed, i)
					}
					if again, err := s.Apply(a); err == nil || again != s {
						t.Fatalf("seed %d: action %d counts twice", seed, i)
					}
					if a.Type == match.Play && v.HasBoard() {
						checkCheckers(t, setup, states[i].Pieces().From(a.Seat), s.LastMove().After.From(a.Seat), a.Steps)
					}
				}
			}
		})
	}
}

// checkCheckers finds fifteen a side: on the board, or borne off by a step.
func checkCheckers(t *testing.T, setup match.Setup, before, after engine.Position, steps []engine.Step) {
	t.Helper()
	mover, opponent := before.Mover(engine.Off), before.Opponent(engine.Off)
	for _, step := range steps {
		if step.To == engine.Off {
			mover++
		}
	}
	for place := 1; place <= engine.Waiting; place++ {
		mover, opponent = mover+after.Mover(place), opponent+after.Opponent(place)
	}
	if err := setup.Board().Check(after); err != nil || mover != engine.Checkers || opponent != engine.Checkers {
		t.Fatalf("%s became %s: %d and %d checkers, %v", before, after, mover, opponent, err)
	}
}
