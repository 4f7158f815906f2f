package engine

import "github.com/zaryclub/zary/cube"

// Kubo has nine stacks of three coins. A move takes one to three coins from one
// stack: one coin only, as some describe it, would leave nothing to decide.
var kubo = definition{
	variant: Kubo,
	usual:   cube.Usual{Scoring: cube.Oin},
	unrated: true,
	piles:   &pileRules{start: "333/333/333", most: 3, across: 1},
}
