package board

import (
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
)

func TestEveryCheckerIsDrawnOnceAndOnTheBoard(t *testing.T) {
	for i, v := range engine.Variants() {
		if !v.HasBoard() {
			continue
		}
		setup := match.Setup{Variant: v, Length: 1}
		setup.Rules, _ = v.Rules(cube.Options{})
		actions, states := matchtest.Play(t, rand.New(rand.NewPCG(1, 2)), setup)
		scene := View{Setup: setup, Bottom: seats[i%2]}.Begin(setup.Start(0))
		for n, a := range actions {
			if a.Type != match.Play {
				continue
			}
			pieces := states[n+1].LastMove().After
			scene = scene.Then(pieces, a.Seat, a.Steps)
			ids, spots := map[int]bool{}, map[spot]bool{}
			for _, c := range scene.checkers() {
				if ids[c.id], spots[c.spot] = true, true; c.x < rim || c.x > width-rim || c.y < margin || c.y > height-margin {
					t.Fatalf("%s: a checker at %v", v, c.spot)
				}
			}
			if len(ids) != 2*engine.Checkers || len(spots) != len(ids) {
				t.Fatalf("%s: %s has %d checkers on %d spots", v, pieces.Position, len(ids), len(spots))
			}
			for _, seat := range seats {
				for place, stack := range scene.stacks[seat] {
					if len(stack) != pieces.From(seat).Mover(place) {
						t.Fatalf("%s: %s is drawn with %d on %d", v, pieces.Position, len(stack), place)
					}
				}
			}
		}
	}
}
