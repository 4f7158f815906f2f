package engine

import "github.com/zaryclub/zary/cube"

// Caucasian is short nardy with two of its options on. Sources say little of it,
// so it follows Turkish tavla.
var caucasian = definition{
	variant: Caucasian,
	usual:   cube.Usual{Scoring: cube.Mars, StarterThrowsAfresh: true, NoHitAndRun: true},
	start:   short.start,
}
