package engine_test

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

func ExampleBoard_Plays() {
	rules, _ := engine.Long.Rules(cube.Options{})
	board, _ := engine.NewBoard(engine.Long, rules)
	for _, play := range board.Plays(nil, board.Start(), engine.Dice{4, 4}) {
		fmt.Println(play, "leads to", play.Position())
	}
	// Output: 24/16(2) leads to 24:13,16:2/24:15
}

func ExampleBoard_Turn() {
	var short engine.Board
	turn, _ := short.Turn(short.Start(), engine.Dice{6, 5}).Step(24, 6)
	for _, step := range turn.Next() {
		fmt.Printf("%d/%d ", step.From, step.To)
	}
	// Output: 18/13 13/8 8/3
}
