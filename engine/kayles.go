package engine

import "github.com/zaryclub/zary/cube"

// Kayles has rows of eleven pieces and of one. A move takes one piece, or two that
// stand side by side; gaps do not close.
var kayles = definition{
	variant: Kayles,
	usual:   cube.Usual{Scoring: cube.Oin},
	unrated: true,
	piles:   &pileRules{start: "11111111111/1", most: 1, across: 2},
}
