package matfile

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// A cell this far from the left column's start is in the right column. Files put it
// over twenty away, and shift either column by a few.
const rightIndent = 8

// seat gives each cell to a player. Two in a row are left and right. One alone goes
// by its indent or, in a file that has lost its spacing, by whose turn it is.
func (g *draftGame) seat(v engine.Variant) {
	alternates := v != engine.AceyDeucey
	left := 0
	if i := slices.IndexFunc(g.cells, func(c cell) bool { return c.index == 0 && !c.alone }); i >= 0 {
		left = g.cells[i].column
	}
	if i := slices.IndexFunc(g.cells, func(c cell) bool { return c.row > 0 }); i >= 0 {
		left = g.cells[i].column - g.cells[i].indent
	}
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
