package transcript

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// columns finds where a game's two columns begin, from its own rows or else from its
// score line.
func (g *draftGame) columns() (left, right int) {
	left, right = -1, -1
	for _, c := range g.cells {
		switch {
		case left < 0 && c.row > 0:
			left = c.column - c.indent
		case left < 0 && c.index == 0 && !c.alone:
			left = c.column
		}
		if c.index == 1 && c.isTurn() && (right < 0 || c.column < right) {
			right = c.column
		}
	}
	if right < 0 {
		right = g.secondName
	}
	return max(left, 0), right
}

// However close the columns are, a cell must be indented this far to be in the right one.
const leastIndent = 7

// seat gives each cell to a player. Two in a row are left and right. One alone goes
// to the nearer column or, in a file that has lost its spacing, by whose turn it is.
func (g *draftGame) seat(v engine.Variant) {
	alternates := v != engine.AceyDeucey
	left, right := g.columns()
	rightIndent := max((right-left)/2, leastIndent)
	for i := range g.cells {
		c := &g.cells[i]
		if c.row == 0 {
			c.indent = c.column - left
		}
		opensGame := i == 0 && len(g.cells) > 2 && !g.cells[1].alone && g.cells[1].isTurn()
		switch {
		case c.index > 0, c.indent >= rightIndent && (c.alone || !c.isTurn()):
			c.seat = cube.Second
		case !c.alone || !alternates || c.kind == wins:
		case opensGame:
			c.seat = cube.Second
		case i > 0 && !g.spaced:
			c.seat = g.cells[i-1].seat.Other()
		}
	}
}

// swapColumns is for a game that has the players the other way round.
func (g *draftGame) swapColumns() {
	slices.Reverse(g.score[:])
	for i := range g.cells {
		g.cells[i].seat = g.cells[i].seat.Other()
	}
}
