package learn

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/zaryclub/zary/engine"
)

// facts are the numbers that a text may ask the engine for. Pips are counted before
// a diagram's play, and rolls, out of 36, after it.
var facts = map[string]func(Diagram) int{
	"pips":       func(d Diagram) int { white, _ := d.Before.Position.Pips(); return white },
	"black_pips": func(d Diagram) int { _, black := d.Before.Position.Pips(); return black },
	"gap": func(d Diagram) int {
		white, black := d.Before.Position.Pips()
		return max(white-black, black-white)
	},
	"shots":    func(d Diagram) int { return shots(d.Setup.Board(), d.After.Position.Swap()) },
	"makes":    makes,
	"finishes": finishes,
	"misses":   func(d Diagram) int { return 36 - finishes(d) },
}

var blank = regexp.MustCompile(`\{(?:([\w-]+)\.)?(\w+)\}`)

// fill puts numbers for {fact} of the text's own diagram, {name.fact} of another,
// and {away.N}, the shots at a blot N pips away.
func (all sketches) fill(text string, own Diagram) (_ Text, err error) {
	return Text(blank.ReplaceAllStringFunc(text, func(found string) string {
		parts := blank.FindStringSubmatch(found)
		n, problem := all.fact(parts[1], parts[2], own)
		err = cmp.Or(err, problem)
		return strconv.Itoa(n)
	})), err
}

func (all sketches) fact(name, fact string, of Diagram) (_ int, err error) {
	if name == "away" {
		// A checker on the 24 point is N pips from the opponent's point N + 1.
		pips, _ := strconv.Atoi(fact) // nonsense leaves a position that fails its check
		p, err := engine.ParsePosition(fmt.Sprintf("24:1/%d:1", pips+1))
		return shots(engine.Board{}, p), cmp.Or(err, engine.Board{}.Check(p))
	}
	if name != "" {
		if of, err = all.draw(name); err != nil {
			return 0, err
		}
	}
	count, ok := facts[fact]
	if !ok || of.Name == "" {
		return 0, fmt.Errorf("no fact %q of diagram %q", fact, of.Name)
	}
	return count(of), nil
}

// shots are the mover's rolls that hit.
func shots(board engine.Board, p engine.Position) int {
	return rolls(board, p, func(after engine.Position) bool { return after.Opponent(engine.Bar) > p.Opponent(engine.Bar) })
}

// makes are White's rolls that make the point aimed at, and give up none at home.
func makes(d Diagram) int {
	p := d.After.Position
	return rolls(d.Setup.Board(), p, func(after engine.Position) bool {
		for point := 1; point <= 6; point++ {
			if p.Mover(point) >= 2 && after.Mover(point) < 2 {
				return false
			}
		}
		return after.Mover(d.aim) >= 2
	})
}

// finishes are Black's rolls that bear off his last checker.
func finishes(d Diagram) int {
	return rolls(d.Setup.Board(), d.After.Position.Swap(), func(after engine.Position) bool { return after.Mover(engine.Off) == engine.Checkers })
}

// rolls counts those of the 36 with which the mover can get what he wants.
func rolls(board engine.Board, p engine.Position, wanted func(engine.Position) bool) (n int) {
	for roll := range 36 {
		plays := board.Plays(nil, p, engine.Dice{roll/6 + 1, roll%6 + 1})
		if slices.ContainsFunc(plays, func(play engine.Play) bool { return wanted(play.Position()) }) {
			n++
		}
	}
	return n
}
