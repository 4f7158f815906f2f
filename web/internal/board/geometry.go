// Package board draws a nardy board, and the piles of Kayles and Kubo, in SVG.
//
// A picture is two layers of one size: [Table], which stays the same through a game,
// and [Pieces], which a page swaps from move to move. Every checker keeps its id as
// it travels, so that a script can animate it without knowing the rules.
package board

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// From left to right: a tray, six points, the bar, six points, a tray.
const (
	rim        = 10
	trayWidth  = 52
	pointWidth = 50
	barWidth   = 52
	halfWidth  = 6 * pointWidth
	leftHalf   = 2*rim + trayWidth
	rightHalf  = leftHalf + halfWidth + barWidth
	rightTray  = rightHalf + halfWidth + rim
	width      = rightTray + trayWidth + rim

	margin      = 28 // holds the points' numbers
	diameter    = 47
	stackHeight = 5 * diameter
	fieldHeight = 2*stackHeight + 76
	height      = fieldHeight + 2*margin
	slab        = 15 // a borne-off checker, seen from its edge
)

var viewBox = fmt.Sprint("0 0 ", width, " ", height)

// View is a game's board as one player sees it.
type View struct {
	Setup match.Setup
	// Bottom is whose home is at the bottom right.
	Bottom cube.Seat
}

type spot struct{ x, y int }

func (s spot) translate() string { return fmt.Sprintf("translate(%d %d)", s.x, s.y) }

// inward is the y that lies that far in from the bottom or the top edge of the field.
func inward(bottom bool, distance int) int {
	if bottom {
		return height - margin - distance
	}
	return margin + distance
}

// column is the middle of a point, by the bottom player's numbering.
func column(point int) (x int, bottom bool) {
	i := point - 13
	if bottom = point <= 12; bottom {
		i = 12 - point
	}
	return leftHalf + i*pointWidth + i/6*barWidth + pointWidth/2, bottom
}

// seen converts a seat's point to the bottom player's numbering.
func (v View) seen(seat cube.Seat, point int) int {
	if seat == v.Bottom {
		return point
	}
	return v.Setup.Board().Across(point)
}

// place is where the i-th of n checkers on one of a seat's places stands. A tall
// stack closes up to fit.
func (v View) place(seat cube.Seat, place, i, n int) spot {
	along := func(room int) int { return diameter/2 + i*min(diameter*(n-1), room-diameter)/max(n-1, 1) }
	own := seat == v.Bottom
	switch place {
	case engine.Off: // beside the seat's home
		x := rightTray
		if home, _ := column(v.seen(seat, 1)); home < width/2 {
			x = rim
		}
		return spot{x + trayWidth/2, inward(own, 2+i*slab+slab/2)}
	case engine.Waiting:
		return spot{rim + trayWidth/2, inward(own, 2+along(stackHeight))}
	case engine.Bar: // on the half where it will enter, clear of the cube
		return spot{width / 2, inward(!own, fieldHeight/2-34-along(fieldHeight/2-34-56))}
	}
	x, bottom := column(v.seen(seat, place))
	return spot{x, inward(bottom, 1+along(stackHeight))}
}

// triangle is a point's outline.
func triangle(point int) string {
	x, bottom := column(point)
	return fmt.Sprintf("M%d %dh%dL%d %dz", x-pointWidth/2, inward(bottom, 0), pointWidth, x, inward(bottom, stackHeight-8))
}

// label is where the number of one of a seat's points stands.
func (v View) label(seat cube.Seat, point int) spot {
	x, bottom := column(v.seen(seat, point))
	return spot{x, inward(bottom, -margin/2)}
}

// throwing is the middle of the half on a seat's right hand, where its dice land.
func (v View) throwing(seat cube.Seat) spot {
	if seat == v.Bottom {
		return spot{rightHalf + halfWidth/2, height / 2}
	}
	return spot{leftHalf + halfWidth/2, height / 2}
}

var pips = [7][]spot{
	1: {{0, 0}},
	2: {{-11, 11}, {11, -11}},
	3: {{-11, 11}, {0, 0}, {11, -11}},
	4: {{-11, -11}, {11, -11}, {-11, 11}, {11, 11}},
	5: {{-11, -11}, {11, -11}, {0, 0}, {-11, 11}, {11, 11}},
	6: {{-11, -12}, {11, -12}, {-11, 0}, {11, 0}, {-11, 12}, {11, 12}},
}
