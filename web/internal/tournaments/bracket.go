package tournaments

import (
	"context"
	"fmt"
	"strings"

	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// Sizes in the bracket's picture, in pixels.
const (
	boxWidth      = 216
	rowHeight     = 30
	columnGap     = 40
	boxGap        = 14
	headingHeight = 32
	margin        = 3 // room for a box's outline
)

// bracket is a piece of a sheet, laid out for an SVG.
type bracket struct {
	width, height int
	boxes         []box
	lines         string // as a path
}

type box struct {
	match view.Match
	x, y  int
	// headingY is 0 unless the round's name stands over the box.
	headingY int
}

func (b bracket) viewBox() string { return fmt.Sprintf("0 0 %d %d", b.width, b.height) }

// drawBracket makes a column of each round. A match stands level with those that feed it,
// and the match for third place under the final.
func drawBracket(p piece) (b bracket) {
	const pitch = 2*rowHeight + boxGap
	byNumber := map[int]box{}
	place := func(placed box) {
		byNumber[placed.match.Fixture.Number], b.boxes = placed, append(b.boxes, placed)
		b.width, b.height = max(b.width, placed.x+boxWidth+margin), max(b.height, placed.y+2*rowHeight+margin)
	}
	for column, round := range p.rounds {
		span := pitch * len(p.rounds[0]) / len(round)
		for i, m := range round {
			placed := box{match: m, x: margin + column*(boxWidth+columnGap), y: headingHeight + i*span + (span-pitch)/2}
			if i == 0 {
				placed.headingY = 16
			}
			place(placed)
		}
	}
	if final := b.boxes[len(b.boxes)-1]; p.third != nil {
		y := final.y + pitch + 2*headingHeight
		place(box{match: *p.third, x: final.x, y: y, headingY: y - 12})
	}

	var lines strings.Builder
	for _, from := range b.boxes {
		if to, ok := byNumber[from.match.Fixture.WinnerTo.Fixture]; ok {
			fmt.Fprintf(&lines, "M%d %dh%dV%dH%d", from.x+boxWidth, from.y+rowHeight, columnGap/2, to.y+rowHeight, to.x)
		}
	}
	b.lines = lines.String()
	return b
}

func boxTitle(ctx context.Context, m view.Match) string {
	return matchui.RoundName(ctx, m) + ": " + matchui.MatchAsItStands(ctx, m)
}
