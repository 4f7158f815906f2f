package match_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
)

func TestForksOfferJustTheLegalSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for _, v := range engine.Variants() {
		setup := matchtest.Setup(random, v)
		_, states := matchtest.Play(t, random, setup)
		for _, s := range states {
			forks := s.Forks()
			for walk := 0; walk < 5 && forks != nil; walk++ {
				dice, _ := s.Dice()
				turn, ways := setup.Board().Turn(s.Pieces().From(s.Turn()), dice), forks[0]
				for {
					if !slices.EqualFunc(ways, turn.Next(), func(w match.Way, step engine.Step) bool { return w.Step == step }) || turn.Done() != (len(ways) == 0) {
						t.Fatalf("%s %s %s after %s: %v", v, s.Pieces().Position, dice, turn.Play(), ways)
					}
					if turn.Done() {
						break
					}
					way := ways[random.IntN(len(ways))]
					turn, _ = turn.Step(way.From, way.Die)
					ways = forks[way.Next]
				}
			}
		}
	}
}
