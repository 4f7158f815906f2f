package engine

import "github.com/zaryclub/zary/cube"

// Acey-deucey starts with every checker waiting, to enter when its player likes.
// Playing 1-2 in full earns a double of the player's choice.
var aceyDeucey = definition{
	variant: AceyDeucey,
	usual:   cube.Usual{Scoring: cube.Oin},
	start:   mustParse("wait:15/wait:15"),
	waiting: true,
	bonus:   func(d Dice, steps int) bool { return d.low() == 1 && d.high() == 2 && steps == 2 },
}
