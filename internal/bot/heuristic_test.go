package bot

import (
	"cmp"
	"slices"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
)

func TestTheLongHeuristicBeatsRandomPlay(t *testing.T) {
	board, _ := engine.NewBoard(engine.Long, cube.Rules{})
	const games = 2000
	won := 0
	for game := range uint64(games) {
		random := judge.Seeded(game)
		position, careful := board.Start(), game%2 == 0
		for ; ; position, careful = position.Swap(), !careful {
			plays := board.Plays(nil, position, judge.Cast(random))
			if len(plays) == 0 {
				continue
			}
			if position = plays[random.IntN(len(plays))].Position(); careful {
				position = slices.MaxFunc(plays, func(a, b engine.Play) int {
					return cmp.Compare(longHeuristic(a.Position()), longHeuristic(b.Position()))
				}).Position()
			}
			if _, over := board.Won(position); over {
				break
			}
		}
		if careful {
			won++
		}
	}
	if t.Log(won); won < games*95/100 {
		t.Errorf("won %d of %d", won, games)
	}
}
