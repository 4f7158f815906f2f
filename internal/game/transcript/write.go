package transcript

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
)

// columnWidth leaves two spaces after any play, which is how GNU Backgammon finds
// the right column.
const columnWidth = 38

// Write gives a transcript in UTF-8, laid out so that other programs read it too.
func Write(t Transcript) []byte {
	var out bytes.Buffer
	whole := [2]string{plainName(t.Names[0]), plainName(t.Names[1])}
	names := shortNames(whole)
	header := append([]Tag{{playerTag(0), whole[0]}, {playerTag(1), whole[1]}}, t.Tags...)
	for _, tag := range append(header, t.ruleTags()...) {
		writeTag(&out, tag)
	}
	fmt.Fprintf(&out, "\n %d point match\n", t.Length)
	for i, g := range t.Games {
		fmt.Fprintf(&out, "\n Game %d\n", i+1)
		writeRow(&out, " ", columnWidth+4, fmt.Sprintf("%s : %d", names[0], g.Score[0]), fmt.Sprintf("%s : %d", names[1], g.Score[1]))
		if g.Cube > 1 {
			writeTag(&out, Tag{"Cube Starts At", fmt.Sprint(g.Cube)})
		}
		writeTurns(&out, g, t.Length)
	}
	return out.Bytes()
}

func writeTag(out *bytes.Buffer, tag Tag) { fmt.Fprintf(out, "; [%s \"%s\"]\n", tag.Name, tag.Value) }

func writeRow(out *bytes.Buffer, margin string, width int, left, right string) {
	out.WriteString(strings.TrimRight(fmt.Sprintf("%s%-*s   %s", margin, width-3, left, right), " ") + "\n")
}

func writeTurns(out *bytes.Buffer, g Game, length int) {
	var closing [2]string
	if g.Result != nil {
		closing[g.Result.Winner] = winsCell(g, length)
	}
	for number, turns := 1, g.Turns; len(turns) > 0; number++ {
		var row [2]string
		for _, seat := range []cube.Seat{cube.First, cube.Second} {
			if len(turns) > 0 && turns[0].Seat == seat {
				row[seat], turns = turnCell(turns[0]), turns[1:]
			}
		}
		// The result shares the last row where there is room for it.
		if len(turns) == 0 && row[1] == "" {
			row[1], closing[1] = closing[1], ""
		}
		writeRow(out, fmt.Sprintf("%3d) ", number), columnWidth, row[0], row[1])
	}
	if closing != [2]string{} {
		writeRow(out, "     ", columnWidth, closing[0], closing[1])
	}
}

func turnCell(t Turn) string {
	switch t.Type {
	case match.Take:
		return " Takes"
	case match.Drop:
		return " Drops"
	case match.Double:
		return fmt.Sprint(" Doubles => ", t.Cube)
	case match.Beaver, match.Raccoon: // GNU Backgammon knows only the one word
		return fmt.Sprint(" Beavers => ", t.Cube)
	}
	switch {
	case !t.Dice.Valid() && pileMove.MatchString(t.Notation):
		return t.Notation
	case t.Legality == Unplayed:
		return t.Dice.String() + ": ????"
	case t.Legality == Unknown && t.Notation != "":
		return t.Dice.String() + ": " + t.Notation
	case len(t.Steps) == 0:
		return t.Dice.String() + ": Cannot Move"
	}
	// Step by step, since not every program can follow a joined move that hits.
	words := []string{t.Dice.String() + ":"}
	for _, step := range t.Steps {
		words = append(words, step.String())
	}
	return strings.Join(words, " ")
}

func winsCell(g Game, length int) string {
	text := fmt.Sprintf(" Wins %d point", g.Result.Points)
	if g.Result.Points != 1 {
		text += "s"
	}
	if length > 0 && g.ScoreAfter()[g.Result.Winner] == int64(length) {
		text += " and the match"
	}
	return text
}

// RewriteTags passes the free text of a stored transcript through a function.
func RewriteTags(stored string, rewrite func(string) string) string {
	t, err := ReadStored(stored)
	tags := lo.Map(t.Tags, func(tag Tag, _ int) Tag { return Tag{tag.Name, rewrite(tag.Value)} })
	if err != nil || slices.Equal(tags, t.Tags) {
		return stored
	}
	t.Tags = tags
	return string(Write(t))
}
