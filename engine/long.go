package engine

import "github.com/zaryclub/zary/cube"

// In long nardy both players go the same way round from heads half a board apart.
var long = definition{
	variant: Long,
	usual:   cube.Usual{Scoring: cube.Mars, Cube: true},
	start:   mustParse("24:15/24:15"),
	chase:   true,
	head:    fromHead,
	restriction: &restriction{
		binds:   wallInReach,
		forbids: func(_, after state, _ step) bool { return walls(after.held, after) != 0 },
	},
}

// fromHead lets a second checker leave on a first turn that the opponent's head
// would otherwise cut short.
func fromHead(p Position, d Dice, rules cube.Rules) int {
	if !rules.OneFromHead && p.mover.at(headPoint) == Checkers && d.Double() && (d[0] == 3 || d[0] == 4 || d[0] == 6) {
		return 2
	}
	return 1
}

const wall = 6

// walls finds six points in a row of the opponent's route with none of his checkers
// past them. It gives the lowest of each six, by his numbering.
func walls(held places, s state) places {
	row := held.turned() & (only(s.leader) - 1)
	row &= row >> 1
	row &= row >> 1
	return row & (row >> 3)
}

// wallInReach reports whether the dice could fill the gaps of some wall.
func wallInReach(s state, d Dice) bool {
	reach := s.held
	for range d.steps() {
		reach |= (reach>>d[0] | reach>>d[1]) & s.open
	}
	gaps := ^s.held.turned()
	for start := range walls(reach, s).descending() {
		if (gaps >> start & (1<<wall - 1)).count() <= d.steps() {
			return true
		}
	}
	return false
}
