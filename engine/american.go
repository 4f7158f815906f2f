package engine

import "github.com/zaryclub/zary/cube"

// American is short nardy from an unequal start, and so is not usually rated.
var american = definition{
	variant: American,
	usual:   cube.Usual{Scoring: cube.Koks, Cube: true},
	unrated: true,
	start:   mustParse("bar:9,24:2,23:2,22:2/12:5,11:3,10:5,9:2"),
}
