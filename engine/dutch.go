package engine

import "github.com/zaryclub/zary/cube"

// Dutch starts from the bar, and a player may hit only once he has a checker at
// home or borne off.
var dutch = definition{
	variant: Dutch,
	usual:   cube.Usual{Scoring: cube.Mars},
	start:   mustParse("bar:15/bar:15"),
	restriction: &restriction{
		binds:   func(s state, _ Dice) bool { return s.blots != 0 && !reachedHome(s) },
		forbids: func(before, _ state, s step) bool { return s.hit && !reachedHome(before) },
	},
}

func reachedHome(s state) bool { return s.held&home != 0 || s.mover.total() < Checkers }
