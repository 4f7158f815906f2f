package engine

import "github.com/zaryclub/zary/cube"

// Short nardy, or backgammon, is what the other variants differ from.
var short = definition{
	variant: Short,
	usual:   cube.Usual{Scoring: cube.Koks, Cube: true, ClassicNoHitAndRun: true},
	start:   mustParse("24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5"),
}
