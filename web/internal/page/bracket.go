package page

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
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

// bracket is the matches of a knockout, laid out for an SVG.
type bracket struct {
	width, height int
	boxes         []box
	lines         string // as a path
}

type box struct {
	match          view.Match
	x, y, headingY int
}

func (b bracket) viewBox() string { return fmt.Sprintf("0 0 %d %d", b.width, b.height) }

// drawBracket takes matches by number. A round is a column, each match stands
// between the two that feed it, and the match for third place under the final.
func drawBracket(matches []view.Match) (b bracket) {
	const pitch = 2*rowHeight + boxGap
	byNumber := map[int]box{}
	var final box
	for _, m := range matches {
		f, span := m.Fixture, pitch<<(m.Fixture.Round-1)
		placed := box{match: m, x: margin + (f.Round-1)*(boxWidth+columnGap), y: headingHeight + f.Index*span + (span-pitch)/2, headingY: 16}
		if f.Flight == tournament.ThirdPlace {
			placed.x, placed.y = final.x, final.y+pitch+2*headingHeight
			placed.headingY = placed.y - 12
		}
		final, byNumber[f.Number], b.boxes = placed, placed, append(b.boxes, placed)
		b.width, b.height = max(b.width, placed.x+boxWidth+margin), max(b.height, placed.y+2*rowHeight+margin)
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
	if m.State == view.Finished && m.Winner() != nil {
		return roundName(ctx, m) + ": " + ResultLine(ctx, m)
	}
	return roundName(ctx, m) + ": " + versus(ctx, m)
}

func sideClass(m view.Match, side int) string {
	switch {
	case m.Sides[side] == nil:
		return "vacant"
	case m.State != view.Finished:
		return "undecided"
	case m.Sides[side].Won:
		return "victor"
	}
	return "beaten"
}

// sideMark is a side's score, or what stands for one.
func sideMark(ctx context.Context, m view.Match, side int) (mark string) {
	switch s := m.Sides[side]; {
	case m.State != view.Finished:
		return ""
	case m.Outcome() != tournament.Played && !s.Won:
		mark = t(ctx, "match.absent_mark")
	case s.Score != nil && m.Sides[1-side].Score != nil:
		mark = strconv.Itoa(*s.Score)
	case s.Won:
		mark = "✓"
	}
	if m.Fixture != nil && m.Fixture.RecordOnly && m.Sides[side].Won {
		mark += "*"
	}
	return mark
}

// fitted shortens a name to the room in a box. SVG cannot do that itself, so the
// widths are estimates, of bold letters in the wider system fonts.
func fitted(name string) string {
	room := float64(boxWidth - 50)
	for i, r := range name {
		switch {
		case strings.ContainsRune(" .,'-iljtfrI", r):
			room -= 5
		case strings.ContainsRune("mwMWжмшщюфыЖМШЩЮФЫ", r), r >= 0x2e80: // and CJK
			room -= 13.5
		case unicode.IsUpper(r):
			room -= 10.5
		default:
			room -= 8.8
		}
		if room < 0 {
			return strings.TrimSpace(name[:i]) + "…"
		}
	}
	return name
}
