package transcript

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// These build a draft from the formats in which programs save a match for themselves. Such a file says whose each turn
// is, and has no lines or rows.

var (
	errDamaged = fault.Invalid("", "error.match_file_damaged")
	errSetUp   = fault.Invalid("", "error.match_file_position")

	startingBoard = [2][engine.Bar + 1]int{{6: 5, 8: 3, 13: 5, 24: 2}, {6: 5, 8: 3, 13: 5, 24: 2}}
)

// The text of a play's cell where there was no legal play, and where the dice were never played.
const passes, unplayed = "Cannot Move", "????"

// add leaves out a tag with no value.
func (all *tags) add(name, value string) {
	if value != "" {
		*all = append(*all, tagAt{key: usertext.Key(name), value: value})
	}
}

func (d *draft) newGame(names [2]string, left, right int64) *draftGame {
	g := &draftGame{scored: true, spaced: true, names: names, score: [2]int64{left, right}}
	d.games = append(d.games, g)
	return g
}

// addTurn gives the cell the row that it would have in a text file.
func (g *draftGame) addTurn(c cell) {
	if c.row = 1; len(g.cells) > 0 {
		last := g.cells[len(g.cells)-1]
		if c.row = last.row; c.seat == cube.First || last.seat == cube.Second {
			c.row++
		}
	}
	g.cells = append(g.cells, c)
}

func (d *draft) check() error {
	switch {
	case len(d.games) == 0:
		return errDamaged
	case d.length < 0 || d.length > cube.MaxLength:
		return fault.Invalid("", "error.mat_length", "Value", fmt.Sprint(d.length), "Max", cube.MaxLength)
	}
	return nil
}
